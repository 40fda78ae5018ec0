import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../src/model/analysis/autoplay';
import { STORY_FILES } from '../../support/story';
import {
  END,
  endsIf,
  findingsIn,
  NIGHTS,
  RICH,
  SHOP,
  storyGame,
  TERRAIN,
  type StoryGame,
} from './support/storyGames';

const SEEDS = [1, 2];
const GRASS = 'E.X.S\n.www.';
const BLOBS = '[wild]\nchance = 50 %\ncreatures = Blob 5';
const STONE = {
  'species.txt': `${STORY_FILES['species.txt']}\n[Pebble]\ntypes = Normal\nmoves = Smash\nevolves = Ogre with Moonstone`,
  'items.txt': `${STORY_FILES['items.txt']}\n[Moonstone]\nuse = evolve\nprice = 10`,
};
const POND = { 'terrain.txt': '[Water]\nwild = fishing' };
const RIVAL = (team: string) => `[trainer rival]\nname = Rival\nteam = ${team}`;
const FAR = '.'.repeat(45);

const COUNTERS: Record<string, StoryGame> = {
  'coins from a job that can be done again': [`AXE\n[person A]\ngive = 10 coins\n${endsIf('has 500 coins')}`],
  'coins from a rematch': [
    `AXE\n[person A]\nduel = rival\n${RIVAL('Blob 2')}\nprize = 50\n${endsIf('money >= 400')}`,
  ],
  'talking to one person 600 times': [`AXE\n[person A]\nadd = shells 1\n${endsIf('shells >= 600')}`],
  'a gift at the fifth word': [
    `AXE\n[person A]\nadd = n 1\nif = n >= 5\ncounter = n 0\ngive = Raft\nend\n${endsIf('has Raft')}`,
  ],
  'several one-off things': [
    `A.X.B\n..E..\n[trigger A]\nwhen = not a\nset = a\nadd = n 1\n[person B]\nif = not b\nset = b\nadd = n 2\nend
    ${endsIf('n = 3')}`,
  ],
  'things that are counted as they are picked up, one of them on ice': [
    `I.XzIz.\n..E..I.\n[item I]\nitem = Shell\nadd = n 1\n${endsIf('n = 3')}`,
    { files: TERRAIN },
  ],
  'repeated wild duels': [
    `AXE\n[person A]\nwild = Blob 2\nif = won\nadd = wins 1\nend\n${endsIf('wins >= 6')}`,
  ],
  'switches of +5 and -3': [`AXB\n.E.\n[person A]\nadd = n 5\n[person B]\nadd = n -3\n${endsIf('n = 1')}`],
  'three dials that wrap round': [
    `ABC\nX..\n.E.\n${[...'abc'].map((dial) => `[person ${dial.toUpperCase()}]\nadd = ${dial}x 1\nif = ${dial}x > 4\ncounter = ${dial}x 0\nend`).join('\n')}
    ${endsIf('ax = 2, bx = 3, cx = 1')}`,
  ],
  'a counter and a lever together': [
    `AXB\n.E.\n[person A]\nadd = n 1\n[person B]\nif = up\nunset = up\nelse\nset = up\nend\n${endsIf('n = 4, up')}`,
  ],
  'one-off shells, past a switch that empties the count': [
    `XR.A.E\n......\n[person R]\ncounter = n 0\n[person A]\nif = not a\nset = a\nadd = n 1\nend\n${endsIf('n >= 1')}`,
  ],
  'the second half of an or': [`AXE\n[person A]\nadd = n 1\n${endsIf('has Ogre or n >= 3')}`],
  'a chance of 5 %': [`XE\n${endsIf('chance 5 %')}`],
  'three gifts that each take luck': [
    `AXE\n[person A]\nif = chance 20 %\ngive = Shell\nend\n${endsIf('has Shell x3')}`,
  ],
  'a wind that mostly pushes back': [`X.T.E\n[trigger T]\nif = chance 90 %\nwalk = hero left 2\nend\n${END}`],
};

const CREATURES: Record<string, StoryGame> = {
  'a catalogue filled from the grass, and by an evolution': [
    `${GRASS}\n${SHOP}\nheal\n[wild]\nchance = 50 %\ncreatures = ${'Blob 5, '.repeat(20)}Ogre 1\n${endsIf('caught 4')}`,
    { start: RICH },
  ],
  'an evolution by a line that gives a level, with no grass': [
    `AXE\n[person A]\nlevel = first +1\n${endsIf('has Grand Mulot')}`,
    { start: 'give = Blob 5, Mulotin 2' },
  ],
  'buying balls for a rare species': [
    `${GRASS}\n${SHOP}\n[wild]\ncreatures = Blob 2 x19, Grand Mulot 2\n${endsIf('has Grand Mulot')}`,
    { start: RICH },
  ],
  'a species of the night': [
    `${GRASS}\n${SHOP}\n[wild]\ncreatures = Mulotin 2\n${BLOBS}\nwhen = night\n${endsIf('caught Blob, day')}`,
    { start: RICH, rules: NIGHTS },
  ],
  "a species of a terrain's list": [
    `EIX.S\n.jjj.\n${SHOP}\n[item I]\nitem = Raft\n${BLOBS}\nterrain = Shallows\n${endsIf('has Blob x2')}`,
    { start: RICH, files: TERRAIN },
  ],
  'a list that a person rolls': [
    `E.X.S\n..A..\n${SHOP}\n[person A]\nwild = pond\n[wild pond]\nchance = 30 %\ncreatures = Mulotin 2 x5, Blob 2\n${endsIf('has Blob')}`,
    { start: RICH },
  ],
  'fishing by night': [
    `E.X.S\n~~~~~\n${SHOP}\n[wild fishing]\nwhen = night\nchance = 30 %\ncreatures = Blob 2\n${endsIf('has Blob')}`,
    { start: RICH, files: POND, rules: NIGHTS },
  ],
  'examining a ground that can be walked on': [
    `E.X.z\n${endsIf('has Raft')}`,
    { files: { 'terrain.txt': '[Mud]\nsign = z\nlook = sand\ngive = Raft' } },
  ],
  'a creature that comes only once': [
    `A.X${FAR}${FAR}S\n#E#${'#'.repeat(91)}\n${SHOP}\n[person A]\nif = not met\nset = met\nwild = Blob 2\nend\n${endsIf('caught Blob')}`,
    { start: RICH },
  ],
  'an evolution': [`${GRASS}\n${SHOP}\n${BLOBS}\n${endsIf('has Grand Mulot')}`],
  'a level': [`${GRASS}\n${SHOP}\n${BLOBS}\n${endsIf('has Grand Mulot 14')}`],
  'catching, then a stone from a shop': [
    `${GRASS}\n[person S]\nshop = Wicker ball, Moonstone\n[wild]\ncreatures = Pebble 1\n${endsIf('has Ogre')}`,
    { start: 'give = Grand Mulot 90\ngive = 3000 coins', files: STONE },
  ],
  'leaving the stone unused': [
    `XIE\n[item I]\nitem = Moonstone\n${endsIf('has Pebble')}`,
    { start: 'give = Pebble 5', files: STONE },
  ],
  'keeping a species from evolving': [
    `XA.E\n....\n[person A]\n${'wild = Blob 30\n'.repeat(4)}set = tried\n${endsIf('tried, has Mulotin')}`,
    { start: 'give = Mulotin 9\ngive = Ogre 9' },
  ],
  'fetching from storage into a full team': [
    `AXE\n[person A]\nif = not given\nset = given\ngive = Blob 2\nend\n${endsIf('has Blob')}`,
    { rules: 'team size = 1' },
  ],
  'changing creatures between two gates': [
    `X.G.H.E\n[object G]\nlook = gate\nwhen = not has Blob\n[object H]\nlook = gate\nwhen = not has Ogre\n${END}`,
    { start: 'give = Mulotin 3\ngive = Blob 3\ngive = Ogre 3', rules: 'team size = 1' },
  ],
  'two trades in a row': [
    `${GRASS}\n${SHOP}\n${BLOBS}\n[person E]\nif = has Blob\ntake = Blob\ngive = Ogre 5\nadd = trades 1\nend\nif = trades >= 2\nending\nend`,
    { start: RICH },
  ],
  'a take that is refused for the last creature': [
    `${GRASS}\n${SHOP}\n${BLOBS}\n[person E]\ntake = Mulotin\nending`,
    { start: RICH },
  ],
  'choosing whom to raise, teach and rename': [
    `AXE\n[person A]\nif = not done\nset = done\nlevel = chosen +9\nteach = Nap to chosen\nrename = chosen to Bob\nend\n${endsIf('has Blob 10')}`,
    { start: 'give = Ogre 5\ngive = Blob 2' },
  ],
};

const DUELS: Record<string, StoryGame> = {
  'one that cannot be won, on the only way': [
    `X.T.E\n${RIVAL('Ogre 99')}\n[trigger T]\nduel = rival, may lose\n${END}`,
    { start: 'give = Blob 2' },
  ],
  'one that must be lost, at the only try': [
    `X.T.E\n${RIVAL('Blob 40')}\n[trigger T]\nwhen = not met\nset = met\nduel = rival, may lose\nif = not won\nset = humbled\nend\n${endsIf('humbled')}`,
    {
      start: 'give = Duo 2',
      files: { 'species.txt': `${STORY_FILES['species.txt']}\n[Duo]\ntypes = Normal\nmoves = Smash, Tickle` },
    },
  ],
  'one that is won after training': [
    `X...A\nwww..\n${BLOBS}\n[trainer A]\nname = Al\nteam = Ogre 9\nfacing = left\nsight = 2\nduel = may lose\nif = won\nending\nend`,
  ],
};

const SCENES: Record<string, StoryGame> = {
  'a push back until the hero has a pass': [
    `AX.T.E\n[person A]\ngive = Raft\n[trigger T]\nif = not has Raft\nwalk = hero left 1\nend\n${END}`,
  ],
  'a belt that carries the hero over a trap, the way that they were going': [
    `X.T#\n##U#\n##.E\n[trigger T]\nface = hero down\nwalk = hero forward 2\n[trigger U]\nwarp = X\n${END}`,
  ],
  'backing over a trap, after a word with someone': [
    `#X###\nA.U.E\n[person A]\nwalk = hero back 2\n[trigger U]\nwarp = X\n${END}`,
  ],
  'being carried over a trigger that sends back': [
    `X.TU.E\n[trigger T]\nwalk = hero right 2\n[trigger U]\nwarp = X\n${END}`,
  ],
  'a guard who steps aside': [`X.A.E\n#Y###\n[spot Y]\n[person A]\nwalk = A to Y\n${END}`],
  'a boulder that is pushed three times': [
    `XA...\n###.#\n###E#\n[person A]\nwhen = not has Axe\nwalk = A right 1\n${END}`,
  ],
  'going round the cell that calls a guard into the way': [
    `X.T.Y.E\n#...A##\n[spot Y]\n[person A]\nwhen = day\n[trigger T]\nwalk = A to Y\n${END}`,
    { rules: 'day length = 9000' },
  ],
  'a guard who stands aside on each arrival': [
    `DX.A.E\n##Y###\n[spot Y]\n[person A]\n[door D]\nto = hut H\n[arrival]\nif = paid\nwalk = A to Y\nend\n${END}`,
    { files: { 'maps/hut.txt': '[grid]\nBHD\n[spot H]\n[person B]\nset = paid\n[door D]\nto = here X' } },
  ],
  'a ferry that sails both ways': [
    `XA~~~BY\n#####E.\n[spot Y]\n[person A]\nwalk = hero to X\nwarp = Y\n[person B]\nwarp = X\n${END}`,
  ],
  'a rival who walks up in a corridor': [
    `X.T...A.E\n[person A]\nwhen = not met\n[trigger T]\nwhen = not met\nwalk = A to hero\nset = met\n${END}`,
  ],
};

const WORLD: Record<string, StoryGame> = {
  'a raft, a bush, embers, ice and a ledge': [
    `AXjjBkeezzl.E\n####.########\n[person A]\ngive = Raft\n[item B]\nitem = Axe\n${END}`,
    { files: TERRAIN },
  ],
  'a far door that opens by night': [
    `X${FAR}D#YE\n[spot Y]\n[door D]\nto = Y\nneeds = night\n${END}`,
    { rules: 'day length = 40\nnight length = 6' },
  ],
  'a gate of the day, then a person of the night': [
    `X.G..E\n[object G]\nlook = gate\nwhen = night\n${END}\nwhen = night`,
    { rules: NIGHTS },
  ],
  'a trigger of the night': [`X.T\n[trigger T]\nif = night\nending\nend`, { rules: NIGHTS }],
  'a bed, with no room to pace': [`AXE\n[person A]\ntime = night\n${endsIf('night')}`, { rules: NIGHTS }],
  'a lamp that is lit by night and seen by day': [
    `AX.E\n....\n[person A]\nif = night\nset = lit\nelse\nunset = lit\nend\n${endsIf('lit, day')}`,
    { rules: NIGHTS },
  ],
  'a counter that rises only by night': [
    `A.X.E\n[person A]\nif = night\nadd = stars 1\nend\n${endsIf('stars >= 3, day')}`,
    { rules: NIGHTS },
  ],
};

describe.each([
  ['with counters and chance', COUNTERS],
  ['with creatures', CREATURES],
  ['with duels that may be lost', DUELS],
  ['with scenes', SCENES],
  ['with terrain and nights', WORLD],
])('%s, the bot wins and check finds no fault', (_, games) => {
  it.each(Object.entries(games))('%s', (_name, pack) => {
    const content = storyGame(...pack);
    expect(SEEDS.filter((seed) => autoplay(content, seed).stuck)).toEqual([]);
    expect(findingsIn(content)).toEqual([]);
  });
});

it('clears finite lists of the day and of the night, when the goal is everything', () => {
  const lists =
    '[wild]\nfinite = yes\ncreatures = Blob 2\n[wild]\nfinite = yes\nwhen = night\ncreatures = Blob 3';
  const content = { ...storyGame(`Xww\n${lists}`, { rules: NIGHTS }), goal: 'everything' as const };
  expect(SEEDS.filter((seed) => autoplay(content, seed).stuck)).toEqual([]);
});
