import type { Content } from '../content/Content';
import { inLanguage, toId, type Language, type Text } from '../content/Text';
import { isRemedy } from '../creature/care';
import { copyOf, type Creature } from '../creature/Creature';
import { levelOf, levelUp, TOP_LEVEL } from '../creature/levels';
import type { Lineup } from './lineups';
import { bySide, numberOf, type BySide, type Contender } from './Match';

export interface MatchTerms {
  readonly evensLevels: boolean;
  readonly bringsBags: boolean;
}

const NAMELESS: Text = { en: 'Player', fr: 'Joueur' };

/** The two teams as they will fight, under names that differ. */
export function contendersOf(
  lineups: BySide<Lineup>,
  { evensLevels, bringsBags }: MatchTerms,
  content: Content,
  language: Language,
): BySide<Contender> {
  const levels = evenLevels(evensLevels ? [...lineups.player.team, ...lineups.foe.team] : []);
  const names = bySide(
    (side) =>
      inLanguage(lineups[side].name, language).trim() ||
      `${inLanguage(NAMELESS, language)} ${numberOf(side)}`,
  );
  const areAlike = toId(names.player) === toId(names.foe);
  return bySide((side) => ({
    name: areAlike ? `${names[side]} ${numberOf(side)}` : names[side],
    team: lineups[side].team.map((creature) => raisedTo(levels[creature.growth], creature, content)),
    bag: bringsBags ? lineups[side].bag.filter(({ item, count }) => count > 0 && isRemedy(item)) : [],
  }));
}

/**
 * Levels are evened upwards, as the game has a rule for growing and none for shrinking. The arena's creatures have no
 * level. Their numbers are those of a species at the reference level, but have no bearing on a classic file's.
 */
function evenLevels(all: readonly Readonly<Creature>[]): Readonly<Record<Creature['growth'], number>> {
  const highest = (levels: readonly number[]): number =>
    Math.min(
      TOP_LEVEL,
      levels.reduce((most, level) => Math.max(most, level), 0),
    );
  return { species: highest(all.map(levelOf)), own: highest(all.map(({ level }) => level ?? 0)) };
}

/** It learns no move, and does not evolve. */
function raisedTo(level: number, original: Readonly<Creature>, content: Content): Creature {
  const creature = copyOf(original);
  while (levelOf(creature) < level) levelUp(creature, content);
  return { ...creature, experience: 0 };
}
