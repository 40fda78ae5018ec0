// An author may well export into the pack's own folder. What the game wrote is known by its first bytes, whatever it
// has been called since, so that each zip does not swallow the one before.
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { kindOf } from '../host/packFiles';
import { PAGE_MARK } from '../share/PageTemplate';

/** Every file in an exported zip has this date, in the zip's own notation: 1 May 2013, at 12:34:56. */
export const ZIP_DATE = 0x42a1645c;
const ZIP = { signature: 'PK\x03\x04', dateAt: 10 } as const;
const START_BYTES = 1024;

export function isExport(bytes: Uint8Array): boolean {
  const start = Buffer.alloc(START_BYTES);
  start.set(bytes.subarray(0, START_BYTES));
  const isZip = start.toString('latin1').startsWith(ZIP.signature);
  return isZip ? start.readUInt32LE(ZIP.dateAt) === ZIP_DATE : start.includes(PAGE_MARK);
}

export async function isExportAt(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  const start = await file?.read(Buffer.alloc(START_BYTES)).finally(() => file.close());
  return start !== undefined && isExport(start.buffer);
}

/** Tells the exports among a folder's files. A file that the game may read is never one. */
export function exportsIn(folder: string): (path: string) => Promise<boolean> {
  return async (path) => kindOf(path) === undefined && isExportAt(join(folder, path));
}
