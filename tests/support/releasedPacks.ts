import { fileURLToPath, pathToFileURL } from 'node:url';
import { loadContent } from '../../src/model/pack/loadContent';
import { BASE, shipped } from '../model/pack/classic/mod';

/** The adventure as release 0.1.0 shipped it, on which that release's recordings are played. Never edit it. */
export const FIRST_ADVENTURE = fileURLToPath(new URL('../fixtures/packs/0.1.0/aventure', import.meta.url));

export function firstAdventure() {
  return loadContent([shipped('aventure', pathToFileURL(`${FIRST_ADVENTURE}/`)), BASE]).content!;
}
