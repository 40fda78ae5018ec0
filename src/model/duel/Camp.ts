import type { Stack, Stat } from '../content/tables';
import { copyOf, isStanding, type Creature } from '../creature/Creature';
import { at } from '../GameState';
import type { FighterScene, Side } from '../scenes';
import { fighterOf, type Field, type Fighter } from './Fighter';
import { statOf } from './traits';

/** One side of a duel. */
export class Camp {
  readonly fighters: readonly Fighter[];
  active: Fighter;
  /** Its active creature came in on its last turn. */
  justSwitched = false;

  constructor(
    readonly side: Side,
    readonly team: readonly Creature[],
    readonly bag: Stack[],
    field: Field,
  ) {
    this.fighters = team.map((creature) => fighterOf(creature, side, field));
    this.active = at(this.fighters, Math.max(0, this.firstStanding));
  }

  /** A rank in the team, or -1. */
  get firstStanding(): number {
    return this.team.findIndex(isStanding);
  }

  get member(): number {
    return this.fighters.indexOf(this.active);
  }

  scene(foe: Fighter): FighterScene {
    const { creature, ability } = this.active;
    const stat = (name: Stat): number => statOf(this.active, name, foe);
    return {
      creature: copyOf(creature),
      member: this.member,
      stats: {
        attack: stat('attack'),
        defence: stat('defence'),
        speed: stat('speed'),
        specialAttack: stat('specialAttack'),
        specialDefence: stat('specialDefence'),
      },
      standing: this.team.map(isStanding),
      ability: ability?.id,
    };
  }
}
