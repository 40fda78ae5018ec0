import { judgeHere } from '../../controller/Shelf';
import type { Answers, Judge } from '../../controller/workshop/judge';

/** Lets the bot play in a worker, so that the page keeps drawing. Where none starts, it plays here. */
export const judgeApart: Judge = (question, folders, leaving) => {
  type Answer = Answers[typeof question];
  const worker = new Worker(new URL('./judge.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Answer | undefined>((resolve, reject) => {
    leaving.addEventListener('abort', reject);
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => resolve(data));
    worker.addEventListener('error', () => resolve(undefined));
    worker.postMessage([question, folders]);
  })
    .finally(() => worker.terminate())
    .then((verdict) => verdict ?? judgeHere(question, folders, leaving));
};
