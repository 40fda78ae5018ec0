import { describe, expect, it } from 'vitest';
import { duelIn } from '../../../support/duelIn';
import { ball } from '../../../support/duelOf';

/** The player's Blob knows `Test`, and the foe's takes 1 HP a turn. */
const using = (keys: string, files = {}, options = {}) =>
  duelIn({ 'moves.txt': `[Test]\n${keys}`, ...files }, 'Blob 50 (Test, Peck)', 'Blob 50', options);
const order = (duel) => duel.events('acting').map(({ side }) => side);
const HARE = { 'species.txt': '[Hare]\ntypes = Normal\nspeed = 99\nmoves = Peck' };

describe('priority', () => {
  const JAB = { 'moves.txt': '[Jab]\ndamage = 20\npriority = 1\n[Slow]\ndamage = 1\npriority = -1', ...HARE };

  it.each([
    ['outruns a faster foe', true, 'Blob 50 (Jab)', 'Hare 50', 'player'],
    ['lets the foe go first with no speed order', false, 'Blob 50', 'Blob 50 (Peck, Jab)', 'foe'],
    ['goes last when it is negative', false, 'Hare 50 (Slow)', 'Blob 50', 'foe'],
    ['leaves it to speed when both have the same', true, 'Blob 50 (Jab)', 'Hare 50 (Jab)', 'foe'],
  ])('%s', (_, speedOrder, own, other, first) => {
    const duel = duelIn(JAB, own, other, { rules: { speedOrder } });
    duel.attack();
    expect(order(duel)[0]).toBe(first);
  });

  it('does not outrun a switch', () => {
    const duel = duelIn(JAB, 'Blob 50, Blob 50', 'Blob 50 (Jab)');
    duel.play({ type: 'switch', creature: 1 });
    expect(duel.mine.map(({ hp }) => hp)).toEqual([110, 90]);
  });
});

describe('hits', () => {
  it('are an event each, as many as were drawn', () => {
    const duel = using('damage = 10\nhits = 2-5');
    duel.attack(0, 4);
    expect(duel.events('damaged').map(({ amount }) => amount)).toEqual([10, 10, 10, 10, 1]);
    expect(duel.events('hitsCounted')).toMatchObject([{ hits: 4 }]);
  });

  it('stop at a knockout', () => {
    const duel = using('damage = 60\nhits = 5');
    duel.attack();
    expect(duel.events('damaged')).toHaveLength(2);
  });

  it('are all in the forecast', () => {
    const { duel, own } = using('damage = 3-4\nhits = 2-5');
    expect(duel.prompt().forecast(own.moves[0].move)).toMatchObject({ min: 6, max: 20 });
  });
});

describe('recoil', () => {
  it('is a share of the damage dealt', () => {
    const duel = using('damage = 40\nrecoil = 25 %');
    duel.attack();
    expect(duel.own.hp).toBe(110 - 10 - 1);
  });

  it('counts only the HP that the foe had, and loses the duel if both fall', () => {
    const duel = using('damage = 999\nrecoil = 100 %');
    duel.attack();
    expect(duel.events('damaged').at(-1)).toMatchObject({ cause: 'recoil', amount: 110 });
    expect(duel.outcome()).toBe('lost');
  });

  it('is not undone by the healing of a move whose user it has knocked out', () => {
    const duel = using('damage = 20\nrecoil = 50 %\nheal = 50');
    duel.own.hp = 10;
    duel.attack();
    expect(duel.own.hp).toBe(0);
  });
});

it('drains a share of all its hits, up to the maximum', () => {
  const duel = using('damage = 15\nhits = 2\ndrain = 50 %');
  duel.own.hp = 90;
  const gains = [1, 2].map(() => (duel.attack(), duel.events('healed')[0].amount));
  expect(gains).toEqual([15, 6]);
});

describe('a special move', () => {
  const MAGE = {
    'species.txt': '[Mage]\ntypes = Normal\nspecial attack = 95\nspecial defence = 20\nmoves = Peck',
  };
  const damage = (keys: string, own: string, other: string) => {
    const duel = duelIn(
      { 'moves.txt': `[Test]\npower = 50\n${keys}`, ...MAGE },
      `${own} 50 (Test)`,
      `${other} 50`,
    );
    duel.attack();
    return duel.events('damaged')[0].amount;
  };

  it('goes by special attack and special defence', () => {
    // 50 × 100 / (25 × 2.4 + 1), and 50 × 55 / (55 × 2.4 + 1)
    expect([damage('special = yes', 'Mage', 'Mage'), damage('', 'Mage', 'Mage')]).toEqual([82, 21]);
  });

  it('takes attack and defence from a species that has neither', () => {
    expect(damage('special = yes', 'Blob', 'Blob')).toBe(21);
  });

  it('has stats of its own to raise and lower', () => {
    const duel = using('special attack = +10\nfoe special defence = -20 %');
    duel.attack();
    const { player, foe } = duel.duel.scene();
    expect([player.stats, foe.stats]).toMatchObject([
      { attack: 55, specialAttack: 65 },
      { defence: 55, specialDefence: 44 },
    ]);
  });
});

it('gives a status to its user, for as many of its next turns as it says', () => {
  const duel = using('self status = Growing\nturns = 2', { 'traits.txt': '[Growing]\non = turn\nheal = 10' });
  duel.own.hp = 50;
  const hp = [0, 1, 1, 1].map((move) => (duel.attack(move), duel.own.hp));
  expect(hp).toEqual([49, 58, 67, 66]);
});

it('changes all its stats or none, by their own chance', () => {
  const duel = using('attack = +5\nfoe speed = -5\nstat chance = 30 %');
  expect([30, 31].map((roll) => (duel.attack(0, roll), duel.events('statChanged').length))).toEqual([2, 0]);
});

describe('the weather', () => {
  const SKIES = { 'traits.txt': '[Grit]\non = turn\nloses = 10\n[Calm]\nlook = fog' };

  it('acts on both sides, for its turns', () => {
    const duel = using('weather = Grit\nturns = 2', SKIES);
    for (const move of [0, 1, 1]) duel.attack(move);
    // It came after the player's first half.
    expect([duel.own.hp, duel.other.hp]).toEqual([110 - 10 - 3, 110 - 20 - 2]);
  });

  it('is the map’s from the start, and again when another ends', () => {
    const duel = using('weather = Calm\nturns = 2', SKIES, { weather: 'grit' });
    const skies = [
      duel.duel.scene().weather,
      ...[0, 1].map((move) => (duel.attack(move), duel.duel.scene().weather)),
    ];
    expect(skies).toEqual([{ id: 'grit' }, { id: 'calm', turns: 1 }, { id: 'grit' }]);
  });
});

describe('a catch rate', () => {
  const meeting = (rate: string) =>
    duelIn(
      { 'species.txt': `[Shy]\ntypes = Normal\nmoves = Peck\ncatch rate = ${rate}` },
      'Blob 5',
      'Shy 5',
      {
        bag: [ball(40, 2)],
      },
    );
  const THROW = { type: 'throwBall', item: 0 } as const;

  it('multiplies the chance of a ball', () => {
    const duel = meeting('50 %');
    expect([21, 20].map((roll) => (duel.play(THROW, roll), duel.outcome()))).toEqual([undefined, 'caught']);
  });

  it('spares the ball when it is 0', () => {
    expect(meeting('0').duel.refusal(THROW)).toBe('uncatchable');
  });
});
