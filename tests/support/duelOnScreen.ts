import { onScreen } from './onScreen';
import type { Settings } from '../../src/model/settings/Settings';
import type { Files } from '../model/pack/classic/mod';
import { classicPack } from './packs';

/**
 * A new classic game on the real views. `begin` walks into the duel, and plays up to the first
 * choice. `pack.txt` holds rules only.
 */
export function duelOnScreen(against: 'wild' | 'trainer', files: Files, settings: Partial<Settings> = {}) {
  const pack = classicPack('.7\n@.\n".', {
    ...files,
    'pack.txt': `[rules]\nencounter chance = 100 %\n${files['pack.txt'] ?? ''}`,
  });
  const game = onScreen(pack, { textSpeed: 'instant', ...settings });
  game.session.startNew();
  game.catchUp();
  return Object.assign(game, {
    begin: () => game.press(against === 'wild' ? 'ArrowDown' : 'ArrowRight'),
  });
}
