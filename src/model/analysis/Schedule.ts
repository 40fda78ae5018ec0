// A long run of duels is cut into batches, each with luck of its own. They can be played anywhere and in any order,
// and their scores, which are whole numbers, add up to the same.
import type { Outcome } from '../GameState';
import { hashText, seededRandom, type Random } from '../Random';

/** What became of some duels of one match-up, seen from its first side. */
export interface DuelTally {
  duels: number;
  wins: number;
  draws: number;
  turns: number;
}

export interface Schedule {
  /** One for each match-up, which `play` adds to. */
  readonly tallies: readonly DuelTally[];
  readonly batches: number;
  /** In all the batches together. */
  readonly duels: number;
  /** `onPlayed` is told, now and then, of how many more duels are over. */
  play(batch: number, onPlayed: (duels: number) => void): void;
}

/** What a run is asked for. */
export interface RunTerms {
  readonly seed: number;
  /** For each match-up. */
  readonly duelsEach: number;
  /** Who plays with sense. */
  readonly level: 'clever' | 'expert';
}

/** Plays it all here and now. `onProgress` gets the share done. */
export function playSchedule(schedule: Schedule, onProgress: (share: number) => void): readonly DuelTally[] {
  let played = 0;
  for (let batch = 0; batch < schedule.batches; batch++)
    schedule.play(batch, (duels) => onProgress((played += duels) / schedule.duels));
  return schedule.tallies;
}

export function emptyTallies(matchUps: number): readonly DuelTally[] {
  return Array.from({ length: matchUps }, () => ({ duels: 0, wins: 0, draws: 0, turns: 0 }));
}

export function addTally(total: DuelTally, { duels, wins, draws, turns }: DuelTally): void {
  total.duels += duels;
  total.wins += wins;
  total.draws += draws;
  total.turns += turns;
}

export function countDuel(tally: DuelTally, outcome: Outcome, turns: number): void {
  tally.duels++;
  tally.turns += turns;
  if (outcome === 'won') tally.wins++;
  else if (outcome !== 'lost') tally.draws++;
}

export function totalsOf(tallies: readonly DuelTally[]): Pick<DuelTally, 'duels' | 'turns'> {
  const total = { duels: 0, wins: 0, draws: 0, turns: 0 };
  for (const tally of tallies) addTally(total, tally);
  return { duels: total.duels, turns: total.turns };
}

/** The first has the seed itself. The others' states are four words, so that no two of a million meet. */
export function luckOfBatch(seed: number, batch: number): Random {
  return seededRandom(
    batch === 0 ? seed : [0, 1, 2, 3].map((word) => hashText(`${word} ${seed} ${batch}`) | 0),
  );
}
