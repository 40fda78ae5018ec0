import { describe, expect, it } from 'vitest';
import { onScreen } from '../support/onScreen';
import { classicPack } from '../support/packs';

function started(drawing: string, choices = {}) {
  const game = onScreen(classicPack(drawing), choices);
  game.press('Enter', 'Enter');
  const hold = (code: string) => game.controller.keyDown({ code, key: code });
  const play = (milliseconds: number, frame = 20) => {
    for (let time = 0; time < milliseconds; time += frame) game.frame(frame);
  };
  return Object.assign(game, { hold, play });
}

describe.each([200, 1000, 60_000])('a slow machine, at %i ms a frame', (frame) => {
  it('lets nobody through a wall', () => {
    const game = started('@...T...\n.......7');
    game.hold('ShiftLeft');
    game.hold('ArrowRight');
    game.play(frame * 30, frame);
    expect(game.progress.hero).toMatchObject({ x: 3, y: 0 });
  });

  it('skips no trainer', () => {
    const game = started('.....7......\n@...........');
    game.hold('ArrowRight');
    game.play(frame * 30, frame);
    expect(game.progress.hero.x).toBe(5);
    expect(game.session.game.model!.isAtRest).toBe(false);
  });

  it('meets the same creature on the same cell as a fast one', () => {
    const [slow, fast] = [frame, 16].map((length) => {
      const game = started(`@${'"'.repeat(60)}.`);
      game.hold('ArrowRight');
      while (game.session.game.model!.isAtRest && game.progress.hero.x < 61) game.frame(length);
      return [game.progress.hero, game.session.game.model!.scene().kind];
    });
    expect(slow).toEqual(fast);
    expect(slow[1]).toBe('duel');
  });
});

describe('speed', () => {
  const ROAD = `@${'.'.repeat(60)}\n${'.'.repeat(60)}7`;
  const cellsWalked = (choices: object, ...keys: string[]) => {
    const game = started(ROAD, choices);
    keys.forEach(game.hold);
    game.play(4000);
    return game.progress.hero.x;
  };

  it('rises by three quarters while the run key is held', () => {
    expect(cellsWalked({}, 'ShiftLeft', 'ArrowRight') / cellsWalked({}, 'ArrowRight')).toBeCloseTo(1.75, 0.8);
  });

  it('of animations shortens a turn, and leaves walking alone', () => {
    const [usual, fastest] = [1, 4].map((animationSpeed) => {
      const game = started('.7\n@.', { animationSpeed });
      game.press('ArrowRight', 'Enter');
      game.hold('Enter');
      let frames = 0;
      for (; game.screen.playing !== 'nothing' && frames < 2000; frames++) game.frame(10);
      return frames;
    });
    expect(usual / fastest).toBeCloseTo(4, 0);
    expect(cellsWalked({ animationSpeed: 4 }, 'ArrowRight')).toBe(cellsWalked({}, 'ArrowRight'));
  });
});

it('switches language in the middle of a duel, which goes on as it stood', () => {
  const game = started('.7\n@.');
  game.press('ArrowRight', 'Enter', 'Enter');
  const before = game.session.game.model!.scene();
  game.press('Escape', 'ArrowDown', 'Enter', 'ArrowLeft');
  expect(game.texts()).toContain('Vitesse du texte');
  game.press('Escape', 'Escape');
  expect(game.texts()).toEqual(expect.arrayContaining(['Attaques', 'Miaous', 'Pikachu']));
  expect(game.session.game.model!.scene()).toEqual(before);
});

it('names in its hints the keys chosen, then the buttons of the pad picked up', () => {
  const game = onScreen(classicPack('.7\n@.'));
  expect(game.texts()).toContain('ENTER');
  game.session.preferences.change({
    keys: { ...game.session.preferences.settings.keys, confirm: { code: 'KeyX' } },
  });
  game.press('ArrowDown');
  expect(game.texts()).toContain('X');
  game.controller.padDown('pad', 7, 'Wireless Controller (Vendor: 054c)');
  game.frame();
  expect(game.texts()).toContain('CROSS');
  game.press('KeyP');
  expect(game.texts()).not.toContain('CROSS');
});
