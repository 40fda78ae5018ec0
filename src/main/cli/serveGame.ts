import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DiskHost, type HostOptions } from '../host/DiskHost';
import { createHandler } from '../host/handler';
import { serveOnLoopback, type Loopback } from '../host/loopback';
import { codeOf } from '../host/systemErrors';
import type { Places } from '../places';
import { STOP_SIGNALS } from './stopSignals';
import { EXIT, Refusal } from './Subcommand';

export function requireBuiltPage(places: Places): void {
  if (existsSync(join(places.page, 'index.html'))) return;
  throw new Refusal(EXIT.failure, {
    en: 'The game has not been built yet. Run “npm run build”.',
    fr: 'Le jeu n’a pas encore été compilé. Lancez « npm run build ».',
  });
}

/** Serves the game on loopback. Closing waits for any save that is being written. */
export async function serveGame(places: Places, options: HostOptions, port?: number): Promise<Loopback> {
  requireBuiltPage(places);
  const host = new DiskHost(places, options);
  const server = await serveOnLoopback(createHandler(host, places.page), port).catch((failure: unknown) => {
    throw new Refusal(EXIT.failure, {
      en: `The port is taken or not allowed (${codeOf(failure)}). Choose another with --port.`,
      fr: `Le port est occupé ou interdit (${codeOf(failure)}). Choisissez-en un autre avec --port.`,
    });
  });
  return { url: server.url, close: () => server.close().then(() => host.drain()) };
}

/** Resolves on Ctrl+C and the like. A second one ends the process at once. */
export function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
}
