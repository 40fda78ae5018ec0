import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

/** The three folders that the game knows. It writes in `home` alone. */
export interface Places {
  /** The built page. */
  readonly page: string;
  /** The shipped packs. */
  readonly data: string;
  /** The per-user folder: `saves/`, `packs/` and settings. */
  readonly home: string;
}

/** This file lies two folders down, both as a source and once built. */
export const PACKAGE_ROOT = resolve(fileURLToPath(import.meta.url), '../../..');

export function findPlaces(environment: NodeJS.ProcessEnv): Places {
  // The name is fixed here, so that the window and a browser copy share their saves.
  const home = environment.HAUTES_HERBES_HOME || envPaths('hautes-herbes', { suffix: '' }).data;
  return { page: join(PACKAGE_ROOT, 'dist', 'page'), data: join(PACKAGE_ROOT, 'data'), home: resolve(home) };
}
