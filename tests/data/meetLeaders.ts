import type { Stack, Trainer } from '../../src/model/content/tables';
import { copyOf, restore, type Creature } from '../../src/model/creature/Creature';
import type { ModelState } from '../../src/model/ModelState';

export const LEADERS = [
  ...['leaf-gym/E', 'sea-gym/E', 'stone-gym/E', 'belvedere/E'],
  ...['rain-gym/E', 'junk-gym/E', 'rail-gym/E', 'dream-gym/E', 'belfry/E'],
];

export interface LeaderMeeting {
  readonly trainer: Trainer;
  /** Rested. */
  readonly team: readonly Creature[];
  readonly bag: readonly Stack[];
  turns: number;
  won: boolean;
}

/** Fills, as the game is played, with the first duel against each leader and what the player brought to it. */
export function meetLeaders(model: ModelState): readonly LeaderMeeting[] {
  const meetings: LeaderMeeting[] = [];
  let current: LeaderMeeting | undefined;
  model.addObserver({
    update({ event, scene }) {
      if (current && event.type === 'turnStarted') current.turns++;
      if (current && event.type === 'duelEnded') current.won = event.result === 'won';
      if (event.type !== 'duelStarted') return;
      current = undefined;
      const trainer = scene.kind === 'duel' ? scene.trainer : undefined;
      if (!trainer || !LEADERS.includes(trainer.id)) return;
      if (meetings.some((met) => met.trainer.id === trainer.id)) return;
      const team = model.progress.team.map(copyOf);
      team.forEach(restore);
      current = { trainer, team, bag: [...model.progress.bag], turns: 0, won: false };
      meetings.push(current);
    },
  });
  return meetings;
}
