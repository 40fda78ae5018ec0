import type { OpponentLevel, Stack } from '../content/tables';
import type { Setting } from '../content/terrain';
import type { Creature } from '../creature/Creature';
import type { DuelScene } from '../scenes';

/** The duel changes these creatures and this bag in place. */
export interface Party {
  readonly team: readonly Creature[];
  readonly bag: Stack[];
}

/** Who meets whom. What is allowed follows from `against`. */
export interface Encounter {
  readonly against: DuelScene['against'];
  readonly setting: Setting;
  readonly surroundings?: DuelScene['surroundings'];
  readonly heroName: string;
  readonly player: Party;
  readonly foe: Party;
  /** With none, the foe is a person too. */
  readonly level?: OpponentLevel;
  /** The id of the trait that it begins under. */
  readonly weather?: string;
  readonly rivalName?: string;
  readonly trainer?: DuelScene['trainer'];
  readonly score?: DuelScene['score'];
  readonly prize: number;
  readonly givesExperience: boolean;
  /** The player's creatures that faint cannot be woken. */
  readonly isFinal?: boolean;
}
