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
  const all = [...lineups.player.team, ...lineups.foe.team];
  const highest = all.reduce((level, creature) => Math.max(level, levelOf(creature)), 0);
  const level = evensLevels ? Math.min(TOP_LEVEL, highest) : 0;
  const names = bySide(
    (side) =>
      inLanguage(lineups[side].name, language).trim() ||
      `${inLanguage(NAMELESS, language)} ${numberOf(side)}`,
  );
  const areAlike = toId(names.player) === toId(names.foe);
  return bySide((side) => ({
    name: areAlike ? `${names[side]} ${numberOf(side)}` : names[side],
    team: lineups[side].team.map((creature) => raisedTo(level, creature, content)),
    bag: bringsBags ? lineups[side].bag.filter(({ item, count }) => count > 0 && isRemedy(item)) : [],
  }));
}

/**
 * Levels are evened upwards, as the game has a rule for growing and none for shrinking: numbers from a classic file
 * grow by it too. A creature with no level counts as being at the reference level. None learns a move or evolves.
 */
function raisedTo(level: number, original: Readonly<Creature>, content: Content): Creature {
  const creature = copyOf(original);
  while (levelOf(creature) < level) levelUp(creature, content);
  return { ...creature, experience: 0 };
}
