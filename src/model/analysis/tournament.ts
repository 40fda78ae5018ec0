// Every team meets every other on even terms. A win is worth a point and a draw half of one.
import type { Content } from '../content/Content';
import type { Team } from '../content/tables';
import { at } from '../GameState';
import { entrantsOf, type EnteredPack, type Entrant } from './entrants';
import { evenEncounter, partyOf } from './evenEncounter';
import { JoinedPacks } from './JoinedPacks';
import { playDuel, playerOfLevel } from './playDuel';
import {
  addTally,
  countDuel,
  emptyTallies,
  luckOfBatch,
  totalsOf,
  type RunTerms,
  type Schedule,
  type DuelTally,
} from './Schedule';

/** Pairings grow as the square: these make 19,900. */
export const MOST_TEAMS = 200;

/** Duels of one pairing. Even, so that each batch swaps sides. Changing these changes the results of a seed. */
const LARGEST_BATCH = { clever: 200, expert: 2 } as const;

export interface TournamentPlan extends RunTerms {
  readonly kind: 'tournament';
}

export interface TeamResult extends DuelTally {
  readonly entrant: Entrant;
  /** From 1. Teams with as many points share one, and the next is skipped. */
  readonly rank: number;
  readonly score: number;
}

export interface Pairing extends DuelTally {
  readonly first: Entrant;
  readonly second: Entrant;
}

export interface Tournament {
  readonly level: RunTerms['level'];
  readonly duels: number;
  readonly turns: number;
  /** In the order of the packs and of their files. */
  readonly entrants: readonly Entrant[];
  /** The best first. */
  readonly standings: readonly TeamResult[];
  readonly pairings: readonly Pairing[];
}

export function lossesOf({ duels, wins, draws }: DuelTally): number {
  return duels - wins - draws;
}

/** From 0 to 1: the share of the points played for. */
export function scoreOf({ duels, wins, draws }: DuelTally): number {
  return (wins + draws / 2) / duels;
}

/** The same duels, seen from the other side. */
export function reversed(tally: DuelTally): DuelTally {
  return { duels: tally.duels, wins: lossesOf(tally), draws: tally.draws, turns: tally.turns };
}

function pairsOf(entrants: readonly Entrant[]): readonly (readonly [Entrant, Entrant])[] {
  return entrants.flatMap((first, rank) =>
    entrants.slice(rank + 1).map((second) => [first, second] as const),
  );
}

/** The two teams, and a content in which each finds its own pack's definitions. */
function commonGround(
  [first, second]: readonly [Entrant, Entrant],
  packs: readonly EnteredPack[],
): readonly [Team, Team, Content] {
  const contentOf = (pack: number): Content => at(packs, pack).content;
  const [host, one, other] = [contentOf(0), contentOf(first.pack), contentOf(second.pack)];
  if (one === host && other === host) return [first, second, host];
  const joined = new JoinedPacks([...new Set([host, one, other])]);
  return [joined.team(first, one, other), joined.team(second, other, one), joined.content];
}

/** A batch is some duels of one pairing. */
export function tournamentSchedule(
  { seed, duelsEach, level }: RunTerms,
  packs: readonly EnteredPack[],
): Schedule {
  const pairs = pairsOf(entrantsOf(packs));
  const tallies = emptyTallies(pairs.length);
  const size = LARGEST_BATCH[level];
  const player = playerOfLevel(level);
  const play: Schedule['play'] = (batch, onPlayed) => {
    const pair = batch % pairs.length;
    const duels = Math.min(size, duelsEach - Math.floor(batch / pairs.length) * size);
    const [first, second, content] = commonGround(at(pairs, pair), packs);
    const how = { content, random: luckOfBatch(seed, batch), player };
    const sides = emptyTallies(2);
    for (let played = 0; played < duels; played++) {
      const [near, far] = played % 2 === 0 ? [first, second] : [second, first];
      const { outcome, turns } = playDuel(evenEncounter(partyOf(near, content), partyOf(far, content)), how);
      countDuel(at(sides, played % 2), outcome, turns);
    }
    addTally(at(tallies, pair), at(sides, 0));
    addTally(at(tallies, pair), reversed(at(sides, 1)));
    onPlayed(duels);
  };
  return {
    tallies,
    batches: pairs.length * Math.ceil(duelsEach / size),
    duels: pairs.length * duelsEach,
    play,
  };
}

export function tournamentFrom(
  { level }: RunTerms,
  entrants: readonly Entrant[],
  tallies: readonly DuelTally[],
): Tournament {
  const pairings = pairsOf(entrants).map(([first, second], pair) => ({
    first,
    second,
    ...at(tallies, pair),
  }));
  const scores = entrants.map((entrant) => {
    const own = { duels: 0, wins: 0, draws: 0, turns: 0 };
    for (const pairing of pairings) {
      if (pairing.first === entrant) addTally(own, pairing);
      if (pairing.second === entrant) addTally(own, reversed(pairing));
    }
    return { ...own, entrant, score: scoreOf(own) };
  });
  const standings = scores
    .toSorted((one, other) => other.score - one.score)
    .map((own) => ({ ...own, rank: 1 + scores.filter(({ score }) => score > own.score).length }));
  return { ...totalsOf(tallies), level, entrants, standings, pairings };
}
