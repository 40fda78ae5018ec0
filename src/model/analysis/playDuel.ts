import type { IAction } from '../actions';
import type { Content } from '../content/Content';
import type { OpponentLevel } from '../content/tables';
import { Duel } from '../duel/Duel';
import type { Encounter } from '../duel/Encounter';
import type { Beat } from '../events';
import type { Outcome } from '../GameState';
import type { Random } from '../Random';

export type Player = (duel: Duel, random: Random) => IAction;

export function playerOfLevel(level: OpponentLevel): Player {
  return (duel, random) => duel.suggest(level, random);
}

export interface DuelPlay {
  readonly content: Content;
  readonly random: Random;
  readonly player: Player;
  watch?(beat: Beat): void;
}

/** Plays a whole duel, outside any game and so without experience. Needless copies would slow a simulation. */
export function playDuel(
  encounter: Encounter,
  { content, random, player, watch }: DuelPlay,
): { outcome: Outcome; turns: number } {
  const duel: Duel = new Duel(
    { content, random, emit: (event) => watch?.({ event, scene: duel.scene() }) },
    encounter.givesExperience ? { ...encounter, givesExperience: false } : encounter,
  );
  let transition = duel.enter();
  while (transition.type !== 'pop') transition = duel.nextState(player(duel, random));
  return { outcome: transition.outcome, turns: duel.turns };
}
