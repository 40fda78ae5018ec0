// Several packs are shared among checkers, one a core, and each takes the next pack when it is free. Even one core has
// its checker, which can be stopped: one that runs out of time or of memory leaves its pack a row that says so, and a
// new one takes its place.
import { cutShort, type PackRow, type PackToCheck } from '../PackRow';
import { STOP_SIGNALS } from '../stopSignals';
import { Checker } from './Checker';
import type { CheckTerms } from './CheckOrder';

export interface CheckRun {
  readonly cores: number;
  /** For each pack. */
  readonly seconds: number;
  /** The checkers start while these are gathered. */
  readonly terms: Promise<CheckTerms>;
  /** Told of each row in the order of the packs, whichever ends first. */
  onRow(row: PackRow): void;
  onProgress(done: number): void;
}

export async function checkOnCores(
  packs: readonly PackToCheck[],
  run: CheckRun,
  newChecker: () => Checker = () => new Checker(),
): Promise<void> {
  const waiting = packs.entries();
  const checkers: Checker[] = [];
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
    let checker: Checker | undefined;
    for (const [rank, pack] of waiting) {
      if (!checker) checkers.push((checker = newChecker()));
      const terms = await run.terms;
      const { row, mishap } = await checker.check({ ...terms, pack }, run.seconds);
      deliver(rank, mishap ? await cutShort(row, pack, mishap, terms.language) : row);
      if (!mishap) continue;
      await checker.stop();
      checker = undefined;
    }
  }

  const stopAll = (): Promise<unknown> => Promise.all(checkers.map((checker) => checker.stop()));
  // A busy checker would outlive this process. Once they are told to stop, the signal has its usual effect.
  const endBy = (signal: NodeJS.Signals): void => {
    void stopAll();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, endBy);
  try {
    run.onProgress(0);
    await Promise.all(Array.from({ length: Math.min(run.cores, packs.length) }, work));
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, endBy);
    await stopAll();
  }
}
