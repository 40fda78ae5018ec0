import { describe, expect, it } from 'vitest';
import { createCreature } from '../../../../src/model/creature/createCreature';
import { setStatus } from '../../../../src/model/duel/Fighter';
import { duelIn } from '../../../support/duelIn';
import { duelOf } from '../../../support/duelOf';

const MOVES = `[Flame]\ntype = Fire\ndamage = 10\n[Beam]\ntype = Water\npower = 50\nspecial = yes
[Slam]\ntype = Normal\npower = 50\n[Crush]\ndamage = 500\n[Dive]\ndamage = 20\nrecoil = 50 %
[Sting]\nstatus = Poison\n[Venom]\ntype = Poison\ndamage = 10\n[Glare]\nfoe attack = -10\n[Twice]\ndamage = 10\nhits = 2`;

/** `Able` has the trait as its ability, and `Charm` gives it to its holder. */
function withTrait(rules: string, own = 'Able 50 (Tap)', other = 'Blob 50 (Tap)', options = {}) {
  const files = {
    'traits.txt': `[Test]\n${rules}`,
    'species.txt': '[Able]\ntypes = Fire\nability = Test\nmoves = Peck',
    'items.txt': '[Charm]\nuse = hold\ntrait = Test',
    'moves.txt': MOVES,
  };
  return duelIn(files, own, other, options);
}

function afterATurn(...setting: Parameters<typeof withTrait>) {
  const duel = withTrait(...setting);
  duel.attack();
  return duel;
}

const hp = ({ own, other }) => [own.hp, other.hp];
const SWITCH = { type: 'switch', creature: 1 } as const;

describe('the moment', () => {
  it('coming in is at the start, and after each switch', () => {
    const duel = withTrait('on = coming in\nfoe loses = 7', 'Able 50, Able 50');
    expect(duel.other.hp).toBe(103);
    duel.play(SWITCH);
    expect(duel.other.hp).toBe(96);
  });

  it('coming in waits for someone to face', () => {
    const duel = withTrait('on = coming in\nfoe loses = 7', 'Blob 50 (Dive), Blob 50', 'Blob 1, Able 50');
    duel.own.hp = 1;
    duel.attack();
    duel.play(SWITCH);
    expect(duel.mine.map((one) => one.hp)).toEqual([0, 103]);
  });

  it('coming in can end a duel before its first turn', () => {
    expect(withTrait('on = coming in\nfoe loses = 100 %').outcome()).toBe('won');
  });

  it('turn is before its bearer acts', () => {
    expect(hp(afterATurn('on = turn\nloses = 100 %'))).toEqual([0, 110]);
  });

  it('hitting and being hit come with each hit', () => {
    expect(hp(afterATurn('on = hitting\nfoe loses = 3', 'Able 50 (Twice)'))).toEqual([100, 84]);
    expect(hp(afterATurn('on = being hit\nfoe loses = 3', 'Able 50', 'Blob 50 (Twice)'))).toEqual([90, 103]);
  });

  it('immunity follows a move that was turned away', () => {
    const duel = withTrait('immune to = Fire\non = immunity\nheal = 20', 'Able 50', 'Blob 50 (Flame)', {
      level: 'random',
    });
    duel.own.hp = 50;
    duel.attack(0, 0);
    expect(duel.own.hp).toBe(70);
  });

  it('status follows one that is given', () => {
    const duel = afterATurn('on = status\ncure = yes', 'Able 50', 'Blob 50 (Sting)');
    expect(duel.events('statusEnded')).toMatchObject([{ status: 'poison', trait: { kind: 'ability' } }]);
  });

  it('knockout is the foe’s', () => {
    const duel = afterATurn('on = knockout\nattack = +10', 'Able 50 (Crush)', 'Blob 50, Blob 50');
    expect(duel.duel.scene().player.stats.attack).toBe(65);
  });

  it('fainting reaches the foe', () => {
    const duel = afterATurn('on = fainting\nfoe loses = 30', 'Able 50, Blob 50', 'Blob 50 (Crush)');
    expect(hp(duel)).toEqual([0, 79]);
  });

  it('leaving is before a switch', () => {
    const duel = withTrait('on = leaving\nheal = 30', 'Able 50, Blob 50');
    duel.own.hp = 50;
    duel.play(SWITCH);
    expect(duel.own.hp).toBe(80);
  });
});

describe('a reaction', () => {
  it('has a chance for the whole rule, or for its status alone', () => {
    const whole = withTrait('on = turn\nchance = 30 %\nfoe loses = 5');
    for (const roll of [30, 31]) whole.attack(0, roll);
    const part = withTrait('on = turn\nchance = 30 %\nfoe loses = 5\nstatus = Paralysis');
    part.attack(0, 31);
    expect([whole.other.hp, part.other.hp, part.other.status]).toEqual([85, 95, undefined]);
  });

  it('strikes with a type of its own', () => {
    const duel = afterATurn('on = turn\npower = 50\ntype = Fighting');
    // 50 × 55 / 133 × 2
    expect(duel.events('damaged')[0]).toMatchObject({ amount: 41, cause: 'trait', trait: { name: 'Test' } });
  });

  it('drains what it takes', () => {
    const duel = withTrait('on = turn\nfoe loses = 8\ndrains = yes');
    duel.own.hp = 50;
    duel.attack();
    expect(hp(duel)).toEqual([48, 92]);
  });

  it('calls the weather', () => {
    expect(withTrait('on = coming in\nweather = Rain').duel.scene().weather).toEqual({
      id: 'rain',
      turns: 5,
    });
  });
});

describe('a factor', () => {
  it.each([
    ['damage factor = 1.5', 'Tap', 'Tap', [100, 95]],
    ['damage taken factor = 0.5', 'Tap', 'Tap', [105, 100]],
    ['damage taken factor = 0', 'Tap', 'Tap', [110, 100]],
    // 50 × 110 / 133 is 41, 50 × 55 / 265 is 10, and 50 × 55 / 133 is 21.
    ['attack factor = 2', 'Slam', 'Peck', [109, 69]],
    ['defence factor = 2', 'Peck', 'Slam', [100, 109]],
    ['special attack factor = 2', 'Beam', 'Peck', [109, 69]],
    ['special attack factor = 2', 'Slam', 'Peck', [109, 89]],
    ['special defence factor = 2', 'Peck', 'Beam', [89, 109]],
  ])('%s bends %s and %s', (rule, own, other, left) => {
    expect(hp(afterATurn(rule, `Able 50 (${own})`, `Blob 50 (${other})`, { level: 'random' }))).toEqual(left);
  });

  it('is in the hit under its trait’s name, or its item’s', () => {
    const duel = afterATurn('damage factor = 2\nattack factor = 1.2', 'Able 50 (Slam) holding Charm');
    const { factors, source, total } = duel.events('damaged')[0].hit;
    const names = (list) => list.map(({ trait }) => `${trait.kind} ${trait.name}`);
    expect([names(factors), names(source.statFactors)]).toEqual(
      Array(2).fill(['ability Test', 'item Charm']),
    );
    // 55 × 1.44 is 79, and 50 × 79 / 133 × 4 is 118.8.
    expect(total).toBe(119);
  });

  it.each(['speed factor = 2', 'priority = 1'])('%s is said when it changes the order', (rule) => {
    const options = { rules: { speedOrder: true } };
    const duel = afterATurn(rule, 'Blob 50', 'Able 40', options);
    expect([duel.events('acting')[0].side, duel.events('reordered')]).toMatchObject([
      'foe',
      [{ side: 'foe', isFirst: true }],
    ]);
    expect(afterATurn(rule, 'Able 50', 'Blob 40', options).events('reordered')).toEqual([]);
  });
});

describe('an immunity', () => {
  const against = (list: string, move: string) => {
    const duel = withTrait(`immune to = ${list}`, 'Able 50', `Blob 50 (${move}, Peck)`, { level: 'random' });
    duel.attack(0, 0);
    return duel.events('guarded').map(({ against }) => against);
  };

  it.each([
    ['Fire', 'Flame', ['type']],
    ['Fire', 'Tap', []],
    ['Poison', 'Venom', ['type']],
    ['Poison', 'Sting', ['status']],
    ['type Poison', 'Sting', []],
    ['status Poison', 'Venom', []],
    ['Water, stat drops', 'Glare', ['statDrop']],
  ])('to %s meets %s', (list, move, guards) => {
    expect(against(list, move)).toEqual(guards);
  });

  it('to recoil spares its bearer', () => {
    expect(hp(afterATurn('immune to = recoil', 'Able 50 (Dive)'))).toEqual([100, 90]);
  });

  it('to a weather keeps it off, and is said once', () => {
    const duel = withTrait('immune to = Grit\n[Grit]\non = turn\nloses = 5', 'Able 50', 'Blob 50', {
      weather: 'grit',
    });
    const said = [1, 2].map(() => (duel.attack(), duel.events('guarded').length));
    expect([said, hp(duel)]).toEqual([
      [1, 0],
      [108, 98],
    ]);
  });

  it('is foreseen, and brings the last resort', () => {
    const duel = withTrait('immune to = Fire', 'Blob 50 (Flame)', 'Able 50');
    expect(duel.duel.prompt().forecast(duel.own.moves[0].move)).toMatchObject({ max: 0, typeFactor: 0 });
    expect(duel.allowed()).toContainEqual({ type: 'lastResort' });
  });
});

it('endures with 1 HP, while its condition holds', () => {
  const duel = withTrait('when = hp is full\nendures = yes', 'Able 50', 'Blob 50 (Crush)');
  expect([1, 2].map(() => (duel.attack(), duel.own.hp))).toEqual([1, 0]);
});

describe('when', () => {
  it.each([
    ['hp below 50 %', 'Tap', false],
    ['hp below 50,5 %', 'Tap', true],
    ['hp above 54', 'Tap', true],
    ['hp is full', 'Tap', false],
    ['foe hp is full', 'Tap', true],
    ['type is Fire', 'Tap', true],
    ['foe type is Fire', 'Tap', false],
    ['type is not Water or Fire', 'Tap', false],
    ['type is not Water or Ice', 'Tap', true],
    ['status is Poison', 'Tap', true],
    ['status is Burn', 'Tap', false],
    ['status is any', 'Tap', true],
    ['foe status is none', 'Tap', true],
    ['first turn', 'Tap', true],
    ['not first turn', 'Tap', false],
    ['weather is Rain', 'Tap', true],
    ['weather is none', 'Tap', false],
    ['move is Fire', 'Flame', true],
    ['move is Grass or Water', 'Beam', true],
    ['move is Fire', 'Beam', false],
    ['move is special', 'Beam', true],
    ['move is physical', 'Beam', false],
    ['move is effective', 'Beam', false],
    ['power above 49', 'Slam', true],
    ['power below 50', 'Slam', false],
    ['type is Fire, move is Fire', 'Tap', false],
    ['type is Fire or hp is full and move is Fire', 'Tap', true],
    ['type is Fire or hp is full, move is Fire', 'Tap', false],
    ["pv adverses sont pleins et attaque n'est pas Feu", 'Tap', true],
  ])('%s, with %s, is %s', (when, move, isTrue) => {
    const duel = withTrait(`when = ${when}\ndamage factor = 2`, `Able 50 (${move})`, 'Blob 50', {
      weather: 'rain',
    });
    duel.own.hp = 60;
    setStatus(duel.duel.fight.player.own.active, { id: 'poison', turns: 3 });
    duel.attack();
    const { factors } = duel.events('damaged').find(({ cause }) => cause === 'move').hit;
    expect(factors.some(({ cause }) => cause === 'ability')).toBe(isTrue);
  });

  it('sees that a move is effective against its bearer', () => {
    // 50 × 55 / 133 × 2 × 0.5
    expect(
      afterATurn('when = move is effective\ndamage taken factor = 0.5', 'Able 50', 'Blob 50 (Beam)').own.hp,
    ).toBe(89);
  });

  it('is the first turn again after a switch', () => {
    const duel = withTrait('when = first turn\ndamage factor = 2', 'Able 50 (Tap), Able 50 (Tap)');
    for (const action of [
      { type: 'attack', move: 0 },
      { type: 'attack', move: 0 },
      SWITCH,
      { type: 'attack', move: 0 },
    ])
      duel.play(action);
    expect(duel.other.hp).toBe(110 - 20 - 10 - 20);
  });
});

describe('used up', () => {
  it('takes an item for good, only once it has served', () => {
    const duel = withTrait('on = turn\nheal = 5\nused up = yes', 'Blob 50 holding Charm');
    expect([1, 2, 3].map(() => (duel.attack(), `${duel.own.hp} ${duel.own.held?.id}`))).toEqual([
      '100 charm',
      '95 undefined',
      '85 undefined',
    ]);
  });

  it('spends an ability until the next duel', () => {
    const duel = withTrait('damage factor = 2\nused up = yes', 'Able 50 (Twice)');
    duel.attack();
    expect(duel.duel.scene().player.ability).toBeUndefined();
    const next = duelOf(duel.own, duel.other, { content: duel.content });
    next.attack();
    expect(duel.other.hp).toBe(110 - 30 - 30);
  });

  it('serves once, even when its own blow comes back to it', () => {
    const duel = afterATurn('on = being hit\ndamage = 5\nused up = yes', 'Able 50 (Tap)', 'Able 50');
    expect([hp(duel), duel.events('usedUp').length]).toEqual([[104, 95], 2]);
  });
});

it('has several rules, each under its own heading', () => {
  const rules = 'damage factor = 2\non = turn\nfoe loses = 1\nwhen = hp is full\non = turn\nfoe loses = 4';
  const duel = withTrait(rules);
  expect([1, 2].map(() => (duel.attack(), duel.other.hp))).toEqual([85, 64]);
});

it('gives a status the same keys', () => {
  const files = {
    'statuses.txt':
      '[Soaked]\ndamage = 2\nwhen = move is Normal\ndamage taken factor = 3\non = being hit\nspeed = -5',
    'moves.txt': '[Soak]\nstatus = Soaked\n[Shove]\ntype = Normal\ndamage = 10',
  };
  const duel = duelIn(files, 'Blob 50 (Soak, Shove)', 'Blob 50');
  for (const move of [0, 1]) duel.attack(move);
  expect([duel.other.hp, duel.duel.scene().foe.stats.speed]).toEqual([110 - 2 - 30 - 2, 50]);
});

it('gives no ability to a creature whose numbers are its own, as the arena’s are', () => {
  const { content, other } = withTrait('damage factor = 2');
  const spec = { species: 'able', name: 'Able', stats: { maxHp: 50 }, moves: [content.moves.get('tap')] };
  duelOf(createCreature(spec, content), other, { content }).attack();
  expect(other.hp).toBe(100);
});

it('gives a quick opponent the speed that depends on its move', () => {
  const options = { rules: { speedOrder: true } };
  const duel = afterATurn('when = move is Fire\nspeed factor = 2', 'Blob 50', 'Able 40 (Flame)', options);
  expect(duel.events('acting')[0].side).toBe('foe');
});
