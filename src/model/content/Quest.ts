import type { Condition } from './Condition';
import type { Place } from './Place';
import type { Text } from './Text';

export interface QuestTask {
  readonly text: Text;
  /** It is listed only while this holds. */
  readonly when: Condition;
  /** With none, it is done when its quest is. */
  readonly done?: Condition;
}

/** A section of `quests.txt`. It only reads the facts, so a save holds nothing for it. */
export interface Quest {
  readonly id: string;
  readonly name: Text;
  readonly about?: Text;
  readonly when: Condition;
  readonly done: Condition;
  readonly tasks: readonly QuestTask[];
  readonly place: Place;
}
