import type { ChosenFile, FileExchange } from '../../src/controller/FileExchange';
import { openSession } from '../../src/controller/openSession';
import type { Host } from '../../src/controller/Host';
import { Preferences } from '../../src/controller/Preferences';
import { SharedHost } from '../../src/controller/share/SharedHost';
import { Shelf } from '../../src/controller/Shelf';
import { BASE, folder, type Files } from '../model/pack/classic/mod';
import { classicMap, SACHA } from './packs';
import { keyboardAt, SYSTEM } from './scenario';

/** A browser's local storage, with room for so many characters. */
export function browserStorage(room = Infinity) {
  const items = new Map<string, string>();
  const storage = {
    items,
    room,
    get length() {
      return items.size;
    },
    key: (rank: number) => [...items.keys()][rank] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => void items.delete(key),
    setItem(key: string, value: string) {
      const used = [...new Map(items).set(key, value).values()].join('').length;
      if (used > storage.room) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, value);
    },
  };
  return storage;
}

/** A long corridor, with a trainer far from the start. `cover` is the lines of its `[pack]`. */
export function corridor(cover = ''): Files {
  return {
    'pack.txt': `[pack]\nbase = base\n${cover}`,
    'map.txt': classicMap('.......7\n@.......'),
    'player.txt': SACHA,
    'trainers.txt': 'Ada\nMiaous, 5, 20; Leche, 1, 1, 40',
  };
}

/** The hero starts three cells from a sign, which ends the game. */
export const ZAP = {
  'pack.txt':
    '[pack]\nid = zap\nname = Zap, l’été\nauthor = Lou\nbase = base\ngoal = ending\n[start]\nat = home X',
  'maps/home.txt': '[map]\nname = Corridor\n[grid]\nX...S\n[spot X]\n[sign S]\nsay = The End\nending',
};

export function chosenFile(name: string, contents: string | Uint8Array): ChosenFile {
  return new File([contents], name);
}

let clock = 1;

/** The title over a host, for a player who is given files in `given` and chooses the one in `chosen`. */
export async function atTitleWithFiles(host: Host, pack?: string) {
  const dialogs = {
    given: [] as { name: string; text: string }[],
    chosen: undefined as ChosenFile | undefined,
  };
  const files: FileExchange = {
    take: async () => dialogs.chosen,
    give: (name, text) => void dialogs.given.push({ name, text }),
  };
  const preferences = new Preferences(host, SYSTEM);
  await preferences.load();
  const surroundings = { now: () => ++clock, seed: () => 1 };
  const launch = { pack, ...(await host.launch()) };
  const { session, finish } = await openSession(
    host,
    new Shelf(host),
    surroundings,
    preferences,
    launch,
    files,
  );
  await finish();
  const game = keyboardAt(session);
  return Object.assign(game, {
    given: dialogs.given,
    notice: () => (session.menu.subject?.kind === 'notice' ? session.menu.subject.notice : undefined),
    /** From a page that offers it. */
    async openFile(file: ChosenFile | undefined) {
      dialogs.chosen = file;
      await game.chooseAndWait('openSaveFile');
      await session.settled();
    },
    /** Starts a game, walks so many cells east, and hides the page. */
    async walkAndLeave(cells: number) {
      game.choose('newGame', 'play');
      game.press(...Array(cells).fill('ArrowRight'));
      await session.flush();
    },
  });
}

interface Page {
  storage?: ReturnType<typeof browserStorage>;
  files?: Files;
  folderName?: string;
  place?: string;
}

export function atSharedTitle({
  storage,
  files = corridor(),
  folderName = 'game',
  place = 'game.html',
}: Page) {
  const game = { folders: [folder(`given/${folderName}`, files), BASE] as const, bases: new Map() };
  return atTitleWithFiles(new SharedHost(game, { storage, place, now: () => ++clock }));
}
