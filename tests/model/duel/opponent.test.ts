import { describe, expect, it } from 'vitest';
import { berry, creature, duelOf, inflicts, pecker, PLAIN, power, range } from '../../support/duelOf';
import { playDuel, playerOfLevel } from '../../../src/model/analysis/playDuel';
import { arenaEncounter } from '../../../src/model/arena/Arena';
import { createCreature } from '../../../src/model/creature/createCreature';
import { pick, seededRandom } from '../../../src/model/Random';

it('plays any move with charges at the random level', () => {
  const own = pecker();
  duelOf(own, creature([range(1), range(2, 2, { charges: 0 }), range(3)]), { level: 'random' }).attack(0, 1);
  expect(own.hp).toBe(97);
});

it('plays the hardest blow at the greedy level, types counted', () => {
  const duel = duelOf(
    pecker({ types: ['water'] }),
    creature([power(60, { type: 'fire' }), power(30, { type: 'grass' })]),
  );
  duel.attack();
  expect(duel.events('attacked')[1].moveType).toBe('grass');
});

describe('the clever level', () => {
  const clever = { level: 'clever' };

  it('finishes a foe rather than heal', () => {
    const duel = duelOf(pecker({ hp: 5 }), creature([range(9)], { hp: 9 }), {
      ...clever,
      foeBag: [berry(50)],
    });
    duel.attack();
    expect(duel.outcome()).toBe('lost');
  });

  it('leaves a hopeless match for a good one', () => {
    const team = [
      creature([power(40, { type: 'fire' })], { types: ['fire'] }),
      creature([power(40, { type: 'grass' })], { types: ['grass'] }),
    ];
    const duel = duelOf(creature([power(40, { type: 'water' })], { types: ['water'] }), team, clever);
    duel.attack();
    expect(duel.events('sentOut')).toMatchObject([{ side: 'foe' }]);
  });

  it('replaces the player’s fallen creature with the best match, and a trainer’s with the next', () => {
    const ofType = (type: string, hp = 100) => creature([power(40, { type })], { types: [type], hp });
    const team = () => [ofType('normal', 1), ofType('fire'), ofType('grass')];
    const lost = duelOf(team(), ofType('water'));
    lost.attack();
    expect(lost.duel.suggest('clever', seededRandom(1))).toEqual({ type: 'switch', creature: 2 });
    const won = duelOf(ofType('water'), team(), clever);
    won.attack();
    expect(won.duel.scene().foe.member).toBe(1);
  });

  it('poisons once, when that is worth more than a blow', () => {
    const duel = duelOf(pecker(), creature([range(4), inflicts('poison', 5)]), clever);
    expect([0, 0].map(() => (duel.attack(), duel.events('statusGiven').length))).toEqual([1, 0]);
  });

  it('beats the random one in at least 75% of 2,000 duels between equal teams', () => {
    const random = seededRandom(2026);
    let wins = 0;
    for (let rank = 0; rank < 2000; rank++) {
      const specs = [0, 1, 2].map(() => pick(random, PLAIN.roster));
      const party = () => ({ team: specs.map((spec) => createCreature(spec, PLAIN)), bag: [] });
      // It plays second in half of them.
      const [first, second] = rank % 2 ? ['clever', 'random'] : ['random', 'clever'];
      const encounter = {
        ...arenaEncounter(pecker(), pecker(), ''),
        against: 'trainer',
        player: party(),
        foe: party(),
        level: second,
      };
      const { outcome } = playDuel(encounter, { content: PLAIN, random, player: playerOfLevel(first) });
      if ((outcome === 'won') === (first === 'clever')) wins++;
    }
    expect(wins).toBeGreaterThanOrEqual(1500);
  });
});
