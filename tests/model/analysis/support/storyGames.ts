import { Exploration } from '../../../../src/model/analysis/reach/Exploration';
import { findingsOf } from '../../../../src/model/analysis/reach/findings';
import type { Content } from '../../../../src/model/content/Content';
import { storyFiles, type StorySetup } from '../../../support/story';
import { game } from '../../pack/sections/game';

export type StoryGame = readonly [map: string, setup?: StorySetup];

export function storyGame(...[map, setup]: StoryGame) {
  const files = storyFiles(map.replace(/^ +/gm, ''), setup);
  // With no spare ending in its opening, the game's only one is on its map.
  const pack = map.includes('ending')
    ? files['pack.txt'].replace(/if = caught 999.*/s, '')
    : files['pack.txt'];
  return game({ ...files, 'pack.txt': pack });
}

export function findingsIn(content: Content) {
  return findingsOf(content, new Exploration(content, 100_000), 100_000);
}

/** A person E who ends the game if this holds. */
export const endsIf = (condition: string) => `[person E]\nif = ${condition}\nending\nend`;
export const END = '[person E]\nending';
export const NIGHTS = 'day length = 60';
export const SHOP = '[person S]\nshop = Wicker ball, Potion';
export const RICH = 'give = Mulotin 5\ngive = 3000 coins';

export const TERRAIN = {
  'terrain.txt': `[Shallows]\nsign = j\nlook = water\nneeds = has Raft\nnarrate = A raft would do.
[Bramble]\nsign = k\nlook = bush\nneeds = has Axe
[Embers]\nsign = e\nlook = rubble\nhurts = 50 %
[Glaze]\nsign = z\nlook = ice\nslides = yes
[Drop]\nsign = l\nlook = ledge right\njump = right`,
};
