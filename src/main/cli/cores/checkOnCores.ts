// Several packs are checked on threads, one a core, and each thread takes the next pack when it is free. Even one core
// has its thread, since only a thread can be stopped: one that runs out of time or of memory, or throws, leaves its pack
// a row that says so, and a new one takes its place.
import type { Worker } from 'node:worker_threads';
import type { Complaint } from '../../../model/pack/Problem';
import { codeOf, messageOf } from '../../host/systemErrors';
import { blankRow, cutShort, type PackRow, type PackToCheck } from '../PackRow';
import { rowComplaints } from '../rowComplaints';
import { ROW_LIMITS, type CheckNews, type CheckOrder, type CheckTerms } from './CheckOrder';
import { startThread } from './startThread';

/** Most of what a check makes is soon dropped, and a larger nursery is swept less often. */
const YOUNG_MEGABYTES = 96;

export interface CheckRun {
  readonly cores: number;
  /** For each pack. */
  readonly seconds: number;
  /** The threads start while these are gathered. */
  readonly terms: Promise<CheckTerms>;
  /** Told of each row in the order of the packs, whichever ends first. */
  onRow(row: PackRow): void;
  onProgress(done: number): void;
}

interface Attempt {
  readonly row: PackRow;
  /** Why it stopped, if it did. The thread is then of no more use. */
  readonly mishap?: Complaint;
}

function startCheckThread(): Worker {
  const resourceLimits = {
    maxOldGenerationSizeMb: ROW_LIMITS.memoryMegabytes,
    maxYoungGenerationSizeMb: YOUNG_MEGABYTES,
  };
  return startThread('checkThread', { resourceLimits });
}

export async function checkOnCores(
  packs: readonly PackToCheck[],
  run: CheckRun,
  start: () => Worker = startCheckThread,
): Promise<void> {
  const waiting = packs.entries();
  const early = new Map<number, PackRow>();
  let told = 0;

  function deliver(rank: number, row: PackRow): void {
    early.set(rank, row);
    for (let next = early.get(told); next; next = early.get(told)) {
      early.delete(told++);
      run.onRow(next);
    }
    run.onProgress(told + early.size);
  }

  async function work(): Promise<void> {
    let thread: Worker | undefined;
    try {
      for (const [rank, pack] of waiting) {
        thread ??= start();
        const { row, mishap } = await attempt(thread, pack, run);
        deliver(rank, mishap ? await cutShort(row, pack, mishap, (await run.terms).language) : row);
        if (!mishap) continue;
        await thread.terminate();
        thread = undefined;
      }
    } finally {
      await thread?.terminate();
    }
  }

  run.onProgress(0);
  await Promise.all(Array.from({ length: Math.min(run.cores, packs.length) }, work));
}

function attempt(thread: Worker, pack: PackToCheck, { seconds, terms }: CheckRun): Promise<Attempt> {
  return new Promise((resolve, reject) => {
    let row = blankRow(pack);
    let timer: NodeJS.Timeout | undefined;
    const end = (mishap?: Complaint): void => {
      clearTimeout(timer);
      thread.off('message', hear).off('exit', exit);
      resolve({ row, mishap });
    };
    const hear = (news: CheckNews): void => {
      row = news.row;
      // The clock starts with the first news, so that the time a thread takes to start counts against no pack.
      timer ??= setTimeout(() => end(rowComplaints.tooLong(seconds)), seconds * 1000);
      if (news.isFinal) end();
    };
    // A thread's last news is heard before its exit, but not always before its error.
    let mishap: Complaint | undefined;
    const exit = (code: number): void => end(mishap ?? rowComplaints.failed(`exit ${code}`));
    thread.removeAllListeners('error').on('error', (failure) => (mishap = mishapOf(failure)));
    thread.on('message', hear).on('exit', exit);
    terms.then((known) => thread.postMessage({ ...known, pack } satisfies CheckOrder), reject);
  });
}

function mishapOf(failure: unknown): Complaint {
  return codeOf(failure) === 'ERR_WORKER_OUT_OF_MEMORY'
    ? rowComplaints.outOfMemory(ROW_LIMITS.memoryMegabytes)
    : rowComplaints.failed(messageOf(failure));
}
