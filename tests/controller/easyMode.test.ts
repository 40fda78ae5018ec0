import { expect, it } from 'vitest';
import { readSave } from '../../src/model/save/readSave';
import { endsTheSame, readReplay } from '../../src/model/save/replay';
import { restoreSave } from '../../src/model/save/restoreSave';
import { explainHit } from '../../src/renderer/text/sums';
import { scenario } from '../support/scenario';

function duelAgainst(damage: number) {
  const game = scenario('.7\n@.', { 'trainers.txt': `Ada\nMiaous, 5, 90; Leche, ${damage}, ${damage}, 40` });
  game.press('ArrowRight');
  const losses = () => game.events('damaged').map((event) => `${event.side} ${event.amount}`);
  return Object.assign(game, {
    losses,
    setEasy: (easyMode: boolean) => game.session.preferences.change({ easyMode }),
  });
}

it.each([
  [8, 4],
  [9, 5],
  [1, 1],
])('makes a blow of %i cost the player %i, and leaves the player’s own alone', (full, halved) => {
  const game = duelAgainst(full);
  game.setEasy(true);
  game.attack();
  game.setEasy(false);
  game.attack();
  expect(game.losses()).toEqual(['foe 10', `player ${halved}`, 'foe 10', `player ${full}`]);
});

it('shows in the log’s sum', () => {
  const game = duelAgainst(8);
  game.setEasy(true);
  game.attack();
  const voice = { language: 'en', content: game.model.content, keyFor: () => '' } as const;
  expect(explainHit(game.events('damaged')[1].hit, voice)).toContain('8 × 0.5 (easy mode) = 4');
});

it('replays exactly when it is switched on in the middle of a duel', () => {
  const game = duelAgainst(8);
  game.attack();
  game.setEasy(true);
  game.attack();
  const { replay } = readReplay(JSON.stringify(game.session.game.replay()));
  const without = replay.actions.filter(({ type }) => type !== 'setEasy');
  expect(endsTheSame(replay, game.model.content)).toBe(true);
  expect(endsTheSame({ ...replay, actions: without }, game.model.content)).toBe(false);
});

it('is held by a save, and follows the option when that save is loaded', () => {
  const game = scenario('.7\n@.');
  expect(game.session.game.snapshot()).not.toHaveProperty('easy');
  game.session.preferences.change({ easyMode: true });
  const { save } = readSave(JSON.stringify(game.session.game.snapshot()));
  expect(restoreSave(save, game.model.content).progress.easy).toBe(true);
  game.session.preferences.change({ easyMode: false });
  game.session.load(save);
  expect(game.progress.easy).toBe(false);
});
