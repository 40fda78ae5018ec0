import { describe, expect, it } from 'vitest';
import { randomAnatomy } from '../../../../src/model/creature/anatomyOf';
import { pick, seededRandom } from '../../../../src/model/Random';
import { BASE_STATS, lessonsOf, type Tweak } from '../../../../src/model/studio/maker/Tweak';
import { making, VOLE } from './making';

const KEPT = `# The first one.
[Vole]
name.fr = Campagnol
types = Normal
hp  =  40 # frail
evolves = Rat 16
moves = nudge, Big eyes level 3
# Later.
moves = Nap 9, Cinder 12

[Rat]
types = Normal
moves = Nudge
`;
const hp = (value: number): Tweak => ({ type: 'stat', stat: 'maxHp', value });
const tail: Tweak = { type: 'look', parts: { tail: 'club' } };

describe('a species of the pack’s own', () => {
  it('changes only the line concerned, and keeps its spacing and its comment', () => {
    expect(making({ 'species.txt': KEPT }).after(hp(55))).toBe(KEPT.replace('40', '55'));
  });

  it('is left alone by a figure that is turned and turned back', () => {
    const { draft, after } = making({ 'species.txt': KEPT });
    after(hp(55), hp(40));
    expect(draft.canUndo).toBe(false);
  });

  it.each([
    ['a level', { move: 'nap', level: 9 }, { move: 'nap', level: 10 }, 'Nap 9', 'Nap 10'],
    ['a move', { move: 'nap', level: 9 }, { move: 'boo', level: 9 }, 'Nap 9', 'Boo 9'],
    ['one more', undefined, { move: 'boo', level: 5 }, 'level 3', 'level 3, Boo 5'],
    ['one less', { move: 'cinder', level: 12 }, undefined, ', Cinder 12', ''],
  ])('changes %s in a list of moves over two lines, and no other entry', (_, from, to, old, now) => {
    expect(making({ 'species.txt': KEPT }).after({ type: 'lesson', from, to })).toBe(KEPT.replace(old, now));
  });

  it('loses a line of moves that is left empty, but never its last move', () => {
    const { after } = making({ 'species.txt': `${VOLE}moves = Nap 9\n` });
    expect(after({ type: 'lesson', from: { move: 'nap', level: 9 } })).toBe(VOLE);
    expect(after({ type: 'lesson', from: { move: 'nudge', level: 1 } })).toBe(VOLE);
  });

  it('is written in the language of its file', () => {
    const { after } = making({ 'species.txt': '[Vole]\ntype = Normal\npv = 40\nattaques = Bourrade\n' });
    const text = after(
      { type: 'types', types: ['fire', 'flying'] },
      { type: 'ability', ability: 'kindling' },
      { type: 'look', parts: { back: 'wings' } },
    );
    expect(text).toBe(
      '[Vole]\ntype = Feu, Vol\npv = 40\nattaques = Bourrade\ntalent = Petit bois\ndos = ailes\n',
    );
    expect(after({ type: 'look', parts: { back: 'none' } })).toBe(text.replace('ailes', 'aucun'));
  });

  it('is read back as the screen showed it, whatever was done to it', () => {
    const { draft, maker, after } = making({ 'species.txt': KEPT });
    const { types, moves, traits } = draft.pack.content;
    const random = seededRandom(1);
    const lesson = () => ({ move: pick(random, [...moves.keys()]), level: random.between(1, 30) });
    const known = () => pick(random, lessonsOf(maker.species, maker.content));
    const tweaks: (() => Tweak)[] = [
      () => ({ type: 'look', parts: randomAnatomy(random.between(1, 999)) }),
      () => ({ type: 'stat', stat: pick(random, BASE_STATS), value: random.between(1, 999) }),
      () => ({ type: 'types', types: [1, 2].map(() => pick(random, [...types.keys()])) }),
      () => ({
        type: 'ability',
        ability: pick(
          random,
          [undefined, ...traits.keys()].map((id) => [id]),
        )[0],
      }),
      () => ({ type: 'lesson', to: lesson() }),
      () => ({ type: 'lesson', from: known() }),
      () => ({ type: 'lesson', from: known(), to: lesson() }),
    ];
    const seen = (species = maker.species) => ({
      ...species,
      learns: lessonsOf(species, maker.content)
        .map(({ move, level }) => `${move} ${level}`)
        .sort(),
    });
    for (let round = 0; round < 20; round++) {
      for (let count = 0; count < 5; count++) maker.tweak(pick(random, tweaks)());
      const shown = seen();
      after();
      expect(seen(draft.species())).toEqual(shown);
    }
  });
});

describe('a species of a base', () => {
  const inBase = { 'species.txt': `${VOLE}name.en = Field vole\nability = Kindling\n` };

  it('gets an override with only the changed keys', () => {
    expect(making({}, { inBase }).after(hp(60), tail)).toBe('[Field vole]\nhp = 60\ntail = club\n');
  });

  it('is found under whichever name the mod calls it', () => {
    expect(making({ 'species.txt': '[vole]\nhp = 9\n' }, { inBase }).after(hp(60))).toBe('[vole]\nhp = 60\n');
  });

  it('loses its ability by a `none`', () => {
    const { draft, after } = making({}, { inBase });
    expect(after({ type: 'ability' })).toContain('ability = none');
    expect(draft.species().ability).toBeUndefined();
  });

  it('keeps the moves that it had beside a new one', () => {
    const { draft, after } = making({}, { inBase });
    after({ type: 'lesson', to: { move: 'nap', level: 7 } });
    expect(draft.lessons()).toEqual(['Nudge 1', 'Nap 7']);
  });

  it('has no override left once its parts are dropped', () => {
    const { draft, maker, after } = making({}, { inBase });
    after(tail);
    draft.write(maker.section.removalOfLook());
    expect(draft.text().trim()).toBe('');
  });
});

describe('a picture', () => {
  it('stays until a part is changed', () => {
    const { maker, after } = making({ 'species.txt': `${VOLE}picture = mulotin\n` });
    after(hp(60));
    expect(maker.lookSource).toBe('unwritten');
    maker.tweak(tail);
    expect(maker.lookSource).toBe('parts');
  });

  it('that is borrowed from the pack makes way for the parts', () => {
    const media = ['sprites/creatures/rat-front.png'];
    const { maker, after } = making({ 'species.txt': `${VOLE}picture = rat\n` }, { media });
    expect(maker.lookSource).toBe('picture');
    expect(after(tail)).toBe(`${VOLE}tail = club\n`);
    expect(maker.lookSource).toBe('parts');
  });

  it('that has the species’ own name shows whatever its parts', () => {
    const media = ['sprites/creatures/vole-front.png'];
    expect(making({ 'species.txt': `${VOLE}tail = club\n` }, { media }).maker.lookSource).toBe('picture');
  });
});

describe('a species of a spreadsheet', () => {
  const sheet = { 'species.csv': 'Nom;Type 1;Type 2;PV;Vitesse\nVole;Normal;;40;\n' };

  it('knows which of its keys are in the cells of the pack’s own', () => {
    expect([...making(sheet).maker.section.origin.sheetKeys].sort()).toEqual(['hp', 'name', 'types']);
    expect(making({}, { inBase: sheet }).maker.section.origin).toEqual({
      isInBase: true,
      sheetKeys: new Set(),
    });
  });

  it('has its look saved in species.txt, with no warning', () => {
    const { draft, after } = making(sheet);
    const { problems } = draft.pack;
    expect(after(tail)).toBe('[Vole]\ntail = club\n');
    expect(draft.pack.problems).toEqual(problems);
  });
});

describe('tweaks that are waiting', () => {
  it('read no pack, and are one edit in the end', () => {
    const { draft, maker, after } = making({ 'species.txt': KEPT });
    const { pack } = draft;
    for (const value of [45, 50, 55]) maker.tweak(hp(value));
    expect([draft.pack, maker.species.base.maxHp]).toEqual([pack, 55]);
    after();
    draft.travel('undo');
    expect(draft.text()).toBe(KEPT);
  });

  it('are undone by whole runs of one dial', () => {
    const { maker } = making({ 'species.txt': KEPT });
    maker.tweak(tail, 'tail');
    for (const value of [45, 50]) maker.tweak(hp(value), 'hp');
    maker.travel('undo');
    expect(maker.species).toMatchObject({ base: { maxHp: 40 }, anatomy: { tail: 'club' } });
    maker.travel('redo');
    expect(maker.species.base.maxHp).toBe(50);
  });

  it('put back a species that was removed under them', () => {
    const { draft, maker, after } = making({ 'species.txt': KEPT });
    maker.tweak(hp(55));
    draft.write(maker.section.removal());
    after();
    expect(draft.species().base.maxHp).toBe(55);
  });
});
