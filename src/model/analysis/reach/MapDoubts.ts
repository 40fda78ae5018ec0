import { ALWAYS, type Condition } from '../../content/Condition';
import type { GameMap } from '../../content/GameMap';
import { allConditions } from '../../content/scripts';

interface Judge {
  /** It grows whenever an answer may change. */
  readonly count: number;
  mayHold(condition: Condition): boolean;
  mayFail(condition: Condition): boolean;
}

/** How the conditions of one map may come out. What is possible stays so, and need not be asked about again. */
export class MapDoubts {
  private neverTrue: readonly Condition[];
  private neverFalse: readonly Condition[];
  private facts = -1;

  constructor(
    map: GameMap,
    private readonly possibilities: Judge,
  ) {
    const terrains = {
      grounds: map.terrains.grounds.filter((_, rank) => map.grounds.includes(rank)),
      props: map.terrains.props.filter((_, rank) => map.props.includes(rank)),
    };
    const alone = { maps: new Map([[map.id, map]]), terrains, start: { script: [] } };
    this.neverTrue = this.neverFalse = allConditions(alone).filter((one) => one !== ALWAYS);
  }

  /** It falls whenever one of them may come out a new way. */
  get size(): number {
    const { possibilities } = this;
    if (this.facts !== possibilities.count) {
      this.facts = possibilities.count;
      this.neverTrue = this.neverTrue.filter((one) => !possibilities.mayHold(one));
      this.neverFalse = this.neverFalse.filter((one) => !possibilities.mayFail(one));
    }
    return this.neverTrue.length + this.neverFalse.length;
  }
}
