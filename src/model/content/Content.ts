import type { Spot } from '../geometry';
import type { DayCycle } from './daylight';
import type { Formula } from './Formula';
import type { GameMap } from './GameMap';
import type { Quest } from './Quest';
import type { RegionMap } from './RegionMap';
import type { Script } from './Script';
import type { CreatureSpec, CreatureType, Item, Move, Noun, Species, Stack, StandIn, Team } from './tables';
import type { Terrains } from './terrain';
import type { Text } from './Text';
import type { Trait } from './Trait';
import type { Tune } from './Tune';

export interface Rules {
  readonly damage: Formula;
  readonly speedOrder: boolean;
  readonly accuracy: boolean;
  /** Per cent; 0 turns critical hits off. */
  readonly criticalChance: number;
  readonly criticalFactor: number;
  /** 1 turns the same-type bonus off. */
  readonly sameTypeFactor: number;
  /** `Infinity` when unlimited. */
  readonly teamSize: number;
  /** `Infinity` when unlimited. */
  readonly movesKnown: number;
  /** Per cent a step, on maps that set none. */
  readonly encounterChance: number;
  /** Per cent of the usual gain. */
  readonly experience: number;
  /** Per cent of a win's experience that goes to those who did not fight. */
  readonly sharedExperience: number;
  /** The level past which a creature earns less and less, so that a long game stays short of the top. */
  readonly slowGrowth?: number;
  /** Per cent of the purse lost on a defeat. */
  readonly defeatCost: number;
  /** Offered when no move can hurt the foe. */
  readonly lastResort: Move;
  readonly arenaWins: number;
  readonly arenaLosses: number;
  readonly nimSticks: number;
  /** With none, it is never night. */
  readonly day?: DayCycle;
}

export interface Start {
  readonly spot: Spot;
  readonly name: string;
  readonly askName: boolean;
  readonly team: readonly CreatureSpec[];
  readonly bag: readonly Stack[];
  readonly money: number;
  /** Runs once, as a new game opens. */
  readonly script: Script;
}

/** A whole pack, understood and checked: every name in it leads somewhere. Tables are keyed by id. */
export interface Content {
  readonly id: string;
  readonly name: Text;
  readonly about?: Text;
  readonly author?: Text;
  /** The pack's word for the duel's second tab, if it has one. */
  readonly creaturesTab?: Text;
  readonly rules: Rules;
  /** Beat every trainer and finite wild list, or reach an `ending` step. */
  readonly goal: 'everything' | 'ending';
  readonly start: Start;
  readonly types: ReadonlyMap<string, CreatureType>;
  readonly statuses: ReadonlyMap<string, Trait>;
  readonly traits: ReadonlyMap<string, Trait>;
  readonly moves: ReadonlyMap<string, Move>;
  readonly items: ReadonlyMap<string, Item>;
  readonly species: ReadonlyMap<string, Species>;
  /** By folded French name, so that a save or a classic file that words it otherwise gets no wrong article. */
  readonly nouns: ReadonlyMap<string, Noun>;
  /** The id for each `name` and `also` of these tables, by which a save finds an entry that has a new title. */
  readonly spellings: Readonly<Record<'species' | 'moves' | 'items', ReadonlyMap<string, string>>>;
  readonly terrains: Terrains;
  readonly standIns: readonly StandIn[];
  readonly tunes: ReadonlyMap<string, Tune>;
  /** Those that some line of the pack or of a base asks for. */
  readonly namedTunes?: ReadonlySet<string>;
  readonly maps: ReadonlyMap<string, GameMap>;
  /** The arena's creatures. */
  readonly roster: readonly CreatureSpec[];
  readonly teams: readonly Team[];
  readonly quests: readonly Quest[];
  readonly region?: RegionMap;
  /** The ids of the counters that its scripts change. */
  readonly counters: ReadonlySet<string>;
  /** No pack says this: a run that must be quick does, and its `expert` trainers then play as `clever` ones. */
  readonly hasQuickTrainers?: boolean;
  /** Nor this: in a shuffled game, it gives who stands in for each creature of a trainer's. */
  readonly recruit?: (spec: CreatureSpec) => CreatureSpec;
}

/** Any trait can be borne as a status. */
export function statusIn({ statuses, traits }: Content, id: string): Trait | undefined {
  return statuses.get(id) ?? traits.get(id);
}
