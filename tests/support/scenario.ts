import { Controller } from '../../src/controller/Controller';
import { CurrentGame } from '../../src/controller/CurrentGame';
import { Session } from '../../src/controller/Session';
import type { Host } from '../../src/controller/Host';
import { openSession } from '../../src/controller/openSession';
import { Preferences } from '../../src/controller/Preferences';
import { Shelf, type Pack } from '../../src/controller/Shelf';
import type { GameEvent } from '../../src/model/events';
import type { EntryLabel } from '../../src/model/menu/pages';
import type { Files } from '../model/pack/classic/mod';
import { classicPack } from './packs';
import { scriptedRolls } from './rolls';

export const FORGETFUL_HOST = {
  listPacks: async () => [],
  readSlots: async () => [],
  eraseSlot: async () => ({ outcome: 'written', revision: '' }),
  writeSettings: async () => undefined,
  writeSlot: async () => ({ outcome: 'written', revision: '' }),
} as unknown as Host;

export const SYSTEM = { language: 'en', reducedMotion: false } as const;

function nameOf(label: EntryLabel) {
  if (label.kind === 'word') return label.word;
  if (label.kind === 'text') return label.text;
  if (label.kind === 'creature') return label.creature.name;
  if (label.kind === 'item') return label.stack.item.id;
  if (label.kind === 'move') return label.known.move.name;
  if (label.kind === 'slot') return label.slot.slot;
  return label.kind === 'pack' ? label.pack.id : label.kind;
}

/** The real Controller over a screen that is always up to date, unless a test says otherwise. */
export function keyboardAt(session: Session) {
  const playback = {
    playing: 'nothing' as 'nothing' | 'step' | 'scene',
    skips: 0,
    unseen: 0,
    skippedBy: 'confirm' as const,
    skip: () => void playback.skips++,
  };
  const controller = new Controller(session, playback);
  const events: GameEvent[] = [];
  session.game.addObserver({
    update({ model, unseen = [] }) {
      events.push(...unseen.map(({ event }) => event));
      model?.addObserver({ update: ({ event }) => events.push(event) });
    },
  });
  const page = () => session.menu.pages.at(-1)!;
  const game = {
    session,
    controller,
    playback,
    log: events,
    page,
    get model() {
      return session.game.model!;
    },
    get progress() {
      return game.model.progress;
    },
    get place() {
      const { map, x, y } = game.progress.hero;
      return `${map} ${x} ${y}`;
    },
    /** The trainer or the wild creature being fought. */
    get opponent() {
      const scene = game.model.scene();
      return scene.kind === 'duel' ? (scene.trainer?.name ?? scene.foe.creature.name) : undefined;
    },
    events: (type: GameEvent['type']) => events.filter((event) => event.type === type),
    entries: () => page().entries.map(({ label }) => nameOf(label)),
    press(...codes: string[]) {
      for (const code of codes) {
        controller.keyDown({ code, key: code });
        controller.release(code);
      }
    },
    /** Moves the cursor to an entry with the arrows, and confirms. */
    chooseRank(rank: number) {
      for (let moves = 0; page().cursor !== rank; moves++) {
        if (moves > 200) throw new Error(`The cursor never came to entry ${rank} of ${game.entries()}.`);
        const { cursor, columns } = page();
        const isInRow = Math.floor(cursor / columns) === Math.floor(rank / columns);
        game.press(isInRow ? 'ArrowRight' : 'ArrowDown');
      }
      game.press('Enter');
    },
    choose: (...names: string[]) => names.forEach((name) => game.chooseRank(game.entries().indexOf(name))),
    /** The same, through pages that wait for the host. */
    async chooseAndWait(...names: string[]) {
      for (const name of names) {
        game.choose(name);
        await session.settled();
      }
    },
    attack: () => game.press('Enter', 'Enter'),
  };
  return game;
}

/** A new game of a pack, with scripted luck. */
export function playing(pack: Pack) {
  const current = new CurrentGame(pack, FORGETFUL_HOST, { now: () => 0, seed: () => 1 });
  const game = keyboardAt(
    new Session(current, new Shelf(FORGETFUL_HOST), new Preferences(FORGETFUL_HOST, SYSTEM)),
  );
  game.session.startNew();
  const rolls = scriptedRolls();
  game.progress.random.between = rolls.between;
  return Object.assign(game, { roll: rolls.add });
}

/** A new game on a drawn classic map; see `classicMap` for the marks. */
export function scenario(drawing: string, files?: Files) {
  return playing(classicPack(drawing, files));
}

let clock = 0;

/** The title, over a real host. */
export async function atTitle(host: Host, pack?: string, seed = 1) {
  const preferences = new Preferences(host, SYSTEM);
  await preferences.load();
  const opening = await openSession(
    host,
    new Shelf(host),
    { now: () => ++clock, seed: () => seed },
    preferences,
    { pack },
  );
  await opening.finish();
  return keyboardAt(opening.session);
}
