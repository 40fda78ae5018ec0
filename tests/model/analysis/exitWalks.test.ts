import { describe, expect, it } from 'vitest';
import { finishabilityOf } from '../../../src/model/analysis/finishability';
import { exitWalksOf } from '../../../src/model/analysis/search/exitWalks';
import { END, storyGame } from './support/storyGames';

/** R walks into the only corridor that leads to the end. */
const scene = (lines: string, more = '[person B]') =>
  storyGame(`XT..E\nBR###\n[person R]\nwhen = not gone
[trigger T]\nwhen = not played\nwalk = hero left 1\nwalk = R to 3 0\n${lines}\nset = played\n${more}\n${END}`);
const BELL = '[person B]\nunset = gone';

describe('a walk is left out of the search', () => {
  it('if its walker then vanishes for good', () => {
    const content = scene('sound = door\nface = hero down\nset = gone');
    expect([...exitWalksOf(content)].map(({ walks }) => walks[0].who)).toEqual(['R']);
    expect(finishabilityOf(content, [], 1)).toMatchObject({ finishable: 'yes', deadEnds: 'none' });
  });

  it.each([
    ['they stay', 'sound = door', '[person B]\nset = gone'],
    ['the hero looks at them first', 'face = hero to R\nset = gone', undefined],
    ['a duel may end the script first', 'wild = Blob 2\nset = gone', undefined],
    ['they vanish in one branch only', 'if = chance 50 %\nset = gone\nend', undefined],
    ['the script brings them back', 'set = gone\nunset = gone', undefined],
    ['something on the map can', 'set = gone', BELL],
  ])('but not if %s', (_, lines, more) => {
    expect(exitWalksOf(scene(lines, more)).size).toBe(0);
  });

  it('so that one who comes back where the walk left them is still seen to bar the way', () => {
    expect(finishabilityOf(scene('set = gone', BELL), [], 1).deadEnds).toBe('found');
  });
});
