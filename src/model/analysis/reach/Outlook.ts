import { ALWAYS, type Condition } from '../../content/Condition';
import type { GameMap } from '../../content/GameMap';
import { allConditions } from '../../content/scripts';
import type { Possibilities } from './Possibilities';

/** How the conditions of one map may come out. What is possible stays so, and need not be asked about again. */
export class Outlook {
  private neverTrue: readonly Condition[];
  private neverFalse: readonly Condition[];
  private facts = -1;

  constructor(
    map: GameMap,
    private readonly possibilities: Possibilities,
  ) {
    const alone = { maps: new Map([[map.id, map]]), terrains: map.terrains, start: { script: [] } };
    this.neverTrue = this.neverFalse = allConditions(alone).filter((one) => one !== ALWAYS);
  }

  /** It falls whenever one of them may come out a new way. */
  get doubts(): number {
    const { possibilities } = this;
    if (this.facts !== possibilities.count) {
      this.facts = possibilities.count;
      this.neverTrue = this.neverTrue.filter((one) => !possibilities.mayHold(one));
      this.neverFalse = this.neverFalse.filter((one) => !possibilities.mayFail(one));
    }
    return this.neverTrue.length + this.neverFalse.length;
  }
}
