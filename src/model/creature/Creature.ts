import type { Item, Move, Stat, Stats, StatusId, TypeId } from '../content/tables';
import type { Text } from '../content/Text';

export interface KnownMove {
  move: Move;
  /** Unlimited when absent. */
  chargesLeft?: number;
}

/** Held by value, so that a save opens whole whatever became of its pack. */
export interface Creature {
  species: string;
  name: Text;
  /** Present once a script has given it a `name` of its own. */
  speciesName?: Text;
  types: readonly TypeId[];
  /** Absent in the arena. */
  level?: number;
  /** Gathered towards the next level. */
  experience: number;
  /** Whether its stats follow its species, or started from numbers written in a file. */
  growth: 'species' | 'own';
  hp: number;
  maxHp: number;
  attack: number;
  defence: number;
  speed: number;
  specialAttack?: number;
  specialDefence?: number;
  moves: KnownMove[];
  status?: { readonly id: StatusId; readonly turns: number };
  held?: Item;
  /** Its level when its species left the pack. The moves of the levels since are owed to it. */
  taughtUpTo?: number;
}

/** Enough to name a creature and find its pictures. */
export type CreatureLook = Readonly<Pick<Creature, 'species' | 'name' | 'types' | 'speciesName'>>;

export function lookOf({ species, name, types, speciesName }: CreatureLook): CreatureLook {
  return speciesName === undefined ? { species, name, types } : { species, name, types, speciesName };
}

/** Field by field, since the expert copies thousands a second and a spread takes several times as long. */
export function copyOf(creature: Creature): Creature {
  return {
    species: creature.species,
    name: creature.name,
    speciesName: creature.speciesName,
    types: creature.types,
    level: creature.level,
    experience: creature.experience,
    growth: creature.growth,
    hp: creature.hp,
    maxHp: creature.maxHp,
    attack: creature.attack,
    defence: creature.defence,
    speed: creature.speed,
    specialAttack: creature.specialAttack,
    specialDefence: creature.specialDefence,
    moves: creature.moves.map(({ move, chargesLeft }) => ({ move, chargesLeft })),
    status: creature.status,
    held: creature.held,
    taughtUpTo: creature.taughtUpTo,
  } satisfies Record<keyof Creature, unknown>;
}

export function baseStat(stats: Stats, stat: Stat): number {
  switch (stat) {
    case 'attack':
      return stats.attack;
    case 'defence':
      return stats.defence;
    case 'speed':
      return stats.speed;
    case 'specialAttack':
      return stats.specialAttack ?? stats.attack;
    case 'specialDefence':
      return stats.specialDefence ?? stats.defence;
  }
}

export function isStanding(creature: Pick<Creature, 'hp'>): boolean {
  return creature.hp > 0;
}

export function refill(creature: Creature): void {
  for (const known of creature.moves) known.chargesLeft = known.move.charges;
}

export function restore(creature: Creature): void {
  creature.hp = creature.maxHp;
  creature.status = undefined;
  refill(creature);
}
