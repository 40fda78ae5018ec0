import type { Content } from '../content/Content';
import type { CreatureSpec, Move, Species, Stats } from '../content/tables';
import type { Creature, KnownMove } from './Creature';

/** The level at which stats are about their base, and that stands in where there is none. */
export const REFERENCE_LEVEL = 50;

const ORDINARY: Stats = { maxHp: 50, attack: 50, defence: 50, speed: 50 };

export function statsAt(base: Stats, level: number): Stats {
  const scaled = (value: number): number => Math.floor((value * level) / REFERENCE_LEVEL);
  return {
    maxHp: scaled(base.maxHp) + level + 10,
    attack: scaled(base.attack) + 5,
    defence: scaled(base.defence) + 5,
    speed: scaled(base.speed) + 5,
    specialAttack: base.specialAttack && scaled(base.specialAttack) + 5,
    specialDefence: base.specialDefence && scaled(base.specialDefence) + 5,
  };
}

export function statsOf({ maxHp, attack, defence, speed, specialAttack, specialDefence }: Stats): Stats {
  return { maxHp, attack, defence, speed, specialAttack, specialDefence };
}

export function know(move: Move): KnownMove {
  return { move, chargesLeft: move.charges };
}

export function createCreature(spec: CreatureSpec, content: Content): Creature {
  const species = content.species.get(spec.species);
  const level = spec.level ?? REFERENCE_LEVEL;
  const usual = statsAt(species?.base ?? ORDINARY, level);
  const maxHp = spec.stats?.maxHp ?? usual.maxHp;
  const moves = spec.moves ?? (species ? latestMoves(species, level, content.rules.movesKnown) : []);
  const follows = species && !spec.stats;
  return {
    species: spec.species,
    name: spec.name,
    speciesName: undefined,
    types: spec.types ?? species?.types ?? [],
    level: spec.level,
    experience: 0,
    growth: follows ? 'species' : 'own',
    hp: maxHp,
    maxHp,
    attack: spec.stats?.attack ?? usual.attack,
    defence: spec.stats?.defence ?? usual.defence,
    speed: spec.stats?.speed ?? usual.speed,
    specialAttack: follows ? usual.specialAttack : undefined,
    specialDefence: follows ? usual.specialDefence : undefined,
    moves: moves.map(know),
    status: undefined,
    held: spec.held,
    taughtUpTo: undefined,
  };
}

export function latestMoves(species: Species, level: number, most: number): readonly Move[] {
  const learnt = new Set(species.learns.filter((lesson) => lesson.level <= level).map(({ move }) => move));
  return [...learnt].slice(-most);
}
