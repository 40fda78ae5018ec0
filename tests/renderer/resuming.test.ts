import { describe, expect, it } from 'vitest';
import type { Pack } from '../../src/controller/Shelf';
import { onScreen } from '../support/onScreen';
import { gridPack } from '../support/packs';
import { throughFile } from '../support/sittings';

const SPECIES = '[Pup]\ntypes = Normal\nmoves = Nudge';
const story = (script: string, more = '') =>
  gridPack(`[grid]\nXT\n[spot X]\n[trigger T]\n${script}\n${more}`, { 'species.txt': SPECIES });
const boss = (level: number) => `[trainer boss]\nname = Boss\nteam = Pup ${level}`;

/** Steps onto the trigger, and stops as soon as the screen shows these words. */
function playUntil(pack: Pack, words: RegExp) {
  const game = onScreen(pack, { textSpeed: 'instant' });
  game.press('Enter', 'Enter');
  game.controller.press('right');
  for (let frames = 0; !game.texts().some((text) => words.test(text)); frames++) {
    if (frames > 2000) throw new Error(`${words} never showed: ${game.texts()}`);
    if (frames % 4 === 3) game.controller.press('confirm');
    game.frame(100);
  }
  return game;
}

function continued(game: ReturnType<typeof onScreen>) {
  const later = onScreen(game.session.game.pack, { textSpeed: 'instant' });
  later.session.load(throughFile(game.session.game.snapshot()!));
  const shown = new Set<string>();
  later.catchUp(() => {
    later.frame(100);
    for (const text of later.texts()) shown.add(text);
  });
  return Object.assign(later, { shown: [...shown].join('|') });
}

describe('a game that is closed and continued', () => {
  it('comes back to the line that was being read', () => {
    const later = continued(
      playUntil(story('say = Alpha.\nsay = Bravo.\ngive = Potion\nsay = Charlie.'), /Bravo/),
    );
    expect(later.shown).toMatch(/Bravo.*Potion.*Charlie/);
    expect(later.shown).not.toMatch(/Alpha/);
    expect(later.progress.bag).toMatchObject([{ count: 1 }]);
  });

  it('misses neither its ending nor what follows it', () => {
    const pack = story('say = Farewell.\nending\ncredit = The end.\ngive = Nugget');
    for (const moment of [/Farewell/, /The end/]) {
      const later = continued(playUntil(pack, moment));
      expect(later.session.game.model!.scene()).toMatchObject({ kind: 'victory', credits: ['The end.'] });
      later.session.act({ type: 'leave' });
      expect(later.progress.bag).toMatchObject([{ item: { id: 'nugget' } }]);
    }
  });

  it('keeps a duel that was won on its last lines', () => {
    const later = continued(playUntil(story('duel = boss', boss(2)), /faints/));
    expect([later.shown, later.progress.beaten.size]).toEqual([expect.stringMatching(/faints/), 1]);
  });

  it('does not dodge a defeat', () => {
    const later = continued(playUntil(story('duel = boss', boss(100)), /faints/));
    expect([later.progress.hero.x, later.session.game.model!.isAtRest]).toEqual([0, true]);
  });
});

describe('the turn and its recap', () => {
  const inSecondTurn = () => {
    const game = onScreen(story('duel = boss', boss(20)), { textSpeed: 'instant' });
    game.press('Enter', 'Enter', 'ArrowRight', 'Enter', 'Enter');
    game.frame(1000);
    expect(game.texts().join()).toMatch(/Griffe/);
    return game;
  };

  it('are there after Continue', () => {
    const game = inSecondTurn();
    const later = continued(game);
    later.frame(1000);
    expect(later.texts()).toEqual(game.texts());
  });

  it('outlast a change of text speed', () => {
    const game = inSecondTurn();
    const before = game.texts();
    game.session.preferences.change({ textSpeed: 'slow' });
    game.frame(1000);
    expect(game.texts()).toEqual(before);
  });
});
