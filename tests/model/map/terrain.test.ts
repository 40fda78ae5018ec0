import { describe, expect, it } from 'vitest';
import { finishabilityOf } from '../../../src/model/analysis/finishability';
import { GROUND_LOOKS, PROP_LOOKS } from '../../../src/model/content/terrain';
import { loadContent } from '../../../src/model/pack/loadContent';
import { gridPack } from '../../support/packs';
import { playing } from '../../support/scenario';
import { BASE, folder } from '../pack/classic/mod';

/** A map drawn with a base whose terrain.txt has one more section. */
function withTerrain(section: string, map: string) {
  const text = `${new TextDecoder().decode(BASE.files.get('terrain.txt'))}\n[New]\n${section}`;
  const base = { ...BASE, files: new Map(BASE.files).set('terrain.txt', new TextEncoder().encode(text)) };
  const own = folder('given/test', {
    'pack.txt': '[pack]\nbase = base\ngoal = ending\n[start]\nat = home X',
    'maps/home.txt': `[grid]\n${map}\n[spot X]\n[trigger E]\nending`,
  });
  return { id: own.id, folders: [own, base], ...loadContent([own, base]) };
}

const verdictOf = ({ content, folders }) => finishabilityOf(content, folders, 1).finishable;

describe('a new terrain', () => {
  it('slides whatever it looks like, for the player, the bot and check', () => {
    const oil = 'sign = j\nlook = sand\nslides = yes';
    const game = playing(withTerrain(oil, 'Xjj.E'));
    game.press('ArrowRight');
    expect(game.place).toBe('home 3 0');
    expect([verdictOf(withTerrain(oil, 'Xjj.E')), verdictOf(withTerrain(oil, 'Xjj.\nttEt'))]).toEqual([
      'yes',
      'no',
    ]);
  });

  it('is walked on, though it looks like water', () => {
    expect(verdictOf(withTerrain('sign = j\nlook = water', 'XjE'))).toBe('yes');
  });

  it('does not slide, though it looks like ice', () => {
    const game = playing(withTerrain('sign = j\nlook = ice', 'Xjj.E'));
    game.press('ArrowRight');
    expect(game.place).toBe('home 1 0');
  });

  it('is jumped the way that it says', () => {
    const step = 'sign = j\nlook = rock\nblocks = ledge\njump = up';
    expect([verdictOf(withTerrain(step, 'E\nj\nX')), verdictOf(withTerrain(step, 'X\nj\nE'))]).toEqual([
      'yes',
      'no',
    ]);
  });

  it.each([
    ['sign = w\nlook = sand', 'sign-taken'],
    ['sign = J\nlook = sand', 'sign-taken'],
    ['sign = j\nlook = snad', 'unknown-word'],
    ['sign = j', 'missing-key'],
  ])('is refused with %j', (section, code) => {
    expect(withTerrain(section, 'XE').problems).toMatchObject([{ file: 'terrain.txt', code }]);
  });
});

it('blames no map when terrain.txt cannot be read', () => {
  expect(withTerrain('\0', 'XE').problems).toMatchObject([{ file: 'terrain.txt', code: 'not-text' }]);
});

it.each([
  ['unknown-terrain', '[grid]\nXjE'],
  ['unknown-word', '[map]\nsetting = medow\n[grid]\nX.E'],
])('still tells of %s when the base of a mod is missing', (code, map) => {
  const own = folder('given/test', {
    'pack.txt': '[pack]\nbase = nowhere\ngoal = ending\n[start]\nat = home X',
    'maps/home.txt': `${map}\n[spot X]\n[trigger E]\nending`,
  });
  const { problems } = loadContent([own], { ids: [], root: BASE });
  expect(problems.map((problem) => problem.code).sort()).toEqual(['missing-base', code]);
  // With no `base` either, there is no terrain to judge a map by.
  expect(loadContent([own]).problems).toMatchObject([{ code: 'missing-base' }]);
});

it('keeps the order by which saves know a map', () => {
  const { grounds, props } = gridPack('X').content.terrains;
  expect(
    grounds
      .slice(0, 16)
      .map(({ signs }) => signs)
      .join(''),
  ).toBe('gw*:+s~=cd%i_/&x');
  expect(
    props
      .slice(0, 20)
      .map((prop) => prop?.signs)
      .join(''),
  ).toBe('tpfaybo-|#!u^mhnqv<>');
});

it('uses every look', () => {
  const { grounds, props } = gridPack('X').content.terrains;
  const used = new Set([...grounds, ...props].map((terrain) => terrain?.look));
  expect([...GROUND_LOOKS, ...PROP_LOOKS].filter((look) => !used.has(look))).toEqual([]);
});

it('lays a wooden floor under a mark, by its sign', () => {
  const { maps, terrains } = gridPack('[grid]\nX\n[spot X]\nground = _').content;
  expect(terrains.grounds[maps.get('home').grounds[0]].look).toBe('floor');
});
