import { SETTINGS } from '../../../src/model/content/terrain';
import { spell, type Figure } from '../figures';
import { readPack, writePack } from '../madePacks';
import { withGame, type ProbedGame } from './probedGame';

const LAPS = { few: 50, many: 500 };
/** The longest frame that Pixi's ticker accepts. */
const LONG_FRAME_MS = 100;

/** A ring of maps, one for each setting. Going right is one sure duel in the grass, then a door to the next. */
async function ringPack() {
  const { content } = await readPack('exemple');
  const creatures = [...content.species.keys()].map((id) => `${id} 3-9`).join(', ');
  const maps = SETTINGS.map((setting, rank) => [
    `maps/${setting}.txt`,
    `[map]\nname = ${setting}\nsetting = ${setting}\n[grid]\n.*.A~~\n.Xw1.t\nb.....\n[spot X]
[person A]\nsay = Hello!\n[door 1]\nto = ${SETTINGS[(rank + 1) % SETTINGS.length]} X
[wild]\nchance = 100 %\ncreatures = ${creatures}`,
  ]);
  return writePack('ring', {
    'pack.txt': `[pack]\nbase = exemple\n[start]\nat = ${SETTINGS[0]} X\nask name = no\ngive = Braisel 60 (Finisher)`,
    'moves.txt': '[Finisher]\ntype = Fire\ndamage = 900-999',
    ...Object.fromEntries(maps),
  });
}

/** Holds right and taps confirm, until so many more duels have been fought and the next one waits. */
function playLaps({ page }: ProbedGame, laps: number) {
  return page.evaluate(
    async ([wanted, milliseconds]) => {
      probe.isBlind = true;
      const isAtTabs = () =>
        document.querySelector('[role=menu]:only-child')?.textContent.startsWith('Attacks');
      for (let duels = 0, frames = 0; ; frames++) {
        if (frames > 200 * wanted) throw new Error(`Stuck after ${duels} duels: ${document.body.innerText}`);
        if (isAtTabs() && duels++ === wanted) return;
        const key = document.querySelector('[role=menu]') || frames % 2 ? 'Enter' : 'ArrowRight';
        probe.frameNow(milliseconds, [
          ['keydown', key],
          ['keyup', key],
        ]);
        // Saves must get their replies.
        if (frames % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
      }
    },
    [laps, LONG_FRAME_MS],
  );
}

async function weigh(game: ProbedGame, laps: number) {
  const { steps } = await game.progress();
  // The last one leads into the duel that waits.
  if (steps !== 2 * laps + 1) throw new Error(`The hero took ${steps} steps in ${laps} laps.`);
  const session = await game.page.context().newCDPSession(game.page);
  // What one collection finalises goes at the next.
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return {
    heap: (usedSize + backingStorageSize) / 1e6,
    textures: await game.page.evaluate(() => probe.textures),
  };
}

export async function memory(): Promise<Figure[]> {
  const [early, late] = await withGame(await ringPack(), async (game) => {
    await playLaps(game, LAPS.few);
    const first = await weigh(game, LAPS.few);
    await playLaps(game, LAPS.many - LAPS.few);
    return [first, await weigh(game, LAPS.many)];
  });
  const change = (what: string, before: number, after: number, unit: string): Figure => ({
    what: `${what} after ${LAPS.many} duels and map changes, against after ${LAPS.few}`,
    value: Math.abs(after / before - 1) * 100,
    unit: '% apart',
    atMost: 10,
    detail: `${spell(after)}${unit} against ${spell(before)}${unit}`,
  });
  return [
    change('Heap', early.heap, late.heap, ' MB'),
    change('Textures', early.textures, late.textures, ''),
  ];
}
