import type { Files } from '../model/pack/classic/mod';

/** A town with a house, a field to the east, and a port that only the field leads to. */
export const REGION_GAME: Files = {
  'pack.txt':
    '[pack]\nbase = base\ngoal = ending\n[rules]\nday length = 400\n[start]\nat = town X\ngive = Mulotin 5',
  'species.txt': '[Mulotin]\ntypes = Normal\nmoves = Nudge',
  'maps/town.txt': '[map]\nname = Town\neast = field\n[grid]\n1.\nX.\n[spot X]\n[door 1]\nto = house 1',
  'maps/house.txt': '[map]\nsetting = indoor\n[grid]\n.\n1\n[door 1]\nto = town 1',
  'maps/field.txt': '[map]\nname = Field\neast = port\n[grid]\n.\n.',
  'maps/port.txt':
    '[map]\nname = Port\n[grid]\n..E\n.Q.\n[spot Q]\n[arrival]\nset = port seen\n[person E]\nending',
  'region.txt': `[grid]\ntt..~\nT:F:P\n[place T]\nmaps = town\nto = town X\n[place F]\nmaps = field
[place P]\nmaps = port\nto = port Q\nneeds = port seen`,
};

/** That game, with these lines added to the last place of its region, and these files in place of its own. */
export function regionGame(lines = '', files: Files = {}): Files {
  return { ...REGION_GAME, 'region.txt': `${REGION_GAME['region.txt']}\n${lines}`, ...files };
}
