// A run's batches are shared among threads, one a core. Each thread reads the packs for itself, since content holds
// functions and cannot be sent. This one only shows the progress and adds the tallies up.
import { Worker } from 'node:worker_threads';
import type { EnteredPack } from '../../../model/analysis/entrants';
import { addTally, playSchedule } from '../../../model/analysis/Schedule';
import { at } from '../../../model/GameState';
import type { PackFolder } from '../../../model/pack/PackFolder';
import { messageOf } from '../../host/systemErrors';
import { EXIT, Refusal } from '../Subcommand';
import {
  batchesOf,
  prepare,
  type DuelOrder,
  type RunPlan,
  type RunRequest,
  type RunResult,
} from './DuelOrder';

const PROGRESS_MILLISECONDS = 100;

type ReadPack = EnteredPack & { readonly folders: readonly PackFolder[] };

export async function playOnCores<Kind extends RunPlan['kind']>(
  request: RunRequest & { readonly kind: Kind },
  packs: readonly ReadPack[],
  cores: number,
  onProgress: (share: number) => void,
): Promise<RunResult<Extract<RunPlan, { kind: Kind }>>> {
  const count = Math.min(cores, batchesOf(request, packs));
  const result =
    count > 1 ? await playOnThreads(request, packs, count, onProgress) : playHere(request, packs, onProgress);
  return result as RunResult<Extract<RunPlan, { kind: Kind }>>;
}

function playHere(
  request: RunRequest,
  packs: readonly ReadPack[],
  onProgress: (share: number) => void,
): RunResult {
  const { plan, schedule } = prepare(request, packs);
  return { plan, tallies: playSchedule(schedule, onProgress) };
}

async function playOnThreads(
  request: RunRequest,
  packs: readonly ReadPack[],
  count: number,
  onProgress: (share: number) => void,
): Promise<RunResult> {
  const counter = (): BigInt64Array =>
    new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
  const order = {
    request,
    packs: packs.map(({ folders }) => folders),
    nextBatch: counter(),
    duelsPlayed: counter(),
    duelsInAll: counter(),
  };
  const read = (shared: BigInt64Array): number => Number(Atomics.load(shared, 0));
  const tell = (): void => onProgress(read(order.duelsPlayed) / Math.max(1, read(order.duelsInAll)));
  const timer = setInterval(tell, PROGRESS_MILLISECONDS);
  const threads: Worker[] = [];
  try {
    while (threads.length < count) threads.push(startThread(order));
    const results = await Promise.all(threads.map(answerOf));
    const total = at(results, 0);
    for (const { tallies } of results.slice(1))
      tallies.forEach((tally, matchUp) => addTally(at(total.tallies, matchUp), tally));
    return total;
  } catch (failure) {
    throw new Refusal(EXIT.failure, {
      en: `The duels stopped on one of the cores (${messageOf(failure)}). Try again with --cores 1.`,
      fr: `Les duels se sont arrêtés sur l’un des cœurs (${messageOf(failure)}). Réessayez avec --cores 1.`,
    });
  } finally {
    clearInterval(timer);
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}

function startThread(workerData: DuelOrder): Worker {
  const here = import.meta.url;
  if (!here.endsWith('.ts')) return new Worker(new URL('duelThread.js', here), { workerData });
  // Run from the sources, a thread does not inherit whatever reads TypeScript here.
  const loader = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  const entry = JSON.stringify(new URL('duelThread.ts', here).href);
  return new Worker(`import(${loader}).then(({ register }) => (register(), import(${entry})));`, {
    eval: true,
    workerData,
  });
}

function answerOf(thread: Worker): Promise<RunResult> {
  return new Promise((resolve, reject) => {
    thread.once('message', resolve).on('error', reject).once('messageerror', reject);
    thread.once('exit', (code) => reject(new Error(`exit ${code}`)));
  });
}
