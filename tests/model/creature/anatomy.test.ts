import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  ANATOMY_SLOTS,
  COAT_COLOURS,
  colourWord,
  keyWord,
  partsIn,
  partWord,
  type Anatomy,
} from '../../../src/model/content/Anatomy';
import { anatomyOf, randomAnatomy } from '../../../src/model/creature/anatomyOf';
import { BY_TYPE } from '../../../src/model/creature/leanings';
import { hashText } from '../../../src/model/Random';
import { game } from '../pack/sections/game';

const { types } = game({
  'types.txt': '[Lava]\nlook = Rock\ncolour = #e04030\n[Steam]\nlook = Water',
});
const of = (name: string, ...ids: string[]) =>
  anatomyOf(
    name,
    ids.map((id) => types.get(id)!),
  );
const spell = (anatomy: Anatomy) => Object.values(anatomy).join(' ');
const many = (count: number, ...ids: string[]) =>
  Array.from({ length: count }, (_, rank) => of(`N${rank}`, ...ids));
const BUILT_IN = [...game({}).types.keys()];

describe('the look that comes from a name and types', () => {
  // Authors' creatures would change if these did.
  it('is the same in every release', () => {
    expect([of('Emberkit', 'fire'), of('Blob', 'water', 'poison'), of('Élytre')].map(spell)).toEqual([
      'round medium furry wide muzzle pointed none mane flames bushy belly orange,yellow,black',
      'bird large round sly beak none mushroom beads wings feathers mask blue,white,purple',
      'lizard medium square sleepy laugh none none none none dragon blaze sand,cream,red',
    ]);
    const all = BUILT_IN.flatMap((first) => BUILT_IN.flatMap((second) => many(10, first, second)));
    expect(hashText(all.map(spell).join())).toBe(3443205903);
  });

  it('does not depend on case or accents', () => expect(of('ELYTRE', 'bug')).toEqual(of('Élytre', 'bug')));

  it('has leanings for each of the 18 types', () => expect(Object.keys(BY_TYPE)).toEqual(BUILT_IN));

  it('is warm for Fire, and often has a flame', () => {
    const burning = many(100, 'fire');
    expect(new Set(burning.map(({ colours }) => colours[0]))).toEqual(
      new Set(['red', 'orange', 'gold', 'berry', 'black']),
    );
    expect(burning.filter((one) => spell(one).includes('flame')).length).toBeGreaterThan(70);
  });

  it('follows the look and the colour of a pack’s own type', () => {
    expect(many(30, 'lava').map(({ body }) => body)).toEqual(many(30, 'rock').map(({ body }) => body));
    expect(new Set(many(30, 'lava').map(({ colours }) => colours[0]))).toEqual(new Set(['red', 'berry']));
    expect(many(30, 'steam')).toEqual(many(30, 'water'));
  });

  it.each(BUILT_IN)('tells 150 species of the %s type apart', (type) => {
    expect(new Set(many(150, type).map(spell)).size).toBe(150);
  });

  it('keeps what is given, and changes nothing else for it', () => {
    const before = of('Emberkit', 'fire');
    expect(anatomyOf('Emberkit', [types.get('fire')!], { tail: 'plug' })).toEqual({
      ...before,
      tail: 'plug',
    });
  });

  it('completes the colours with some that show on the coat', () => {
    for (const coat of COAT_COLOURS) {
      const { colours } = anatomyOf('Blob', [], { colours: [coat] });
      expect(colours.map((colour) => colour === coat)).toEqual([true, false, false]);
    }
  });
});

it('rolls the same creature for a seed, and every body for some seed', () => {
  const rolled = Array.from({ length: 1000 }, (_, seed) => randomAnatomy(seed));
  expect(randomAnatomy(7)).toEqual(rolled[7]);
  expect(new Set(rolled.map(({ body }) => body))).toEqual(new Set(partsIn('body')));
});

describe.each([
  ['en', 'creatures.md'],
  ['fr', 'creatures.fr.md'],
] as const)('the %s page on creatures', (language, file) => {
  const page = readFileSync(new URL(`../../../docs/${file}`, import.meta.url), 'utf8');

  it('lists every key with its choices', () => {
    const rows = [...page.matchAll(/^\| `(.+?)` +\| (.+?) +\|$/gm)].map(([, key, choices]) => [key, choices]);
    expect(rows).toEqual([
      ...ANATOMY_SLOTS.map((slot) => [
        keyWord(slot, language),
        partsIn(slot)
          .map((part) => partWord(slot, part, language))
          .join(', '),
      ]),
      [keyWord('colours', language), COAT_COLOURS.map((colour) => colourWord(colour, language)).join(', ')],
    ]);
  });

  it('has an example that loads', () => {
    const [, example] = /^```ini species.txt\n([^]*?)^```/m.exec(page)!;
    const [species] = game({ 'species.txt': example! }).species.values();
    expect(species?.anatomy).toMatchObject({
      body: 'seated',
      tail: 'flame',
      colours: ['red', 'cream', 'gold'],
    });
  });
});
