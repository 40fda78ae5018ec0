// A run's batches are shared among threads, one a core. Each thread reads the packs for itself, since content holds
// functions and cannot be sent. This one only shows the progress and adds the tallies up.
import { Worker } from 'node:worker_threads';
import type { EnteredPack } from '../../../model/analysis/entrants';
import { addTally, playSchedule, type DuelTally } from '../../../model/analysis/Schedule';
import { at } from '../../../model/GameState';
import type { PackFolder } from '../../../model/pack/PackFolder';
import { messageOf } from '../../host/systemErrors';
import { EXIT, Refusal } from '../Subcommand';
import { scheduleOf, type DuelOrder, type RunPlan } from './DuelOrder';

const PROGRESS_MILLISECONDS = 100;

export async function playOnCores(
  plan: RunPlan,
  packs: readonly (EnteredPack & { readonly folders: readonly PackFolder[] })[],
  cores: number,
  onProgress: (share: number) => void,
): Promise<readonly DuelTally[]> {
  // A copy, as a thread gets: the look-ahead can tell a move from a copy of it.
  const schedule = scheduleOf(structuredClone(plan), packs);
  const count = Math.min(cores, schedule.batches, schedule.duels);
  if (count <= 1) return playSchedule(schedule, onProgress);

  const counter = (): BigInt64Array =>
    new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
  const order = {
    plan,
    packs: packs.map(({ folders }) => folders),
    nextBatch: counter(),
    duelsPlayed: counter(),
  };
  const tell = (): void => onProgress(Number(Atomics.load(order.duelsPlayed, 0)) / schedule.duels);
  const timer = setInterval(tell, PROGRESS_MILLISECONDS);
  const threads: Worker[] = [];
  try {
    while (threads.length < count) threads.push(startThread(order));
    for (const tallies of await Promise.all(threads.map(answerOf)))
      tallies.forEach((tally, matchUp) => addTally(at(schedule.tallies, matchUp), tally));
    return schedule.tallies;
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

function answerOf(thread: Worker): Promise<readonly DuelTally[]> {
  return new Promise((resolve, reject) => {
    thread.once('message', resolve).on('error', reject).once('messageerror', reject);
    thread.once('exit', (code) => reject(new Error(`exit ${code}`)));
  });
}
