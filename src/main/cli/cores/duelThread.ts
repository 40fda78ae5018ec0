// What each thread runs. It takes the next batch that nobody has, until none is left, and answers with its tallies.
import { parentPort, workerData } from 'node:worker_threads';
import { loadContent } from '../../../model/pack/loadContent';
import { prepare, type DuelOrder, type RunResult } from './DuelOrder';

const { request, packs, nextBatch, duelsPlayed, duelsInAll } = workerData as DuelOrder;
const loaded = packs.map((folders) => {
  const { content, records } = loadContent(folders);
  if (!content) throw new Error('A pack did not load.');
  return { content, records };
});
const { plan, schedule } = prepare(request, loaded);
Atomics.store(duelsInAll, 0, BigInt(schedule.duels));
const take = (): number => Number(Atomics.add(nextBatch, 0, 1n));
for (let batch = take(); batch < schedule.batches; batch = take())
  schedule.play(batch, (duels) => Atomics.add(duelsPlayed, 0, BigInt(duels)));
parentPort?.postMessage({ plan, tallies: schedule.tallies } satisfies RunResult);
