import { describe, expect, it } from 'vitest';
import { scratch } from '../main/support/scratch';
import { HURRIED } from '../support/settingsFile';
import { clickAt } from './support/clickAt';
import { playGame } from './support/playGame';

const ITEMS = Array.from({ length: 20 }, (_, rank) => `Berry ${rank + 1}`);
const PACK = {
  'pack.txt': `[pack]\nbase = base\ngoal = ending\n[start]\nat = field X\nwild = Vole 2`,
  'player.txt': ['Lou', 'Vole, 5, 20; Bite, 1, 2, 9', ...ITEMS.map((name) => `"${name}", 5, 1`)].join('\n'),
  'species.txt': '[Vole]\ntypes = Normal\nmoves = Nudge',
  'maps/field.txt': '[grid]\nX.E\n\n[spot X]\n[trigger E]\nending',
};

/** In the game's own pixels. */
const SPOTS = {
  newGame: [390, 44],
  play: [320, 45],
  ground: [20, 120],
  head: [240 + 3 * 16, 123],
  menuButton: [466, 256],
  logHint: [265, 206],
  logBackHint: [450, 14],
  itemsTab: [320, 254],
  scrollBarFoot: [468, 195],
  bagBackHint: [450, 20],
  fleeTab: [420, 254],
} as const;

describe('the mouse alone', () => {
  it('starts a game, presses key hints, scrolls a list, flees and pauses', async () => {
    const game = await playGame({ pack: scratch(PACK), settings: HURRIED });
    const { mouse } = game.page;
    const click = (spot: keyof typeof SPOTS) => clickAt(game, SPOTS[spot][0], SPOTS[spot][1]);
    const openMenu = () => game.page.getByRole('menu').last().getAttribute('aria-label');

    await click('newGame');
    await click('play');
    await expect.poll(() => click('ground').then(() => game.menu()), { timeout: 60_000 }).toContain('Flee');
    const tabs = await openMenu();
    await click('logHint');
    expect(await openMenu()).toBe('Duel log');
    await click('logBackHint');
    expect(await openMenu()).toBe(tabs);

    await click('itemsTab');
    await click('scrollBarFoot');
    expect(await game.current()).toMatch(/^Berry 14\b/);
    for (let turn = 0; turn < 4; turn++) await mouse.wheel(0, 10);
    await expect.poll(() => game.current()).toMatch(/^Berry 15\b/);
    await click('bagBackHint');
    await click('fleeTab');

    const pause = async () => {
      await click('ground');
      await game.page.locator('canvas').first().click({ button: 'right' });
      return game.menu();
    };
    await expect.poll(pause, { timeout: 60_000 }).toContain('Resume');
    expect(await game.messages()).toContain('You get away.');
    expect(game.errors).toEqual([]);
  });

  it('walks, talks and opens the menu, where gamepads are forbidden', async () => {
    const field = '[grid]\nE.X..A\n[spot X]\n[trigger E]\nending\n[person A]\nsay = Hello';
    const pack = { ...PACK, 'pack.txt': PACK['pack.txt'].replace(/wild.*/, ''), 'maps/field.txt': field };
    const game = await playGame({ pack: scratch(pack), settings: HURRIED });
    await game.page.evaluate(() => {
      navigator.getGamepads = () => {
        throw new DOMException('Forbidden in this frame', 'SecurityError');
      };
    });
    await clickAt(game, ...SPOTS.newGame);
    await clickAt(game, ...SPOTS.play);
    await game.waitForText('Press E to');
    await clickAt(game, ...SPOTS.head);
    await expect.poll(() => game.messages(), { timeout: 60_000 }).toMatch(/Hello\W+Press Enter/);
    await clickAt(game, ...SPOTS.ground);
    await clickAt(game, ...SPOTS.menuButton);
    expect(await game.menu()).toContain('Resume');
    expect(await game.page.getByRole('button').count()).toBe(0);
    expect(game.errors).toEqual([]);
  });
});
