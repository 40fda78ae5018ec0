import type { Content } from '../content/Content';
import type { MoveEffect, Species, Stats } from '../content/tables';
import type { Trait } from '../content/Trait';
import { REFERENCE_LEVEL, statsAt } from './createCreature';
import type { Creature } from './Creature';

export const TOP_LEVEL = 100;
const OWN_GROWTH_PERCENT = 4;
/** Past `slow growth`. */
const LEVELS_TO_HALVE = 5;
const TRAINER_EXPERIENCE_FACTOR = 1.5;

export function levelOf(creature: Pick<Creature, 'level'>): number {
  return creature.level ?? REFERENCE_LEVEL;
}

/** What the whole of its level costs. */
export function experienceToNext(creature: Pick<Creature, 'level'>): number {
  return 20 + 10 * levelOf(creature);
}

/** How much of its level's cost it has gathered, from 0 to 1. */
export function experienceShare(creature: Readonly<Creature>): number {
  return Math.min(1, creature.experience / experienceToNext(creature));
}

function isAtTopLevel(creature: Readonly<Creature>): boolean {
  return levelOf(creature) >= TOP_LEVEL;
}

export interface LevelProgress {
  /** How full its bar is, from 0 to 1. */
  readonly share: number;
  /** The points still to earn; absent at the top level. */
  readonly missing?: number;
}

/** Nothing for a creature that has no level, as in the arena. */
export function levelProgress(creature: Readonly<Creature>): LevelProgress | undefined {
  if (creature.level === undefined) return undefined;
  if (isAtTopLevel(creature)) return { share: 1 };
  const missing = Math.max(0, experienceToNext(creature) - creature.experience);
  return { share: experienceShare(creature), missing };
}

/** A stronger foe is worth more, so that a creature left behind catches up. */
export function experienceFrom(foe: Pick<Creature, 'level'>, learner: Pick<Creature, 'level'>): number {
  const challenge = (2 * levelOf(foe) + 10) / (levelOf(foe) + levelOf(learner) + 10);
  return (3 * levelOf(foe) + 6) * challenge ** 2;
}

/** What a win brings one member of the team. */
export function experienceEarned(
  learner: Pick<Creature, 'level'>,
  foes: readonly Pick<Creature, 'level'>[],
  { isAgainstTrainer, fought }: { readonly isAgainstTrainer: boolean; readonly fought: boolean },
  { experience, sharedExperience, slowGrowth = TOP_LEVEL }: Content['rules'],
): number {
  const rate = (experience / 100) * (isAgainstTrainer ? TRAINER_EXPERIENCE_FACTOR : 1);
  const earned = foes.reduce((total, foe) => total + experienceFrom(foe, learner), 0);
  const slowing = 1 + Math.max(0, levelOf(learner) - slowGrowth) / LEVELS_TO_HALVE;
  return Math.ceil((earned * rate * (fought ? 1 : sharedExperience / 100)) / slowing);
}

/** The species that its growth follows, if it has one and the pack still does. */
export function speciesOf(creature: Creature, content: Content): Species | undefined {
  return creature.growth === 'species' ? content.species.get(creature.species) : undefined;
}

/** One whose numbers were written in a classic file has none, which keeps the arena to its source's rules. */
export function abilityOf(creature: Readonly<Creature>, content: Content): Trait | undefined {
  const id = speciesOf(creature, content)?.ability;
  return id === undefined ? undefined : content.traits.get(id);
}

export function catchRateOf({ species }: Readonly<Creature>, content: Content): number {
  return content.species.get(species)?.catchRate ?? 100;
}

export function heldTraitOf({ held }: Readonly<Creature>, content: Content): Trait | undefined {
  return held?.use.type === 'hold' ? content.traits.get(held.use.trait) : undefined;
}

export function levelUp(creature: Creature, content: Content): void {
  creature.experience -= experienceToNext(creature);
  shiftLevel(creature, 1, content);
}

export function setLevel(creature: Creature, level: number, content: Content): void {
  creature.experience = 0;
  while (levelOf(creature) !== level) shiftLevel(creature, level > levelOf(creature) ? 1 : -1, content);
}

function shiftLevel(creature: Creature, by: 1 | -1, content: Content): void {
  const resized = by > 0 ? grown : shrunk;
  creature.level = levelOf(creature) + by;
  const species = speciesOf(creature, content);
  if (species) return takeShapeOf(creature, species);
  const { maxHp, attack, defence, speed } = creature;
  setStats(creature, {
    maxHp: resized(maxHp),
    attack: resized(attack),
    defence: resized(defence),
    speed: resized(speed),
  });
  // The moves of one whose species has left the pack are still the pack's.
  if (creature.growth === 'species') return;
  for (const known of creature.moves)
    known.move = { ...known.move, effects: known.move.effects.map((effect) => withDamage(effect, resized)) };
}

/** Gives a creature the name, types and stats that a species has at its level. */
export function takeShapeOf(creature: Creature, species: Species): void {
  creature.species = species.id;
  creature[creature.speciesName === undefined ? 'name' : 'speciesName'] = species.name;
  creature.types = species.types;
  setStats(creature, statsAt(species.base, levelOf(creature)));
}

function setStats(creature: Creature, stats: Stats): void {
  if (creature.hp > 0) creature.hp = Math.max(1, creature.hp + stats.maxHp - creature.maxHp);
  Object.assign(creature, stats);
}

function grown(value: number): number {
  return value + Math.ceil((value * OWN_GROWTH_PERCENT) / 100);
}

/** Undoes `grown`, and leaves something of whatever was not 0. */
function shrunk(value: number): number {
  return Math.max(Math.sign(value), Math.floor((value * 100) / (100 + OWN_GROWTH_PERCENT)));
}

function withDamage(effect: MoveEffect, resized: (value: number) => number): MoveEffect {
  return effect.type === 'rangeDamage'
    ? { ...effect, min: resized(effect.min), max: resized(effect.max) }
    : effect;
}
