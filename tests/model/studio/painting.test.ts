import { describe, expect, it } from 'vitest';
import { outOfReachIn } from '../../../src/model/studio/outOfReach';
import { surveyOf } from '../../../src/model/analysis/reach/findings';
import { classicPack } from '../../support/packs';
import { studioOf, studioOn } from './studioOn';

const FIELD = `
  X....
  .....
  ..t..
  .....`;

describe('the pencil', () => {
  it('leaves no gap and cuts no corner, however fast the mouse goes', () => {
    const author = studioOn(FIELD).use('pencil', ':');
    author.drag([1, 0], [4, 2]);
    expect(author.grid).toEqual(['X::..', '..::.', '..t::', '.....']);
  });

  it('goes round a thing, and never rubs it out', () => {
    const author = studioOn(FIELD).use('pencil', '~');
    author.drag([0, 1], [0, 0], [1, 0]);
    expect(author.grid.slice(0, 2)).toEqual(['X~...', '~....']);
  });

  it('shows a stroke before it ends, and undoes it as one', () => {
    const author = studioOn(FIELD).use('pencil', 't');
    const before = author.text();
    author.point([1, 1]);
    author.act({ type: 'press' });
    author.point([3, 1]);
    expect([...author.studio.scene().map.props.slice(5, 10)].map(Boolean)).toEqual([
      false,
      true,
      true,
      true,
      false,
    ]);
    author.act({ type: 'release' });
    author.act({ type: 'undo' });
    expect(author.text()).toBe(before);
    author.act({ type: 'redo' });
    expect(author.grid[1]).toBe('.ttt.');
  });

  it('is taken back, with the reason, where it would block the place that a door leads to', () => {
    const author = studioOn('[grid]\nX1.\n[spot X]\n[door 1]\nto = home 2 0').use('pencil', 't');
    author.drag([2, 0]);
    expect(author.studio.refusal).toMatchObject({
      cause: 'wouldBreak',
      problem: { file: 'maps/home.txt', line: 5 },
    });
    expect([author.grid, author.studio.scene().map.props[2], author.studio.draft.unwritten]).toEqual([
      ['X1.'],
      0,
      [],
    ]);
  });
});

it.each([
  [
    'dragged',
    [
      [
        [3, 3],
        [1, 2],
      ],
    ],
  ],
  ['pressed at each corner', [[[3, 3]], [[1, 2]]]],
])('a rectangle can be %s', (_, drags) => {
  const author = studioOn(FIELD).use('rectangle', 'w');
  for (const cells of drags) author.drag(...cells);
  expect(author.grid).toEqual(['X....', '.....', '.www.', '.www.']);
});

it('a fill takes plain ground and grass for one in a meadow, and stops at anything else', () => {
  const author = studioOn('X.g:.\ngg.:.\n::::.').use('fill', 's');
  author.drag([1, 0]);
  expect(author.grid).toEqual(['Xss:.', 'sss:.', '::::.']);
});

it('picking takes the ground under a thing, and goes back to the tool that painted', () => {
  const author = studioOn('.:X:.').use('rectangle', 't').use('pick');
  author.drag([2, 0]);
  expect(author.studio.scene()).toMatchObject({ brush: ':', tool: 'rectangle' });
});

it('a copy holds the ground and not the things, and what is pasted stops at the side of the map', () => {
  const author = studioOn(':X:...\n~~~...').use('copy');
  author.drag([0, 0], [2, 1]);
  author.drag([4, 0]);
  expect(author.grid).toEqual([':X:.::', '~~~.~~']);
});

it('a classic map stays a list, of which one tile is one line', () => {
  const author = studioOf(classicPack('@T"\n...').folders).use('pencil', 'b');
  author.drag([1, 0]);
  author.drag([0, 1]);
  author.use('pencil', 'g').drag([2, 0]);
  expect(author.text('map.txt').split('\n')).toEqual(['size 3 2', 'start 0 0', '1 0 5', '0 1 5']);
  author.use('things').drag([1, 1]);
  expect(author.refusal).toBe('classicMap');
});

describe('the aids', () => {
  const GUARD = '[trainer B]\nname = Bob\nteam = Blob 2\nfacing = right';
  const files = { 'species.txt': '[Blob]\ntypes = Normal\nmoves = Nudge' };

  it('cut a line of sight short as soon as a tree is painted across it', () => {
    const author = studioOn(`[grid]\nB....\nX....\n[spot X]\n${GUARD}`, files).use('pencil', 't');
    const watched = () => author.studio.scene().watched.map(({ x }) => x);
    expect(watched()).toEqual([1, 2, 3]);
    author.point([3, 0]);
    author.act({ type: 'press' });
    expect(watched()).toEqual([1, 2]);
  });

  it('mark the open cells that cannot be reached, and put the message on its thing', () => {
    const author = studioOn('[grid]\nX.t.I\n[spot X]\n[item I]\nitem = Potion');
    const { content, folders } = author.studio.draft.pack;
    author.studio.learn({
      outOfReach: outOfReachIn(content),
      check: { problems: surveyOf(content), folders },
    });
    const { outOfReach, pins } = author.studio.scene();
    expect([...outOfReach!]).toEqual([0, 0, 0, 1, 1]);
    expect(pins).toMatchObject([{ x: 4, y: 0, problem: { code: 'unreachable' } }]);
  });
});
