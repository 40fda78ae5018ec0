// What the process of each `Checker` runs.
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { unjudged } from '../../../model/analysis/unjudged';
import type { Complaint } from '../../../model/pack/Problem';
import { listEntries } from '../../host/packFiles';
import { messageOf } from '../../host/systemErrors';
import { countsOf, examine } from '../examine';
import { foundAt, type PackAddress } from '../findPack';
import { PAGE } from '../handIns';
import { openFound } from '../loadPack';
import { blankRow, cutShort, rowOf, type PackRow } from '../PackRow';
import { rowComplaints } from '../rowComplaints';
import { Terminal } from '../Terminal';
import { ROW_LIMITS, type CheckNews, type CheckOrder } from './CheckOrder';

const MEGABYTE = 1024 * 1024;

/** Waits until it has gone, since nothing more is sent while a search runs. */
function tell(news: CheckNews): Promise<unknown> {
  return new Promise((resolve) => process.send?.(news, resolve));
}

/** Files are read outside the memory that a checker is limited to, so a folder is weighed first. A zip has its limits. */
async function refusalOf(address: PackAddress): Promise<Complaint | undefined> {
  if (PAGE.test(address.only ?? '')) return rowComplaints.page();
  let bytes = 0;
  for (const { kind, path } of address.isZip ? [] : await listEntries(address))
    if (kind === 'text') bytes += (await stat(join(address.folder, path)).catch(() => undefined))?.size ?? 0;
  const { textMegabytes } = ROW_LIMITS;
  return bytes > textMegabytes * MEGABYTE ? rowComplaints.tooLarge(textMegabytes) : undefined;
}

/** Each row is fuller than the one before. */
async function* rowsOf({ pack, places, language, seed, shipped }: CheckOrder): AsyncGenerator<PackRow> {
  const { path, address } = pack;
  yield blankRow(pack);
  const refusal = await refusalOf(address);
  if (refusal) return yield cutShort(blankRow(pack), pack, refusal, language);
  const notes: string[] = [];
  const notebook = { write: (text: string): number => notes.push(...text.trimEnd().split('\n')) };
  const terminal = new Terminal(notebook, notebook);
  const opened = await openFound(foundAt(address, places), { terminal, language });
  const read = { path, ...unjudged(opened.problems), census: countsOf(opened) };
  yield rowOf(read, opened.source, notes, language);
  yield rowOf(await examine(path, opened, seed, shipped), opened.source, notes, language);
}

async function answer(order: CheckOrder): Promise<void> {
  let row = blankRow(order.pack);
  try {
    for await (row of rowsOf(order)) await tell({ row, isFinal: false });
  } catch (failure) {
    row = await cutShort(row, order.pack, rowComplaints.failed(messageOf(failure)), order.language);
  }
  await tell({ row, isFinal: true });
}

process.on('message', (order: CheckOrder) => void answer(order));
