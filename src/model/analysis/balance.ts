import { arenaEncounter } from '../arena/Arena';
import type { Content } from '../content/Content';
import type { OpponentLevel, Stack, Trainer } from '../content/tables';
import type { Text } from '../content/Text';
import { createCreature } from '../creature/createCreature';
import { copyOf, restore, type Creature } from '../creature/Creature';
import type { Encounter } from '../duel/Encounter';
import { at } from '../GameState';
import { trainerEncounter } from '../story/deeds';
import { autoplay, type Stuck } from './autoplay';
import { oneMovePlayer } from './oneMovePlayer';
import { playDuel, playerOfLevel, type Player } from './playDuel';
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

/** The matrix grows as the square, so a longer roster is cut here, and the report says so. */
export const LARGEST_MATRIX = 40;

/** Duels of each match-up in one round. Changing any of these changes the results of a seed. */
const LARGEST_ROUND = { clever: 200, expert: 1 } as const;
const ROUNDS_AHEAD = 32;

interface Meeting {
  readonly trainer: Trainer;
  readonly team: readonly Creature[];
  readonly bag: readonly Stack[];
  /** That of the map where they met. */
  readonly weather?: string;
}

export interface TrainerBalance extends Meeting {
  /** From 0 to 1, for a player who thinks. */
  readonly winRate: number;
  readonly oneMoveWinRate: number;
  readonly meanTurns: number;
}

export interface BalanceTerms extends RunTerms {
  /** How many games the bot plays, on the seed and those after it; 1 if absent. */
  readonly games?: number;
}

/** Plain data, so that a thread can hand it back. */
export interface BalancePlan extends BalanceTerms {
  readonly kind: 'balance';
  /** Game after game, so a trainer may come several times. */
  readonly meetings: readonly Meeting[];
  readonly stuck?: Stuck;
}

export interface Balance {
  readonly level: RunTerms['level'];
  readonly duels: number;
  readonly turns: number;
  readonly games: number;
  /** In the order in which the bot met them, with its first team. The rates are those of all its teams. */
  readonly trainers: readonly TrainerBalance[];
  /** When the bot did not finish, later trainers are missing. */
  readonly stuck?: Stuck;
  readonly roster: readonly Text[];
  /** How often the row's creature, which acts first, beats the column's when both play at random. */
  readonly matrix: readonly (readonly number[])[];
}

export function planBalance(content: Content, terms: BalanceTerms): BalancePlan {
  const games = Array.from({ length: terms.games ?? 1 }, (_, game) =>
    meetTrainers(content, { ...terms, seed: terms.seed + game }),
  );
  const stuck = games.find((game) => game.stuck)?.stuck;
  return { kind: 'balance', ...terms, meetings: games.flatMap(({ meetings }) => meetings), stuck };
}

/** The bot plays a game, to find its rested team and its bag as it first comes to each trainer. */
function meetTrainers(content: Content, terms: RunTerms): Pick<BalancePlan, 'meetings' | 'stuck'> {
  const meetings = new Map<string, Meeting>();
  const { stuck } = autoplay(
    { ...content, quests: [], hasQuickTrainers: terms.level !== 'expert' },
    terms.seed,
    (model) =>
      model.addObserver({
        update({ event, scene }) {
          const trainer = event.type === 'duelStarted' && scene.kind === 'duel' ? scene.trainer : undefined;
          if (!trainer || meetings.has(trainer.id)) return;
          const team = model.progress.team.map(copyOf);
          team.forEach(restore);
          const weather = content.maps.get(model.progress.hero.map)?.weather;
          meetings.set(trainer.id, { trainer, team, bag: [...model.progress.bag], weather });
        },
      }),
  );
  return { meetings: [...meetings.values()], stuck };
}

/** The first round is as large as can be. The others shrink, so that those who share them end together. */
export function roundsOf({ duelsEach, level }: Pick<RunTerms, 'duelsEach' | 'level'>): readonly number[] {
  const rounds: number[] = [];
  for (let left = duelsEach; left > 0; left -= at(rounds, rounds.length - 1))
    rounds.push(Math.min(LARGEST_ROUND[level], rounds.length === 0 ? left : Math.ceil(left / ROUNDS_AHEAD)));
  return rounds;
}

/** A trainer who looks ahead is far slower, and only does so in a run that asks for it. */
export function skillIn(run: RunTerms['level'], { level }: Trainer): OpponentLevel {
  return level === 'expert' ? run : level;
}

interface MatchUp {
  readonly player: Player;
  encounter(): Encounter;
}

/** Two for each trainer, with sense and then with one move, and the matrix row by row. */
function matchUpsOf({ meetings, level }: BalancePlan, content: Content): readonly MatchUp[] {
  const players = [playerOfLevel(level), oneMovePlayer(content)];
  const withTrainers = meetings.flatMap(({ trainer: met, team, bag, weather }) => {
    const trainer = { ...met, level: skillIn(level, met) };
    const encounter = (): Encounter => {
      const player = { team: team.map(copyOf), bag: [...bag] };
      return trainerEncounter(
        trainer,
        { setting: 'meadow', weather, heroName: '', player, givesExperience: false },
        content,
      );
    };
    return players.map((player) => ({ player, encounter }));
  });
  const roster = content.roster.slice(0, LARGEST_MATRIX).map((spec) => createCreature(spec, content));
  const player = playerOfLevel('random');
  const inArena = roster.flatMap((own) =>
    roster.map((other) => ({ player, encounter: () => arenaEncounter(copyOf(own), copyOf(other), '') })),
  );
  return [...withTrainers, ...inArena];
}

/** A batch is a round: some duels of every match-up. */
export function balanceSchedule(plan: BalancePlan, content: Content): Schedule {
  const matchUps = matchUpsOf(plan, content);
  const rounds = roundsOf(plan);
  const tallies = emptyTallies(matchUps.length);
  const play: Schedule['play'] = (round, onPlayed) => {
    const [random, duels] = [luckOfBatch(plan.seed, round), at(rounds, round)];
    matchUps.forEach(({ encounter, player }, rank) => {
      const [tally, how] = [at(tallies, rank), { content, random, player }];
      for (let played = 0; played < duels; played++) {
        const { outcome, turns } = playDuel(encounter(), how);
        countDuel(tally, outcome, turns);
      }
      onPlayed(duels);
    });
  };
  return { tallies, batches: rounds.length, duels: matchUps.length * plan.duelsEach, play };
}

export function balanceFrom(
  { meetings, stuck, level, duelsEach, games = 1 }: BalancePlan,
  content: Content,
  tallies: readonly DuelTally[],
): Balance {
  const winRate = (matchUp: number): number => at(tallies, matchUp).wins / duelsEach;
  const totals = new Map<string, readonly [Meeting, readonly DuelTally[]]>();
  meetings.forEach((meeting, rank) => {
    const total = totals.get(meeting.trainer.id) ?? ([meeting, emptyTallies(2)] as const);
    totals.set(meeting.trainer.id, total);
    total[1].forEach((tally, player) => addTally(tally, at(tallies, 2 * rank + player)));
  });
  const trainers = [...totals.values()].map(([meeting, both]) => {
    const [{ duels, wins, turns }, oneMove] = [at(both, 0), at(both, 1)];
    return {
      ...meeting,
      winRate: wins / duels,
      oneMoveWinRate: oneMove.wins / duels,
      meanTurns: turns / duels,
    };
  });
  const roster = content.roster.slice(0, LARGEST_MATRIX).map(({ name }) => name);
  const matrix = roster.map((_own, row) =>
    roster.map((_other, column) => winRate(2 * meetings.length + row * roster.length + column)),
  );
  return { ...totalsOf(tallies), level, games, trainers, stuck, roster, matrix };
}
