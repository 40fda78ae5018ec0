import type { Content } from './content/Content';
import type { SceneMood } from './content/staging';
import type { Stack } from './content/tables';
import type { Text } from './content/Text';
import { createCreature } from './creature/createCreature';
import { type Creature, type CreatureLook } from './creature/Creature';
import type { Cell } from './geometry';
import { seededRandom, type Random } from './Random';
import type { Pose } from './scenes';
import { addToBag } from './shop/bag';
import type { Twists } from './twists/Twists';

export interface Position extends Pose {
  readonly map: string;
}

/** Everything that a save holds. Facts about the world are kept by id, never by line or rank. */
export interface Progress {
  heroName: string;
  hero: Position;
  /** Where a defeat leads. */
  refuge: Position;
  readonly team: Creature[];
  readonly storage: Creature[];
  readonly bag: Stack[];
  money: number;
  readonly flags: Set<string>;
  /** Those at 0 are left out. */
  readonly counters: Map<string, number>;
  readonly beaten: Set<string>;
  /** Trainers who have won a duel that could be lost. They wait to be spoken to for the next. */
  readonly lostTo: Set<string>;
  /** Entries of finite wild lists that were beaten or caught. */
  readonly wildGone: Set<string>;
  readonly itemsTaken: Set<string>;
  readonly seen: Map<string, CreatureLook>;
  readonly caught: Set<string>;
  /** People of this map who have turned or wandered. Replaced, never changed in place. */
  people: ReadonlyMap<string, Pose>;
  /** The cells of this map whose prop the hero has cleared away, and what a script has laid over it. Likewise. */
  cleared: readonly Cell[];
  mood: SceneMood;
  journal?: Text;
  steps: number;
  /** The time that scripts have skipped, in steps. */
  stepsSkipped: number;
  /** Moments waited on the map, which is all that people's wandering depends on. */
  moments: number;
  /** Steps for which wild creatures still keep away. */
  repelSteps: number;
  stage: 'new' | 'playing' | 'won';
  /** Easy mode: the player's creatures take half of each blow. */
  easy: boolean;
  readonly twists: Twists;
  readonly random: Random;
}

export function newProgress(
  content: Content,
  luck: number | Random,
  heroName = content.start.name,
  twists: Twists = {},
): Progress {
  const { map, x, y, facing = 'down' } = content.start.spot;
  const progress: Progress = {
    heroName,
    hero: { map, x, y, facing },
    refuge: { map, x, y, facing },
    team: [],
    storage: [],
    bag: [],
    money: content.start.money,
    flags: new Set(),
    counters: new Map(),
    beaten: new Set(),
    lostTo: new Set(),
    wildGone: new Set(),
    itemsTaken: new Set(),
    seen: new Map(),
    caught: new Set(),
    people: new Map(),
    cleared: [],
    mood: {},
    steps: 0,
    stepsSkipped: 0,
    moments: 0,
    repelSteps: 0,
    stage: 'new',
    easy: false,
    twists,
    random: typeof luck === 'number' ? seededRandom(luck) : luck,
  };
  for (const spec of content.start.team)
    adopt(progress, createCreature(spec, content), content.rules.teamSize);
  for (const stack of content.start.bag) addToBag(progress.bag, stack);
  return progress;
}

export function noteSeen(progress: Progress, creature: CreatureLook): void {
  const { species, name, types, speciesName } = creature;
  progress.seen.set(species, { species, name: speciesName ?? name, types });
}

export function noteCaught(progress: Progress, creature: CreatureLook): void {
  noteSeen(progress, creature);
  progress.caught.add(creature.species);
}

export function adopt(progress: Progress, creature: Creature, teamSize: number): 'team' | 'storage' {
  const where = progress.team.length < teamSize ? 'team' : 'storage';
  progress[where].push(creature);
  noteCaught(progress, creature);
  return where;
}
