import { describe, expect, it } from 'vitest';
import { PLAYER, type Files } from '../classic/mod';
import { gameIn, on, stack } from './stack';

const CREATURES = { 'species.txt': '[Flamby]\ntypes = Fire\nmoves = Nudge' };
const BOB = gameIn('town', '[rules]\nteam size = 3', {
  'teams.txt': '[Bob]\nteam = Blob 5',
  'species.txt': '[Blob]\ntypes = Normal\nmoves = Nudge',
});
const ALICE = {
  ...on('base', 'goal = ending\n[start]\nat = cave X\nmoney = 50\nset = awake\nadd = days'),
  'maps/cave.txt': '[grid]\nXE\n[spot X]\n[trigger E]\nwhen = awake and days > 0\nending',
  'player.txt': PLAYER,
};

describe('creatures that name no base, with a whole game', () => {
  it.each(['alice, bob', 'bob, alice'])('give that game and nothing of classique, as %s', async (list) => {
    const { content, records, told } = await stack({ top: on(list), alice: CREATURES, bob: BOB });
    const alone = (await stack({ bob: BOB }, 'bob')).content;
    expect(told).toEqual([]);
    expect([...content.species.keys()].sort()).toEqual(['blob', 'flamby']);
    expect(content).toMatchObject({
      start: alone.start,
      goal: alone.goal,
      creaturesTab: undefined,
      rules: { teamSize: 3 },
      teams: [{ name: 'Bob' }],
    });
    expect([...content.maps.keys()]).toEqual(['town']);
    expect(records).toMatchObject({ player: undefined, trainers: [], wild: [] });
  });

  it('add none of the trainers of classique to a classic game', async () => {
    const bob = { ...on('base'), 'map.txt': '1 1 3', 'player.txt': PLAYER };
    const { content, records, told } = await stack({ top: on('bob, alice'), alice: CREATURES, bob });
    expect([content.start.name, records!.trainers, told]).toEqual(['Zoé', [], []]);
  });

  it('leave the classic map, with its trainers, for a door to lead to', async () => {
    const top = { ...on('alice, bob'), 'maps/town.txt': '[grid]\nXD\n[spot X]\n[door D]\nto = map 0 0' };
    const { content } = await stack({ top, alice: CREATURES, bob: BOB });
    expect(content.maps.get('map')!.things).toContainEqual(expect.objectContaining({ name: 'MichMich' }));
  });
});

describe('the classic game', () => {
  it('is played when no base is a game', async () => {
    const { content, told } = await stack({ top: on('bob, alice'), alice: CREATURES, bob: on('base') });
    expect([content.start.name, content.start.spot.map, told]).toEqual(['Sacha', 'map', []]);
  });

  it('wins like any other when it is named later', async () => {
    const { content, told } = await stack({ top: on('bob, classique'), bob: BOB });
    expect([content.start.name, content.start.spot.map]).toEqual(['Sacha', 'map']);
    expect(told).toEqual(['classique/map.txt:1:1 base-clash']);
  });

  it('is not left out in silence when a base has changed its creatures', async () => {
    const { told } = await stack({
      top: on('alice, bob'),
      alice: { 'wild.txt': 'Rat, 5, 12; Griffe, 3, 9, 15' },
      bob: BOB,
    });
    expect(told).toEqual(['bob/pack.txt:4:6 base-clash']);
  });
});

describe('of two whole games', () => {
  const packs = { alice: ALICE, bob: BOB };

  it('the later gives the whole start, and nothing of the other’s is mixed in', async () => {
    const { content, told, said } = await stack({ ...packs, top: on('alice, bob') });
    expect(content).toMatchObject({
      goal: 'everything',
      start: { spot: { map: 'town' }, money: 0, script: [], team: [], name: 'Lou' },
    });
    expect([...content.maps.keys()]).toEqual(['cave', 'town']);
    expect(told).toEqual(['bob/pack.txt:4:6 base-clash']);
    expect(said).toContain('"alice" (pack.txt:5) and "bob" each have their own start. "bob" wins');
  });

  it('the pack chooses one by starting on its map', async () => {
    const { content, told } = await stack({ ...packs, top: on('alice, bob', '[start]\nat = cave X') });
    expect(content).toMatchObject({ goal: 'ending', start: { money: 50, name: 'Zoé' } });
    expect(told).toEqual([]);
  });

  it('that choice holds for a pack built on it', async () => {
    const both = on('alice, bob', '[start]\nat = cave X');
    const top = { ...gameIn('attic'), ...on('both', '[start]\nat = attic X') };
    expect(await stack({ ...packs, both, top })).toMatchObject({
      content: { start: { money: 50 } },
      told: [],
    });
  });

  it('two copies do not clash', async () => {
    expect((await stack({ alice: ALICE, bob: ALICE, top: on('alice, bob') })).told).toEqual([]);
  });
});

describe('a game that only comes along under a pack of creatures', () => {
  const carol = gameIn('cave', '[rules]\nspeed order = yes', {
    'maps/town.txt': '[grid]\nC\n[spot C]',
    'maps/attic.txt': '[grid]\nAD\n[spot A]\n[door D]\nto = cave X',
    'moves.txt': '[Spark]\npower = 9',
    'quests.txt': '[Look]\ndone = has Potion',
  });
  const alice = { ...on('carol'), 'species.txt': '[Flamby]\ntypes = Fire\nmoves = Spark' };
  const open = (top: Files, more: Files = {}) =>
    stack({ carol, alice: { ...alice, ...more }, bob: BOB, top });

  it('gives its tables, and leaves its maps, quests and rules out', async () => {
    const { content, told } = await open(on('alice, bob'));
    expect(content.species.get('flamby')!.learns).toMatchObject([{ move: { name: 'Spark' } }]);
    expect([[...content.maps.keys()], content.quests, content.rules.speedOrder]).toEqual([
      ['town'],
      [],
      false,
    ]);
    expect(told).toEqual(['bob/pack.txt:4:6 base-clash']);
  });

  it.each([
    ['it is listed', on('carol, alice, bob'), {}],
    [
      'a door leads to one',
      { ...on('alice, bob'), 'maps/hall.txt': '[grid]\n.D\n[door D]\nto = attic A' },
      {},
    ],
    ['the creatures come with a map', on('alice, bob'), { 'maps/den.txt': '[grid]\n.' }],
  ])('keeps them if %s', async (_, top, more) => {
    expect([...(await open(top, more)).content.maps.keys()]).toContain('attic');
  });
});
