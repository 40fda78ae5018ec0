import { expect, it } from 'vitest';
import { CurrentGame } from '../../src/controller/CurrentGame';
import { Session } from '../../src/controller/Session';
import { Preferences } from '../../src/controller/Preferences';
import { Shelf } from '../../src/controller/Shelf';
import { pick, seededRandom } from '../../src/model/Random';
import { memoryHost } from '../soak/memoryHost';
import { classicPack } from '../support/packs';
import { keyboardAt, SYSTEM } from '../support/scenario';

const PACK = classicPack('H.......\n........\n........\n.......7\n..@.....');
const KEYS = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft' };

/**
 * Two copies of the game over one folder. The test keeps its own account, apart from the saves' lineage: a game's
 * progress is its name and every key played in it, and each save is known by its time.
 */
async function playAtRandom(seed: number) {
  const random = seededRandom(seed);
  const host = memoryHost(PACK);
  const progressAt = new Map<number, string>();
  const done = new Set<string>();
  let owed = new Set<string>();
  const stored = async () =>
    (await host.readSlots(PACK.id)).map(({ slot, text }) => ({
      slot,
      progress: progressAt.get(JSON.parse(text!).savedAt)!,
    }));
  const start = async () => {
    const now = () => progressAt.set(progressAt.size + 1, copy.progress).size;
    const game = new CurrentGame(PACK, host, { now, seed: () => 1 });
    const session = new Session(game, new Shelf(host), new Preferences(host, SYSTEM));
    const copy = { keys: keyboardAt(session), progress: '' };
    await game.slots.refresh();
    session.showTitle();
    return copy;
  };
  const copies = [await start(), await start()];

  for (let step = 0; step < 60; step++) {
    const rank = random.between(1, 4) === 1 ? 1 : 0;
    const copy = copies[rank];
    const { keys } = copy;
    const { session } = keys;
    const loaded = () => progressAt.get((session.game.replay()!.origin as { save }).save.savedAt)!;
    const leave = () => copy.progress.includes(' ') && owed.add(copy.progress);
    const choices = session.game.model
      ? ['play', 'play', 'save', 'toTitle', 'close']
      : ['newGame', ...(keys.entries().includes('load') ? ['continue', 'load', 'load'] : [])];
    const choice = pick(random, choices);
    done.add(choice);
    if (choice === 'newGame') {
      copy.progress = `game${step}:`;
      await keys.chooseAndWait('newGame', 'play');
    } else if (choice === 'continue' || choice === 'load') {
      await keys.chooseAndWait(choice);
      if (choice === 'load') await keys.chooseAndWait(pick(random, keys.entries().slice(0, -2)) as string);
      copy.progress = loaded();
    } else if (choice === 'play') {
      const key = pick(random, Object.keys(KEYS));
      copy.progress += ` ${key}${step}.`;
      keys.press(KEYS[key]);
      await session.settled();
    } else if (choice === 'save') {
      const slot = pick(random, ['1', '2']);
      keys.press('Escape');
      await keys.chooseAndWait('save', slot);
      if (keys.entries().includes('yes')) {
        // The player is asked, so what that slot alone held may go.
        const others = (await stored()).filter((one) => one.slot !== slot);
        owed = new Set(
          [...owed].filter((progress) => others.some((one) => one.progress.startsWith(progress))),
        );
        await keys.chooseAndWait('yes');
      }
      keys.press('Escape', 'Escape', 'Escape');
      leave();
    } else {
      if (choice === 'close') await session.close();
      else {
        keys.press('Escape');
        await keys.chooseAndWait('toTitle');
      }
      leave();
      expect(session.menu.subject?.kind).not.toBe('notice');
      const left = copy.progress;
      if (choice === 'close') copies[rank] = await start();
      const { slots } = copies[rank].keys.session.game;
      expect(progressAt.get(slots.saveIn(slots.latest!.slot)!.savedAt), 'Continue').toBe(left);
    }
    const saves = await stored();
    const lost = [...owed].filter((progress) => !saves.some((save) => save.progress.startsWith(progress)));
    expect(lost, `seed ${seed}, step ${step}, ${choice}`).toEqual([]);
  }
  return { done, autosaves: (await stored()).filter(({ slot }) => slot.startsWith('auto')).length };
}

it('loses no progress unasked, in any sequence of New game, Load, Save, Continue and closing', async () => {
  for (let seed = 0; seed < 25; seed++) {
    const { done, autosaves } = await playAtRandom(seed);
    expect(done.size).toBeGreaterThan(4);
    expect(autosaves).toBeGreaterThan(0);
  }
});
