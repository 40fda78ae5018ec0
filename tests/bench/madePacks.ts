import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { openPack } from '../../src/controller/openPack';
import { findPath } from '../../src/main/cli/findPack';
import { findPlaces, PACKAGE_ROOT } from '../../src/main/places';

/** Git ignores it. What a run leaves there can be played or profiled. */
export const WORKSHOP = join(PACKAGE_ROOT, '.bench');

export function emptyFolder(...names: string[]) {
  const folder = join(WORKSHOP, ...names);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

export function writePack(name: string, files: Record<string, string>) {
  const folder = emptyFolder('packs', name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** A shipped pack or a folder, read as the command line reads it, with an empty per-user folder. */
export async function readPack(pack: string) {
  const places = findPlaces({ HAUTES_HERBES_HOME: emptyFolder('home') });
  const { host, id } = await findPath(pack, { places });
  const { content, folders, problems } = await openPack(host, id);
  if (content) return { id, host, home: places.home, content, folders };
  const errors = problems.filter(({ severity }) => severity === 'error').slice(0, 5);
  throw new Error(errors.map(({ file, line, message }) => `${file}:${line} ${message.en}`).join('\n'));
}

export function repeat(count: number, line: (rank: number) => string, separator = '\n') {
  return Array.from({ length: count }, (_, rank) => line(rank)).join(separator);
}
