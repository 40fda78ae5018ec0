import { arenaEncounter } from '../arena/Arena';
import type { Content } from '../content/Content';
import type { Stack, Trainer } from '../content/tables';
import type { Text } from '../content/Text';
import { createCreature } from '../creature/createCreature';
import { copyOf, restore, type Creature } from '../creature/Creature';
import type { Encounter } from '../duel/Encounter';
import { seededRandom } from '../Random';
import { trainerEncounter } from '../story/deeds';
import { autoplay, type Stuck } from './autoplay';
import { oneMovePlayer } from './oneMovePlayer';
import { playDuel, playerOfLevel, type Player } from './playDuel';

/** The matrix grows as the square, so a longer roster is cut here, and the report says so. */
export const LARGEST_MATRIX = 40;

interface Meeting {
  readonly trainer: Trainer;
  readonly team: readonly Creature[];
  readonly bag: readonly Stack[];
}

export interface TrainerBalance extends Meeting {
  /** From 0 to 1, for a player who thinks. */
  readonly winRate: number;
  readonly oneMoveWinRate: number;
  readonly meanTurns: number;
}

export interface Balance {
  readonly duels: number;
  readonly turns: number;
  /** In the order in which the bot met them. */
  readonly trainers: readonly TrainerBalance[];
  /** When the bot did not finish, later trainers are missing. */
  readonly stuck?: Stuck;
  readonly roster: readonly Text[];
  /** How often the row's creature, which acts first, beats the column's when both play at random. */
  readonly matrix: readonly (readonly number[])[];
}

/** The bot's rested team and its bag, as it first came to each trainer. */
function meetingsOf(content: Content, seed: number): { meetings: readonly Meeting[]; stuck?: Stuck } {
  const meetings = new Map<string, Meeting>();
  const { stuck } = autoplay(content, seed, (model) =>
    model.addObserver({
      update({ event, scene }) {
        const trainer = event.type === 'duelStarted' && scene.kind === 'duel' ? scene.trainer : undefined;
        if (!trainer || meetings.has(trainer.id)) return;
        const team = model.progress.team.map(copyOf);
        team.forEach(restore);
        meetings.set(trainer.id, { trainer, team, bag: [...model.progress.bag] });
      },
    }),
  );
  return { meetings: [...meetings.values()], stuck };
}

/** Plays `duelsEach` duels for each match-up. `onProgress` gets the share done. */
export function balanceOf(
  content: Content,
  seed: number,
  duelsEach: number,
  onProgress: (share: number) => void,
): Balance {
  const { meetings, stuck } = meetingsOf(content, seed);
  const roster = content.roster.slice(0, LARGEST_MATRIX).map((spec) => createCreature(spec, content));
  const planned = (2 * meetings.length + roster.length ** 2) * duelsEach;
  const random = seededRandom(seed);
  const totals = { duels: 0, turns: 0 };
  const series = (encounter: () => Encounter, player: Player): { winRate: number; meanTurns: number } => {
    let wins = 0;
    let turns = 0;
    for (let played = 0; played < duelsEach; played++) {
      const duel = playDuel(encounter(), { content, random, player });
      turns += duel.turns;
      if (duel.outcome === 'won') wins++;
    }
    totals.duels += duelsEach;
    totals.turns += turns;
    onProgress(totals.duels / planned);
    return { winRate: wins / duelsEach, meanTurns: turns / duelsEach };
  };
  const trainers = meetings.map((meeting): TrainerBalance => {
    const encounter = (): Encounter => {
      const player = { team: meeting.team.map(copyOf), bag: [...meeting.bag] };
      return trainerEncounter(
        meeting.trainer,
        { setting: 'meadow', heroName: '', player, givesExperience: false },
        content,
      );
    };
    return {
      ...meeting,
      ...series(encounter, playerOfLevel('clever')),
      oneMoveWinRate: series(encounter, oneMovePlayer(content)).winRate,
    };
  });
  const atRandom = playerOfLevel('random');
  const matrix = roster.map((own) =>
    roster.map((other) => series(() => arenaEncounter(copyOf(own), copyOf(other), ''), atRandom).winRate),
  );
  return { ...totals, trainers, stuck, roster: roster.map(({ name }) => name), matrix };
}
