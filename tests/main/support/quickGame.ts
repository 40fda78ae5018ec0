import { classicMap, SACHA } from '../../support/packs';

/** A sound pack that the bot wins at once. */
export const QUICK_GAME = {
  'map.txt': classicMap('.7\n@.'),
  'player.txt': SACHA,
  'trainers.txt': 'Ada\nMiaous, 5, 20; Leche, 1, 1, 40',
};

export function under<Contents>(folder: string, files: Record<string, Contents>) {
  return Object.fromEntries(Object.entries(files).map(([path, contents]) => [`${folder}/${path}`, contents]));
}
