// A new creature, which can be played as it is: of a type that has a move, with numbers like those of the pack's
// others, and with moves of its own types that grow stronger with its level.
import type { Content } from '../../content/Content';
import { meanStrength, strengthOf } from '../../content/moveStrength';
import type { Species, TypeId } from '../../content/tables';
import { toId } from '../../content/Text';
import { pick, roll, type Random } from '../../Random';
import { BASE_STATS, HIGHEST_STAT, learnsFrom, totalOf, wholeAnatomy, type Lesson } from './Tweak';

const ORDINARY_STAT = 50;
/** In per cent of the usual figure. */
const SPREAD = [80, 120] as const;
const STAT_STEP = 5;
const PLAIN_TYPE = 'normal';
/** For each line of moves, the levels at which it learns them, from the weakest. */
const LEVELS = { plain: [1, 15], first: [1, 10, 22], second: [6, 28] } as const;

/** The ids of a type's moves that do damage, from the weakest. A power and a range cannot be compared. */
function ladderOf(type: TypeId | undefined, { moves, rules }: Content): readonly string[] {
  const all = [...moves].filter(
    ([, move]) =>
      (!type || (move.type ?? PLAIN_TYPE) === type) && meanStrength(move) > 0 && move !== rules.lastResort,
  );
  const withPower = all.filter(([, { effects }]) => effects.some((effect) => strengthOf(effect)?.isPower));
  return (withPower.length > 0 ? withPower : all)
    .sort(([, one], [, other]) => meanStrength(one) - meanStrength(other))
    .map(([id]) => id);
}

export function suggestLessons(
  [first, second]: readonly TypeId[],
  content: Content,
  random: Random,
): readonly Lesson[] {
  const lessons = new Map<string, number>();
  const learn = (type: TypeId | undefined, levels: readonly number[]): void => {
    const ladder = ladderOf(type, content);
    levels.forEach((level, band) => {
      const [from, to] = [band, band + 1].map((edge) => Math.floor((edge * ladder.length) / levels.length));
      const move = ladder[roll(random, from ?? 0, Math.max(from ?? 0, (to ?? 0) - 1))];
      if (move !== undefined && !lessons.has(move)) lessons.set(move, level);
    });
  };
  learn(first, LEVELS.first);
  if (second !== undefined) learn(second, LEVELS.second);
  learn(PLAIN_TYPE, LEVELS.plain);
  if (![...lessons.values()].includes(1)) learn(undefined, LEVELS.first);
  const all = [...lessons].map(([move, level]) => ({ move, level }));
  return all.sort((one, other) => one.level - other.level);
}

export function inventSpecies(name: string, content: Content, random: Random): Species {
  const armed = [...content.types.keys()].filter((type) => ladderOf(type, content).length > 0);
  const types = [pick(random, armed.length > 0 ? armed : [...content.types.keys()])];
  const totals = [...content.species.values()]
    .map(({ base }) => totalOf(base))
    .sort((one, other) => one - other);
  const median = totals[totals.length >> 1];
  const usual = median === undefined ? ORDINARY_STAT : median / BASE_STATS.length;
  const stat = (): number => {
    const steps = Math.round((usual * roll(random, ...SPREAD)) / 100 / STAT_STEP);
    return Math.min(HIGHEST_STAT, Math.max(1, steps) * STAT_STEP);
  };
  const id = toId(name);
  return {
    id,
    name,
    types,
    anatomy: wholeAnatomy({ id, types }, content),
    base: { maxHp: stat(), attack: stat(), defence: stat(), speed: stat() },
    learns: learnsFrom(suggestLessons(types, content, random), content),
  };
}
