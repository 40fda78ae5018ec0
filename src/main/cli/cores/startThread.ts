import { Worker, type WorkerOptions } from 'node:worker_threads';

/** Each is a file of this folder, and an entry of `vite.main.config.ts`. */
type ThreadName = 'duelThread' | 'checkThread';

export function startThread(name: ThreadName, options: WorkerOptions): Worker {
  const here = import.meta.url;
  if (!here.endsWith('.ts')) return new Worker(new URL(`${name}.js`, here), options);
  // Run from the sources, a thread does not inherit whatever reads TypeScript here.
  const loader = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  const entry = JSON.stringify(new URL(`${name}.ts`, here).href);
  return new Worker(`import(${loader}).then(({ register }) => (register(), import(${entry})));`, {
    ...options,
    eval: true,
  });
}
