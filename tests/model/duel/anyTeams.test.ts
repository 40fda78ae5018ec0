import fc from 'fast-check';
import { expect, it } from 'vitest';
import { playDuel } from '../../../src/model/analysis/playDuel';
import { pick, seededRandom } from '../../../src/model/Random';
import { berry, creature, PLAIN } from '../../support/duelOf';
import { classicPack } from '../../support/packs';

const number = (min: number) => fc.oneof(fc.integer({ min, max: 120 }), fc.constantFrom(min, 99_999));
const type = fc.constantFrom(...PLAIN.types.keys());
const amount = (min: number) => fc.record({ value: fc.integer({ min, max: 200 }), percent: fc.boolean() });
const effect = fc.oneof(
  fc.tuple(number(0), number(0)).map(([min, more]) => ({ type: 'rangeDamage', min, max: min + more })),
  number(0).map((power) => ({ type: 'powerDamage', power })),
  fc.record({
    type: fc.constant('status'),
    status: fc.constantFrom(...PLAIN.statuses.keys()),
    turns: number(1),
    chance: fc.constantFrom(30, 100),
  }),
  fc.record({
    type: fc.constant('stat'),
    target: fc.constantFrom('self', 'foe'),
    stat: fc.constantFrom('attack', 'defence', 'speed'),
    by: amount(-200),
  }),
  fc.record({ type: fc.constant('heal'), amount: amount(1) }),
);
const move = fc.record({
  name: fc.constant('Move'),
  type: fc.option(type, { nil: undefined }),
  charges: fc.option(fc.nat(5), { nil: undefined }),
  accuracy: fc.integer({ min: 1, max: 100 }),
  effects: fc.array(effect, { minLength: 1, maxLength: 3 }),
});
const stats = fc.record({
  maxHp: number(1),
  attack: number(0),
  defence: number(0),
  speed: number(0),
  types: fc.uniqueArray(type, { maxLength: 2 }),
});
const party = fc.record({
  team: fc.array(
    fc.tuple(fc.array(move, { maxLength: 4 }), stats).map(([moves, rest]) => creature(moves, rest)),
    { minLength: 1, maxLength: 3 },
  ),
  bag: fc.nat(3).map((count) => (count ? [berry(50, count)] : [])),
});
const RULES = 'speed order = yes\naccuracy = yes\ncritical chance = 10 %\nsame type factor = 1.5';
const packs = [
  PLAIN,
  classicPack('@.', { 'pack.txt': `[rules]\n${RULES}\ndamage = (power - 60) * attack / defence` }).content,
];

it('ends the duel of any two teams, with no negative, fractional or infinite number', () => {
  const duels = fc.property(
    party,
    party,
    fc.constantFrom('random', 'greedy', 'clever'),
    fc.constantFrom(...packs),
    fc.nat(),
    (player, foe, level, content, seed) => {
      const wrong = [];
      const watch = ({ event, scene }) => {
        for (const {
          creature: { hp, maxHp, moves, status },
          stats: now,
        } of [scene.player, scene.foe]) {
          const figures = [
            hp,
            maxHp - hp,
            ...Object.values(now),
            event.amount ?? 0,
            status?.turns ?? 0,
            ...moves.map(({ chargesLeft }) => chargesLeft ?? 0),
          ];
          wrong.push(...figures.filter((figure) => !Number.isSafeInteger(figure) || figure < 0));
        }
      };
      const anything = (duel, random) =>
        pick(
          random,
          duel.actions().filter((action) => !duel.refusal(action)),
        );
      const encounter = { against: 'trainer', setting: 'meadow', heroName: '', player, foe, level, prize: 0 };
      const { turns } = playDuel(encounter, { content, random: seededRandom(seed), player: anything, watch });
      expect(wrong).toEqual([]);
      expect(turns).toBeLessThan(200);
    },
  );
  fc.assert(duels, { seed: 3, numRuns: 400 });
});
