// Reading the default pack would be a third of the wait for the title, so the build reads it beforehand.
import { parse, stringify } from 'devalue';
import type { Content } from '../model/content/Content';
import type { PackFolder } from '../model/pack/PackFolder';
import { readFormula } from '../model/pack/settings/readFormula';

/** It lies beside the page, and is remade with it: it is no format that must last. */
export const PREREAD_FILE = 'preread.json';

/** A pack that had no problem, and the stamp of the folders that it was read from. */
export interface Preread {
  readonly stamp: string;
  readonly content: Content;
}

const NOWHERE = { pack: '', file: '', line: 1, column: 1 };

/** Any change to a byte, a name or a picture changes it. */
export async function stampOf(folders: readonly PackFolder[]): Promise<string> {
  const parts = folders.flatMap(({ id, files, media, mediaStamps, unread }) => [
    JSON.stringify([
      id,
      [...files].map(([path, { length }]) => [path, length]),
      media,
      mediaStamps,
      [...unread],
    ]),
    ...([...files.values()] as Uint8Array<ArrayBuffer>[]),
  ]);
  const hash = await crypto.subtle.digest('SHA-256', await new Blob(parts).arrayBuffer());
  return new Uint8Array(hash).join();
}

/** The formula is the only part of a pack that is not plain data, so it goes as it was written. */
export function writePreread(preread: Preread | undefined): string {
  const damage = preread?.content.rules.damage;
  return stringify(preread, { Formula: (value) => value === damage && damage?.written });
}

export function readPreread(text: string): Preread | undefined {
  return parse(text, {
    Formula: (written) => readFormula({ text: written, place: NOWHERE }, () => undefined),
  });
}
