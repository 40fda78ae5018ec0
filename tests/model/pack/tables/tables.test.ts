import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../../src/model/storage/limits';
import { expectOnly, game } from '../sections/game';

describe('the base pack', () => {
  const { types, statuses, standIns } = game({});

  it('has the whole type chart', () => {
    const factors = [...types.values()].flatMap(({ against }) => [...against.values()]);
    const count = (wanted: number) => factors.filter((factor) => factor === wanted).length;
    expect([types.size, count(2), count(0.5), count(0)]).toEqual([18, 51, 61, 8]);
    expect(types.get('electric')?.against.get('ground')).toBe(0);
  });

  it('writes the six statuses as data', () => {
    expect([...statuses.values()].map(({ look }) => look)).toEqual([...statuses.keys()]);
    expect(statuses.get('sommeil')?.reactions).toMatchObject([
      { on: 'attacking', chance: 100 },
      { on: 'hit', isUsedUp: true },
    ]);
    expect(statuses.get('brulure')).toMatchObject({
      reactions: [{ effects: [{ amount: { value: 3 } }] }],
      modifiers: [{ factor: 0.75 }],
    });
  });

  it('lends pictures by name', () => {
    expect(standIns.find(({ names }) => names.includes('pikachu'))?.picture).toBe('ampoulot');
  });
});

describe('a mod’s entry', () => {
  it('overrides its base’s key by key, under any of its names', () => {
    const { moves } = game({ 'moves.txt': '[Bourrade]\ncharges = 3\nname.en = Shove' });
    expect(moves.has('bourrade')).toBe(false);
    expect(moves.get('nudge')).toMatchObject({
      name: { fr: 'Bourrade', en: 'Shove' },
      charges: 3,
      effects: [{ type: 'powerDamage', power: 25 }],
    });
  });

  it('removes a key with "none"', () => {
    const { moves } = game({ 'moves.txt': '[Nudge]\npower = aucun\ndamage = 3 à 9' });
    expect(moves.get('nudge')?.effects).toEqual([{ type: 'rangeDamage', min: 3, max: 9 }]);
  });

  it('gives both sides of a new type’s chart', () => {
    const { types } = game({
      'types.txt': '[Son]\nfort contre = Glace\ncraint = Sol\n[Eau]\nresists = Plante',
    });
    expect(types.get('son')).toMatchObject({ look: 'normal', against: new Map([['ice', 2]]) });
    expect(types.get('ground')?.against.get('son')).toBe(2);
    expect(types.get('grass')?.against.get('water')).toBe(0.5);
  });

  it('lends a name to another picture', () => {
    const { standIns } = game({ 'pictures.txt': '[cairnou]\nnames = Pikachu' });
    expect(standIns.find(({ names }) => names.includes('pikachu'))?.picture).toBe('cairnou');
  });
});

it('reads a species, with its moves by rising level', () => {
  const { species } = game({
    'species.txt':
      '[Robot]\ntype = Acier\npv = 70\nmoves = Nap level 9, Clang\nevolves = Robot 2 16\n[Robot 2]\ntypes = Steel\nmoves = Boo',
  });
  expect(species.get('robot')).toMatchObject({
    types: ['steel'],
    base: { maxHp: 70, attack: 50 },
    learns: [{ level: 1 }, { level: 9, move: { name: { en: 'Nap' } } }],
    evolution: { level: 16, into: 'robot 2' },
  });
});

const KIN = 'types = Fire\nmoves = Nudge';
it.each([
  ['unknown-type', 'moves.txt', '[Zap]\npower = 1\ntype = ¦Fyre', 'Fire'],
  ['unknown-status', 'moves.txt', '[Zap]\nstatus = ¦someil', 'Sommeil'],
  ['power-and-damage', 'moves.txt', '[Nudge]\n¦damage = 1-2'],
  ['no-effect', 'moves.txt', '[¦Zap]\ntype = Fire'],
  ['idle-key', 'moves.txt', '[Zap]\npower = 1\n¦turns = 2'],
  ['shared-name', 'moves.txt', '[Zap]\npower = 1\nname.fr = ¦Sieste'],
  ['missing-key', 'items.txt', '[¦Tea]\nuse = heal', 'value'],
  ['unknown-word', 'items.txt', '[Tea]\nuse = ¦heel\nvalue = 3', 'heal'],
  ['bad-colour', 'types.txt', '[Fire]\ncolour = ¦red'],
  ['two-factors', 'types.txt', '[Son]\nstrong against = Ice\nweak against = ¦Ice'],
  ['type-count', 'species.txt', '[A]\nmoves = Nudge\ntypes = Fire, Ice, ¦Bug'],
  ['unknown-move', 'species.txt', '[A]\ntypes = Fire\nmoves = Nap, ¦Nuge 4', 'Nudge'],
  ['unknown-species', 'species.txt', `[A]\n${KIN}\nevolves = ¦B 5`],
  ['bad-shape', 'species.txt', `[A]\n${KIN}\nevolves = ¦B\n[B]\n${KIN}`],
  ['evolution-cycle', 'species.txt', `[A]\n${KIN}\nevolves = B 5\n[B]\n${KIN}\nevolves = ¦A 9`],
])('tells of %s alone in %s', (code, file, text, wording?: string) =>
  expectOnly(code, { [file]: text }, wording),
);

it('stays quiet about what refers to a faulty entry', () => {
  expectOnly('not-a-number', {
    'moves.txt': '[Zap]\npower = ¦x',
    'species.txt': '[A]\ntypes = Fire\nmoves = Zap',
  });
});

it('refuses a table past the limit', () => {
  const entries = Array.from({ length: LIMITS.tableEntries }, (_, rank) => `[S${rank}]\n`).join('');
  expectOnly('too-many-entries', { 'statuses.txt': `${entries}[¦One more]` });
}, 60_000);
