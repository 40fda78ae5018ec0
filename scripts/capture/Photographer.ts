import { PNG } from 'pngjs';
import { NO_FILE } from '../../src/controller/Host';
import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import type { Save } from '../../src/model/save/schema';
import { openGame } from '../../tests/browser/support/openGame';

export const PACK = 'aventure';
/** With it, the bot chooses the fire companion. */
export const SEED = 4;
/** A GIF counts in hundredths of a second. */
export const FRAME_MILLISECONDS = 50;

const MOST_FRAMES_WAITED = 600;

/** Runs before the game: time then passes only on `playFrame()`, however busy the machine is. */
const HAND_CRANK = `{
  let now = 0;
  let lastId = 0;
  const waiting = new Map();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.playFrame = () => {
    // The game would otherwise rest on a still page, by the real clock.
    dispatchEvent(new Event('pointermove'));
    now += ${FRAME_MILLISECONDS};
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  };
}`;

type Game = Awaited<ReturnType<typeof openGame>>;

async function writeAutosave(save: Save, home: string): Promise<void> {
  const host = new DiskHost(findPlaces({ HAUTES_HERBES_HOME: home }));
  const revision = (await host.readSlots(PACK)).find(({ slot }) => slot === 'auto')?.revision ?? NO_FILE;
  const { outcome } = await host.writeSlot(PACK, 'auto', JSON.stringify(save), revision);
  if (outcome !== 'written') throw new Error(`The save was not written: ${outcome}.`);
}

/** The built game in Chromium, played by its keys, one frame at a time. */
export class Photographer {
  private reel: PNG[] | undefined;

  private constructor(private readonly game: Game) {}

  /** Opens the title or, given a save, continues it. */
  static async use<Result>(
    save: Save | undefined,
    direct: (photographer: Photographer) => Promise<Result>,
  ): Promise<Result> {
    // The canvas renderer gives the same pixels on any graphics card.
    const game = await openGame({ pack: PACK, seed: SEED, flags: ['--disable-3d-apis'] });
    try {
      const photographer = new Photographer(game);
      await game.page.addInitScript(HAND_CRANK);
      await photographer.restart(save);
      const result = await direct(photographer);
      if (game.errors.length > 0) throw new Error(game.errors.join('\n'));
      return result;
    } finally {
      await game.close();
    }
  }

  async play(milliseconds: number): Promise<void> {
    for (let played = 0; played < milliseconds; played += FRAME_MILLISECONDS) {
      await this.game.page.evaluate('playFrame()');
      this.reel?.push(await this.picture());
    }
  }

  async press(...keys: readonly string[]): Promise<void> {
    for (const key of keys) {
      await this.game.page.keyboard.press(key);
      await this.play(FRAME_MILLISECONDS);
    }
  }

  async hold(key: string, milliseconds: number): Promise<void> {
    await this.game.page.keyboard.down(key);
    await this.play(milliseconds);
    await this.game.page.keyboard.up(key);
  }

  /** Plays until a menu is open, pressing `key`, if any, at each frame. */
  async reachMenu(key?: string): Promise<void> {
    for (let frames = 0; (await this.game.menu()).length === 0; frames++) {
      if (frames === MOST_FRAMES_WAITED) throw new Error(`No menu came.\n${await this.game.text()}`);
      await (key ? this.press(key) : this.play(FRAME_MILLISECONDS));
    }
  }

  async reachText(text: RegExp): Promise<void> {
    for (let frames = 0; (await this.game.page.getByText(text).count()) === 0; frames++) {
      if (frames === MOST_FRAMES_WAITED) throw new Error(`The page never said ${text}.`);
      await this.play(FRAME_MILLISECONDS);
    }
    await this.play(FRAME_MILLISECONDS);
  }

  /** In a menu whose cursor is on the first entry. */
  async choose(name: RegExp, columns = 1): Promise<void> {
    const entries = await this.game.page.getByRole('menu').last().getByRole('menuitem').allTextContents();
    const rank = entries.findIndex((entry) => name.test(entry));
    if (rank < 0) throw new Error(`No entry matches ${name} among: ${entries.join(', ')}`);
    const across = Array<string>(rank % columns).fill('ArrowRight');
    const down = Array<string>(Math.floor(rank / columns)).fill('ArrowDown');
    await this.press(...across, ...down, 'Enter');
  }

  /** The canvas, at one pixel for each of the game's. */
  async picture(): Promise<PNG> {
    const url = await this.game.page.evaluate<string>("document.querySelector('canvas').toDataURL()");
    return PNG.sync.read(Buffer.from(url.slice(url.indexOf(',') + 1), 'base64'));
  }

  /** Every frame played while `act` runs. */
  async film(act: () => Promise<void>): Promise<readonly PNG[]> {
    const reel: PNG[] = [];
    this.reel = reel;
    await act();
    this.reel = undefined;
    return reel;
  }

  async restart(save: Save | undefined): Promise<void> {
    const { page, home } = this.game;
    const address = page.url();
    // A game under way would save itself over this one.
    await page.goto('about:blank');
    if (save) await writeAutosave(save, home);
    await page.goto(address);
    await page.locator('canvas').first().waitFor();
    await this.reachMenu();
    if (!save) return;
    await page.keyboard.press('Enter');
    // Reading the save takes real time, during which no frame may be played.
    await page.getByRole('menu').waitFor({ state: 'detached' });
  }
}
