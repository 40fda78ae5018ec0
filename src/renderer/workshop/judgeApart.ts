import { judgeHere } from '../../controller/Shelf';
import type { Judge } from '../../controller/workshop/judge';
import type { Finishability } from '../../model/analysis/finishability';

/** Lets the bot play in a worker, so that the page keeps drawing. Where none starts, it plays here. */
export const judgeApart: Judge = (folders, leaving) => {
  const worker = new Worker(new URL('./judge.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Finishability | undefined>((resolve, reject) => {
    leaving.addEventListener('abort', reject);
    worker.addEventListener('message', ({ data }: MessageEvent<Finishability>) => resolve(data));
    worker.addEventListener('error', () => resolve(undefined));
    worker.postMessage(folders);
  })
    .finally(() => worker.terminate())
    .then((verdict) => verdict ?? judgeHere(folders, leaving));
};
