import { describe, expect, it } from 'vitest';
import { toId } from '../../../../src/model/content/Text';
import { createCreature } from '../../../../src/model/creature/createCreature';
import { seededRandom } from '../../../../src/model/Random';
import { inventSpecies } from '../../../../src/model/studio/maker/invent';
import { faultIn, inventName } from '../../../../src/model/studio/maker/names';
import { SpeciesSection } from '../../../../src/model/studio/maker/SpeciesSection';
import { draftOf, making, VOLE } from './making';

const team = (name: string) => ({ 'teams.txt': `[Mine]\nteam = ${name} 5` });

function create(name: string, seed = 1, draft = draftOf({})) {
  const species = inventSpecies(name, draft.pack.content, seededRandom(seed));
  expect(draft.write(new SpeciesSection(draft.pack, species).changes(undefined, species))).toBeUndefined();
  return draft;
}

describe('a new creature', () => {
  it.each([1, 2, 3, 4, 5])(
    'has a free name, a whole look and a move at level 1, with no warning (seed %i)',
    (seed) => {
      const draft = draftOf({});
      const { names, problems } = draft.pack;
      const name = inventName(names, seededRandom(seed));
      expect(faultIn(name, names)).toBeUndefined();
      const { content, ...pack } = create(name, seed, draft).pack;
      expect(pack.problems).toEqual(problems);
      expect(Object.keys(draft.species(toId(name)).anatomy!)).toHaveLength(12);
      const { moves, types } = createCreature({ species: toId(name), name, level: 1 }, content);
      expect(moves.map(({ move }) => move.type)).toContain(types[0]);
    },
  );

  it('has numbers like those of the pack’s others', () => {
    const draft = draftOf({ 'species.txt': `${VOLE}hp = 200\nattack = 200\ndefence = 200\nspeed = 200` });
    expect(create('Rat', 1, draft).species('rat').base.attack).toBeGreaterThanOrEqual(160);
  });
});

describe('a name', () => {
  const { names } = draftOf({ 'species.txt': `${VOLE}also = Shrew` }).pack;

  it.each([
    ['', 'emptyName'],
    ['A name that goes on and on', 'longName'],
    ...['[A', 'A]', 'A, B', 'A # B', 'A (B)', 'A=B', 'A // B'].map((name) => [name, 'oddSign']),
    ...['Robot 2', 'Robot2', 'Robot x3', '3 Mice'].map((name) => [name, 'numberedName']),
    ...['Top level', 'Grille', 'None'].map((name) => [name, 'formatWord']),
    ...['VOLE', 'shrew', 'Potion'].map((name) => [name, 'takenName']),
  ])('such as “%s” is refused: %s', (name, fault) => {
    expect(faultIn(name, names)).toBe(fault);
  });

  it.each(['M. Mime', 'L’Œil-de-bœuf', 'Nido♀', 'R2D', 'Robot X', 'ピカ', 'Trainer', 'Start'])(
    'such as “%s” works in a title, a team and a wild list',
    (name) => {
      expect(faultIn(name, names)).toBeUndefined();
      const { content } = draftOf({
        'species.txt': create(name).text(),
        'maps/field.txt': `[grid]\n.w.\n[wild]\ncreatures = ${name} 2-4 x3`,
        ...team(name),
      }).pack;
      expect(content.teams[0].team).toMatchObject([{ species: toId(name), level: 5 }]);
    },
  );
});

describe('renaming', () => {
  function renamed(files: Record<string, string>, name: string, language: 'en' | 'fr' = 'en') {
    const { draft, maker } = making(files);
    expect(draft.write(maker.section.renaming(name, language))).toBeUndefined();
    return draft.text();
  }

  it('keeps the title, by which teams and saves know the species', () => {
    expect(renamed({ 'species.txt': VOLE, ...team('Vole') }, 'Rat')).toBe(`${VOLE}name = Rat\n`);
  });

  it('keeps an old name that a file uses, and no other', () => {
    const files = { 'species.txt': `${VOLE}name = Rat\n` };
    expect(renamed({ ...files, ...team('Rat') }, 'Mole')).toBe(`${VOLE}name = Mole\nalso = Rat\n`);
    expect(renamed(files, 'Mole')).toBe(`${VOLE}name = Mole\n`);
    expect(renamed(files, 'Vole')).toBe(VOLE);
  });

  it('changes the author’s language alone, where there are two', () => {
    const text = `${VOLE}name.fr = Mulot\nname.en = Vole\n`;
    expect(renamed({ 'species.txt': text }, 'Taupe', 'fr')).toBe(text.replace('Mulot', 'Taupe'));
  });
});
