import type { Content } from '../content/Content';
import type { Stack, Stat } from '../content/tables';
import { copyOf, isStanding, type Creature } from '../creature/Creature';
import { at } from '../GameState';
import type { FighterScene, Side } from '../scenes';
import { traitsOf } from './traits';

/** A creature, with what holds of it only until the duel ends. */
export interface Fighter {
  readonly creature: Creature;
  readonly side: Side;
  readonly shifts: Record<Stat, number>;
  /** Maximum HP that exhaustion has taken for good. */
  exhausted: number;
  /** It has not acted since a status last blocked it. */
  stunned: boolean;
  fought: boolean;
}

/** As the duel has raised or lowered it, and as the creature's traits bend it. */
export function statOf({ creature, shifts }: Fighter, stat: Stat, content: Content): number {
  let value = creature[stat] + shifts[stat];
  for (const { modifiers } of traitsOf(creature, content))
    for (const { of, factor } of modifiers) if (of === stat) value = Math.round(value * factor);
  return value;
}

/** Says how many HP it really lost. */
export function loseHp({ creature }: Fighter, amount: number): number {
  const lost = Math.min(amount, creature.hp);
  creature.hp -= lost;
  return lost;
}

export function ceilingOf(fighter: Fighter): number {
  return Math.max(0, fighter.creature.maxHp - fighter.exhausted);
}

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
  ) {
    this.fighters = team.map((creature) => ({
      creature,
      side,
      shifts: { attack: 0, defence: 0, speed: 0 },
      exhausted: 0,
      stunned: false,
      fought: false,
    }));
    this.active = at(this.fighters, Math.max(0, this.firstStanding));
  }

  /** A rank in the team, or -1. */
  get firstStanding(): number {
    return this.team.findIndex(isStanding);
  }

  get member(): number {
    return this.fighters.indexOf(this.active);
  }

  scene(content: Content): FighterScene {
    const stat = (name: Stat): number => statOf(this.active, name, content);
    return {
      creature: copyOf(this.active.creature),
      member: this.member,
      stats: { attack: stat('attack'), defence: stat('defence'), speed: stat('speed') },
      standing: this.team.map(isStanding),
    };
  }
}
