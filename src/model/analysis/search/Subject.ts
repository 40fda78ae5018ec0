import type { Condition } from '../../content/Condition';
import type { Content } from '../../content/Content';
import type { Thing } from '../../content/GameMap';
import type { Step } from '../../content/Script';
import { atlasOf } from '../../map/MapModel';
import type { Land } from '../../map/stride';
import { newProgress, type Progress } from '../../Progress';
import type { Budget } from './Budget';
import { choresOf, type Chore } from './chores';
import { Numbering } from './Numbering';
import { plainTrainersOf } from './plainTrainers';
import type { Relevance } from './Relevance';
import { Variables } from './Variables';

export interface SearchOptions {
  /** Most trainers open no way, and a search is far quicker if it keeps no count of them. */
  readonly countsAllTrainers: boolean;
  /** The player takes each free gain and sells each spare item at once, so it may miss a dead end. */
  readonly isGreedy: boolean;
}

/** The pack that is searched, and what every part of one search shares. */
export interface Subject {
  readonly content: Content;
  readonly mapModel: Land['mapModel'];
  readonly relevance: Relevance;
  readonly variables: Variables;
  readonly options: SearchOptions;
  readonly budget: Budget;
  /** A game with nothing in it, which each trial starts from. */
  readonly blank: Progress;
  readonly steps: Numbering<Step>;
  readonly chores: readonly Chore[];
  readonly trainable: readonly string[];
  /** The trainers of whom it keeps no count, and takes as beaten. */
  readonly uncounted: ReadonlySet<string>;
  /** How each condition has come out, in the states that a player can come to. */
  readonly outcomes: Map<Condition, Set<boolean>>;
}

export function isUncounted(thing: Thing, { uncounted }: Subject): boolean {
  return (
    thing.kind === 'person' && thing.challenge !== undefined && uncounted.has(thing.challenge.trainer.id)
  );
}

export function subjectOfSearch(
  pack: Content,
  relevance: Relevance,
  options: SearchOptions,
  budget: Budget,
): Subject {
  // Quests only show how things stand, and the search sees to the goal `everything` itself.
  const content: Content = { ...pack, quests: [], goal: 'ending' };
  const variables = new Variables(content, relevance, options.isGreedy, budget);
  const blank = newProgress({ ...content, start: { ...content.start, team: [], bag: [], money: 0 } }, 0);
  return {
    ...{ content, relevance, variables, options, budget },
    mapModel: atlasOf(content),
    blank: { ...blank, stage: 'playing' },
    steps: new Numbering<Step>((step) => step),
    chores: choresOf(relevance, variables.households),
    trainable: variables.households.trainable(relevance),
    uncounted:
      options.countsAllTrainers || variables.households.countsExperience
        ? new Set()
        : plainTrainersOf(pack, relevance),
    outcomes: new Map(),
  };
}
