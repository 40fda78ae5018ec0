import { gridPack, packOf } from '../../support/packs';
import { playing } from '../../support/scenario';

const KEYS = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight', e: 'Enter' };
const TABLES = {
  'species.txt': '[Ogre]\ntypes = Normal\nmoves = Club',
  'moves.txt': '[Club]\ndamage = 900-900',
};
const PLAYER = 'Sacha\nPikachu, 90, 5; Foudre, 999, 999, 99; Trempette, 0, 0, 99';

/** The keys of a trainer. A section that names no mark is fought through `duel = boss`. */
export const FOE = 'name = Boss\nteam = Ogre 1';
export const BOSS = `[trainer boss]\n${FOE}`;

export function boutPack(home: string, files = {}) {
  return gridPack(home, { ...TABLES, 'player.txt': PLAYER, ...files });
}

export function emptyHandedPack(home: string, files = {}) {
  return packOf({
    ...TABLES,
    'pack.txt': 'goal = ending\n[start]\nat = home X',
    'maps/home.txt': `[grid]\n${home}\n[spot X]`,
    'maps/end.txt': '[grid]\n.\n[arrival]\nending',
    ...files,
  });
}

/** A game whose every duel is won or lost in one turn, as the test says. */
export function inBouts(pack) {
  const game = playing(pack);
  return Object.assign(game, {
    /** A letter a key: up, down, left, right, Enter. */
    go: (path: string) => game.press(...[...path].map((letter) => KEYS[letter])),
    win: () => game.session.act({ type: 'attack', move: 0 }),
    lose: () => game.session.act({ type: 'attack', move: 1 }),
    said: () => game.events('said').map(({ text }) => text),
  });
}

export const bout = (home: string, files = {}) => inBouts(boutPack(home, files));
export const emptyHanded = (home: string, files = {}) => inBouts(emptyHandedPack(home, files));
