import { describe, expect, it } from 'vitest';
import type { Settings } from '../../../../src/model/settings/Settings';
import { onScreen } from '../../../support/onScreen';
import { gridPack } from '../../../support/packs';

const CREDITS = ['First of all', 'And then', 'Last of all'];

function atTheEnd(settings: Partial<Settings> = {}) {
  const credits = CREDITS.map((line) => `credit = ${line}`).join('\n');
  const pack = gridPack(`[grid]\nXP\n[spot X]\n[person P]\nsay = Goodbye.\nending\n${credits}`);
  const game = onScreen(pack, settings);
  game.press('Enter', 'Enter', 'ArrowRight');
  const shown = new Set<string>();
  const mashEnter = (isDone: () => boolean) => {
    for (let presses = 0; presses < 200 && !isDone(); presses++) {
      game.controller.press('confirm');
      game.frame(100);
      for (const text of game.texts()) shown.add(text);
    }
  };
  return { game, shown, mashEnter };
}

describe('the credits', () => {
  it.each([{}, { animationSpeed: 2 }, { reducedMotion: true }] as const)(
    'roll to their end, however often Enter is pressed (%o)',
    (settings) => {
      const { shown, mashEnter } = atTheEnd(settings);
      mashEnter(() => shown.has('Keep playing'));
      expect([...shown]).toEqual(expect.arrayContaining([...CREDITS, 'Keep playing']));
    },
  );

  it('give way to the figures and the menu on Escape, as their hint says', () => {
    const { game, shown, mashEnter } = atTheEnd();
    mashEnter(() => shown.has('First of all'));
    expect(game.texts()).toContain('Skip');
    game.controller.press('back');
    game.frame();
    expect(game.texts()).toEqual(expect.arrayContaining(['Keep playing', 'TRAINERS BEATEN']));
    expect(game.texts()).not.toContain('Skip');
  });
});
