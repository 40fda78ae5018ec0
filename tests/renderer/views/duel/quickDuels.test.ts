import { expect, it } from 'vitest';
import { duelOnScreen } from '../../../support/duelOnScreen';

/** Plays a duel against a trainer to its end, confirming only where the screen waits for it. */
function watch(quickDuels: boolean) {
  const game = duelOnScreen('trainer', {}, { quickDuels, textSpeed: 'normal' });
  const { session, screen } = game;
  const watched = { milliseconds: 0, presses: 0 };
  const playOut = () => {
    for (game.frame(0); screen.playing !== 'nothing'; game.frame(20)) {
      const isInDuel = screen.view['scene']?.kind === 'duel';
      watched.milliseconds += isInDuel ? 20 : 0;
      if (!screen.view.context.timeline.isHeld) continue;
      watched.presses += Number(isInDuel);
      screen.skip();
    }
  };
  session.act({ type: 'walk', direction: 'right' });
  for (playOut(); session.game.model!.prompt().kind === 'duel'; playOut())
    session.act({ type: 'attack', move: 0 });
  const heard = game.heard.filter((words) => !words.startsWith('Press '));
  return { ...watched, heard, team: game.progress.team };
}

it('shows the same duel in less than half the time, with nothing to confirm', () => {
  const [usual, quick] = [watch(false), watch(true)];
  expect(quick.milliseconds).toBeLessThan(usual.milliseconds / 2);
  expect([usual.presses > 0, quick.presses]).toEqual([true, 0]);
  expect([quick.team, quick.heard]).toEqual([usual.team, usual.heard]);
});
