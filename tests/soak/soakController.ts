import { inputFor } from '../../src/controller/Controller';
import type { Pack } from '../../src/controller/Shelf';
import type { Key } from '../../src/model/settings/bindings';
import { SEAT_COMMANDS, seatKeys } from '../../src/model/settings/seatKeys';
import { SEATS } from '../../src/model/versus/Match';
import type { Command } from '../../src/model/settings/commands';
import { pick, seededRandom, type Random } from '../../src/model/Random';
import { endsTheSame, readReplay } from '../../src/model/save/replay';
import { atTitle } from '../support/scenario';
import { checkpointsOf } from './checkpoints';
import { checkSave } from './checkSave';
import { memoryHost } from './memoryHost';
import { tally, Watch, type Reach } from './Watch';
import { nextWhims, STRAY_KEYS, type Whim } from './whims';

const MILLISECONDS_A_KEY = 120;
/** One sitting in so many starts with no save. */
const FRESH_STARTS = 8;

type Game = Awaited<ReturnType<typeof atTitle>>;

export interface Soak {
  keys: number;
  /** The game is then closed, and opened on another checkpoint. */
  keysASitting: number;
  seed: number;
  /** Entries chosen on the title before the random keys start, which would seldom find their way so far. */
  opening?: string[];
}

/** In a versus, a whim to confirm or to move is any key of either player. */
function keyFor(whim: Command, { session }: Game, random: Random) {
  if (!session.menu.isForTwo || ['back', 'log', 'look'].includes(whim)) return inputFor(whim, session) as Key;
  return seatKeys(pick(random, SEATS), session.preferences.settings.keys)[pick(random, SEAT_COMMANDS)];
}

/** It presses the key that the hints name, since random keys sooner or later change the bindings. */
function press(game: Game, whim: Whim, random: Random) {
  const { controller, session } = game;
  const isStray = whim === 'stray' || (session.menu.takesText && random.between(1, 4) === 1);
  const { code } = isStray ? { code: pick(random, STRAY_KEYS) } : keyFor(whim, game, random);
  const key = code.replace(/^(Key|Digit)/, '').replace('Space', ' ');
  // A character that the game leaves alone comes back to it through the page's input.
  if (!controller.keyDown({ code, key }) && key.length === 1) controller.type({ kind: 'text', text: key });
  controller.release(code);
}

/** What frames would do until the next key: let time pass, and see a guided walk to its end. */
function wait({ controller, log }: Game) {
  controller.tick(MILLISECONDS_A_KEY);
  do {
    log.length = 0;
    controller.carryOn();
  } while (log.length > 0);
}

async function sit(
  pack: Pack,
  autosave: string | undefined,
  { keys, opening = [] }: Soak,
  random: Random,
  reach: Reach,
) {
  const host = memoryHost(pack, autosave, (text) => {
    tally(reach.files, 'saved');
    try {
      checkSave(text, pack.content);
    } catch (failure) {
      watch.report(`Invalid save. ${failure}`);
    }
  });
  const game = await atTitle(host, pack.id, random.between(0, 1e9));
  const { session } = game;
  const watch = new Watch(session, reach);
  game.choose(...opening);
  const whims: Whim[] = ['confirm'];
  for (let key = 1; key <= keys; key++) {
    try {
      if (whims.length === 0) whims.push(...nextWhims(session.menu.subject !== undefined, random));
      press(game, whims.shift()!, random);
      wait(game);
      await session.settled();
      if (key === keys) await session.flush();
      watch.afterKey();
    } catch (cause) {
      const where = JSON.stringify({
        page: session.menu.subject?.kind,
        hero: session.game.model?.progress.hero,
      });
      throw new Error(`Key ${key}, ${where}: ${(cause as Error).message}`, { cause });
    }
  }
  if (!session.game.model) return;
  const reading = readReplay(JSON.stringify(session.game.replay()));
  if (reading.state !== 'read' || !endsTheSame(reading.replay, pack.content))
    throw new Error('The replay does not end as the game did.');
  tally(reach.files, 'replayed');
}

/** Sends seeded random keys through the real Controller. It rejects at the first fault. */
export async function soakController(pack: Pack, soak: Soak) {
  const { keys, keysASitting, seed } = soak;
  const reach: Reach = { maps: new Map(), pages: new Map(), events: new Map(), files: new Map() };
  const checkpoints = checkpointsOf(pack.content, seed);
  const random = seededRandom(seed);
  for (let sitting = 0; sitting * keysASitting < keys; sitting++) {
    const isFresh = sitting % FRESH_STARTS === 0 || checkpoints.length === 0;
    const left = Math.min(keysASitting, keys - sitting * keysASitting);
    await sit(
      pack,
      isFresh ? undefined : pick(random, checkpoints),
      { ...soak, keys: left },
      random,
      reach,
    ).catch((cause) => {
      throw new Error(`${pack.id}, seed ${seed}, sitting ${sitting}. ${cause.message}`, { cause });
    });
  }
  return reach;
}
