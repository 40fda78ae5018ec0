import '../../support/blankBrowser';
import { Texture, TextureSource } from 'pixi.js';
import { describe, expect, it, vi } from 'vitest';
import type { Content } from '../../../src/model/content/Content';
import { randomAnatomy } from '../../../src/model/creature/anatomyOf';
import { picturesCalledFor } from '../../../src/model/pack/pictures/mentions';
import { MOST_PAINTED } from '../../../src/renderer/PaintedCreatures';
import { Sprites, type CreaturePose } from '../../../src/renderer/Sprites';
import { game } from '../../model/pack/sections/game';
import { shippedSprites } from '../../support/onScreen';
import { SHIPPED, shippedPack } from '../../support/packs';

const POSES = ['front', 'back', 'icon', 'follower'] as const;
const section = (name: string, lines = '') => `[${name}]\ntypes = Fire\nmoves = Nudge\n${lines}\n`;

/** The game has drawn two creatures, and the pack has the pictures in `own`. */
function spritesOf(content: Content, own: string[] = []) {
  const shipped = ['braisel', 'ampoulot'].flatMap((name) => POSES.map((pose) => `creatures/${name}-${pose}`));
  const textures = [...shipped, ...own].map(
    (label) => [label, new Texture({ source: new TextureSource({ label }) })] as const,
  );
  return new Sprites(new Map(textures), content, new Set(own));
}

function shown(
  name: string,
  lines: string,
  { own = [] as string[], pictures = '', pose = 'front' as CreaturePose } = {},
) {
  const sprites = spritesOf(game({ 'species.txt': section(name, lines), 'pictures.txt': pictures }), own);
  const picture = sprites.creature({ species: name.toLowerCase(), name, types: ['fire'] }, pose).name;
  return sprites.get(picture).source.label;
}

describe('a creature shows', () => {
  const PAINTED_FISH = /^painted:front fish /;

  it('its pack’s PNG before its parts', () => {
    const own = ['creatures/blob-front'];
    expect(shown('Blob', 'body = fish', { own })).toBe(own[0]);
    expect(shown('Glob', 'body = fish\npicture = blob', { own })).toBe(own[0]);
  });

  it('its parts before any drawing of the game', () => {
    expect(shown('Braisel', 'body = fish')).toMatch(PAINTED_FISH);
    expect(shown('Blob', 'body = fish\npicture = braisel')).toMatch(PAINTED_FISH);
    expect(shown('Pikachu', 'body = fish')).toMatch(PAINTED_FISH);
  });

  it('a drawing by its name, by `picture`, by a stand-in’s names, then by an author’s types', () => {
    const pictures = '[braisel]\ntypes = Fire';
    expect(shown('Ampoulot', 'picture = braisel')).toBe('creatures/ampoulot-front');
    expect(shown('Pikachu', 'picture = braisel')).toBe('creatures/braisel-front');
    expect(shown('Pikachu', '', { pictures })).toBe('creatures/ampoulot-front');
    expect(shown('Blob', '', { pictures })).toBe('creatures/braisel-front');
  });

  it('a look of its own otherwise', () => {
    expect(shown('Blob', '', { pictures: '[braisel]\ntypes = Water' })).toMatch(/^painted:/);
    expect(shown('Blob', '')).not.toBe(shown('Glob', ''));
  });

  it('the one pose that its pack drew, among painted ones', () => {
    const own = ['creatures/blob-icon'];
    expect(shown('Blob', 'body = fish', { own, pose: 'icon' })).toBe(own[0]);
    expect(shown('Blob', 'body = fish', { own })).toMatch(PAINTED_FISH);
  });
});

it('gives a species made of parts the pictures of its name, which objects ask for', () => {
  const sprites = spritesOf(game({ 'species.txt': section('Big blob') }));
  const look = { species: 'big blob', name: 'Big blob', types: ['fire'] };
  expect(sprites.get('creatures/big-blob-icon')).toBe(sprites.get(sprites.creature(look, 'icon').name));
  expect(sprites.has('creatures/small-blob-icon')).toBe(false);
});

it('keeps the textures that are in use, and lets the others go without destroying them', () => {
  const sprites = spritesOf(game({}));
  const icon = (seed: number) => sprites.anatomy(randomAnatomy(seed), 'icon');
  const [kept, dropped] = [icon(-1), icon(-2)];
  const unload = vi.spyOn(dropped.source, 'unload');
  for (let seed = 0; seed < MOST_PAINTED; seed++) {
    icon(seed);
    expect(icon(-1)).toBe(kept);
  }
  expect(unload).toHaveBeenCalledOnce();
  expect([dropped.destroyed, dropped.source.destroyed]).toEqual([false, false]);
  expect(icon(-2)).not.toBe(dropped);
});

it.each(SHIPPED)('paints no creature of %s, which are all drawn', async (id) => {
  const { content } = await shippedPack(id);
  const sprites = shippedSprites(content);
  const names = [...picturesCalledFor(content)].flatMap(
    (name) => /^creatures\/(.*)-front$/.exec(name)?.[1] ?? [],
  );
  const shownFor = (species: string) => sprites.creature({ species, name: species, types: [] }, 'front').name;
  expect(names.length).toBeGreaterThan(10);
  expect(names.map(shownFor).filter((name) => !name.startsWith('creatures/'))).toEqual([]);
});
