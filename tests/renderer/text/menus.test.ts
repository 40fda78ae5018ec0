import { describe, expect, it } from 'vitest';
import type { Item, Move } from '../../../src/model/content/tables';
import { LANGUAGES, type Language } from '../../../src/model/content/Text';
import type { EntryLabel, PageSubject } from '../../../src/model/menu/pages';
import { ENTRY_WORDS } from '../../../src/renderer/text/entryWords';
import { describeLabel, describeSubject } from '../../../src/renderer/text/menus';
import { REASONS } from '../../../src/renderer/text/reasons';
import type { Voice } from '../../../src/renderer/text/Voice';
import { FONTS } from '../../../src/renderer/widgets/fonts';
import { textWidth } from '../../../src/renderer/widgets/measure';

const content = {
  start: { name: 'Hero' },
  rules: { accuracy: false },
  types: new Map([['fire', { name: { en: 'Fire', fr: 'Feu' } }]]),
  species: new Map(),
  statuses: new Map([['poison', { name: 'Poison' }]]),
};
const voice = (language: Language) => ({ language, content }) as unknown as Voice;
const label = (what: EntryLabel, language: Language = 'en') =>
  describeLabel(what, voice(language)).replace(/\s/g, ' ');
const subject = (what: PageSubject, language: Language = 'en') =>
  describeSubject(what, voice(language), 'Zoé').replace(/\s/g, ' ');

describe('an entry', () => {
  it('tells all that a creature’s card shows', () => {
    const figures = { level: 5, experience: 0, hp: 3, maxHp: 20, attack: 7, defence: 8, speed: 9 };
    const status = { id: 'poison', turns: 1 };
    const creature = {
      species: 'braisel',
      name: 'Braisel',
      types: ['fire'],
      growth: 'own' as const,
      moves: [],
      status,
      ...figures,
    };
    expect(label({ kind: 'creature', creature }, 'fr')).toBe(
      'Braisel, Niveau 5, 3/20 PV, Poison (1 tour), Feu, Attaque 7, Défense 8, Vitesse 9',
    );
  });

  it('spells out a move’s charges, forecast and effects', () => {
    const effects: Move['effects'] = [
      { type: 'powerDamage', power: 40 },
      { type: 'status', status: 'poison', turns: 3, chance: 30 },
      { type: 'stat', target: 'foe', stat: 'attack', by: { value: -20, percent: true } },
    ];
    const known = {
      move: { name: 'Ember', type: 'fire', charges: 10, accuracy: 90, effects },
      chargesLeft: 4,
    };
    expect(label({ kind: 'move', known, forecast: { min: 12, max: 12, typeFactor: 0.5 } })).toBe(
      'Ember, Fire, Charges: 4/10, Expected damage: 12, Effectiveness ×0.5, Power 40. Poison: 3 turns (30%). Foe’s attack -20%.',
    );
  });

  it('explains an item that its pack does not', () => {
    const item: Item = {
      id: 'tea',
      name: 'Tea',
      price: 9,
      use: { type: 'heal', amount: { value: 20, percent: false } },
    };
    expect(label({ kind: 'item', stack: { item, count: 2 }, price: 9 })).toBe(
      'Tea, 9 coins, In the bag: 2, Restores 20 HP.',
    );
  });

  it('gives nothing away about a species not yet met', () => {
    const look = { species: 'braisel', name: 'Braisel', types: ['fire'] };
    expect(label({ kind: 'species', number: 4, look, known: 'no' })).toBe('???, 4, not met yet');
  });

  it('tells a slot’s place, team and time, or what is wrong with it', () => {
    const team = [{ species: 'braisel', name: 'Braisel', types: [] }];
    const save = { heroName: 'Zoé', place: 'Village', team, secondsPlayed: 3905, savedAt: 0 };
    expect(label({ kind: 'slot', slot: { slot: '2', state: 'saved', save } })).toMatch(
      /^Slot 2, Zoé, Village, Braisel, 1h 05m, /,
    );
    expect(label({ kind: 'slot', slot: { slot: 'auto', state: 'damaged' } })).toBe('Autosave, Damaged save');
  });

  it('gives a problem’s file, line, column and cause', () => {
    const place = { pack: 'given/mine', file: 'map.txt', line: 3, column: 5 };
    const problem = {
      ...place,
      severity: 'error',
      code: 'odd',
      message: { en: 'Odd.', fr: 'Bizarre.' },
    } as const;
    expect(label({ kind: 'problem', problem }, 'fr')).toBe(
      'mine/map.txt, ligne 3, colonne 5, Erreur : Bizarre.',
    );
  });
});

describe('a page', () => {
  it('puts the hero’s name in a question and in the journal', () => {
    expect(subject({ kind: 'question', speaker: 'Rose', text: 'Ready, {player}?' })).toBe(
      'Rose: Ready, Zoé?',
    );
    expect(
      subject({
        kind: 'pause',
        heroName: 'Zoé',
        badges: [],
        twists: {},
        journal: 'Go north, {player}!',
        secondsPlayed: 60,
      }),
    ).toBe('Pause. Zoé. Journal: Go north, Zoé! Time played: 0h 01m.');
  });

  it('says why a save failed, and that nothing is lost', () => {
    expect(subject({ kind: 'notice', notice: { type: 'saveFailed', failure: 'diskFull' } })).toBe(
      'Could not save: the disk is full. Earlier saves are intact, and you can keep playing.',
    );
  });

  it('names what a save has lost, four at a time', () => {
    const adjustments = [...'ABCDE'].map((name) => ({ type: 'gone', kind: 'trainers', name }) as const);
    const page = (rank: number) =>
      subject({ kind: 'notice', notice: { type: 'adjusted', adjustments, page: rank } });
    expect(page(0)).toMatch(/gone: D\.\sAnd 1 more\./);
    expect(page(1)).toMatch(/this save\.\sBeaten trainer gone: E\.\sOpen it/);
  });
});

describe.each(LANGUAGES)('the menus’ own words in %s', (language) => {
  const reasons = Object.values(REASONS[language]);

  it('use only letters that the font has', () => {
    const letters = [...[...reasons, ...Object.values(ENTRY_WORDS[language])].join('')];
    expect(letters.filter((letter) => !FONTS.big.glyphs.has(letter))).toEqual([]);
  });

  it('give reasons that fit the foot of the screen', () => {
    expect(reasons.filter((reason) => textWidth(reason) > 380)).toEqual([]);
  });
});

it.each([
  [{ type: 'heal', amount: { value: 10, percent: false } }, 'Restores 10 HP. Sweet.'],
  [{ type: 'ball', chance: 40 }, 'Catches 40% of the time at full HP. Sweet.'],
])('gives an item’s figures even when the pack describes it', (use, told) => {
  const item = { id: 'gift', name: 'Gift', about: 'Sweet.', price: 0, use } as Item;
  expect(label({ kind: 'item', stack: { item, count: 1 } })).toContain(told);
});
