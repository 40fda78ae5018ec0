// What each thread runs. It checks the packs that it is sent, one at a time. Whatever it throws ends the thread.
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { unjudged } from '../../../model/analysis/unjudged';
import type { Complaint } from '../../../model/pack/Problem';
import { listEntries } from '../../host/packFiles';
import { countsOf, examine } from '../examine';
import { foundAt, type PackAddress } from '../findPack';
import { PAGE } from '../handIns';
import { openFound } from '../loadPack';
import { blankRow, cutShort, rowOf, type PackRow } from '../PackRow';
import { rowComplaints } from '../rowComplaints';
import { Terminal } from '../Terminal';
import { ROW_LIMITS, type CheckNews, type CheckOrder } from './CheckOrder';
import { optimiseLater } from './optimiseLater';

const MEGABYTE = 1024 * 1024;

function tell(row: PackRow, isFinal: boolean): void {
  parentPort?.postMessage({ row, isFinal } satisfies CheckNews);
}

/** Files are read outside the memory that a thread is limited to, so a folder is weighed first. A zip has its limits. */
async function refusalOf(address: PackAddress): Promise<Complaint | undefined> {
  if (PAGE.test(address.only ?? '')) return rowComplaints.page();
  let bytes = 0;
  for (const { kind, path } of address.isZip ? [] : await listEntries(address))
    if (kind === 'text') bytes += (await stat(join(address.folder, path)).catch(() => undefined))?.size ?? 0;
  const { textMegabytes } = ROW_LIMITS;
  return bytes > textMegabytes * MEGABYTE ? rowComplaints.tooLarge(textMegabytes) : undefined;
}

async function checkPack({ pack, places, language, seed, shipped }: CheckOrder): Promise<PackRow> {
  const { path, address } = pack;
  tell(blankRow(pack), false);
  const refusal = await refusalOf(address);
  if (refusal) return cutShort(blankRow(pack), pack, refusal, language);
  const notes: string[] = [];
  const notebook = { write: (text: string): number => notes.push(...text.trimEnd().split('\n')) };
  const terminal = new Terminal(notebook, notebook);
  const opened = await openFound(foundAt(address, places), { terminal, language });
  const read = { path, ...unjudged(opened.problems), census: countsOf(opened) };
  tell(await rowOf(read, opened.source, notes, language), false);
  return rowOf(await examine(path, opened, seed, shipped), opened.source, notes, language);
}

optimiseLater();
parentPort?.on('message', (order: CheckOrder) => void checkPack(order).then((row) => tell(row, true)));
