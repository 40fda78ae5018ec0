// The entry of a shared page: the same game as the installed one, behind another host.
import type { BrowserStorage } from '../../controller/share/BrowserStorage';
import { GAME_ELEMENT, type SharedGame } from '../../controller/share/SharedGame';
import { SharedHost } from '../../controller/share/SharedHost';
import { Shelf } from '../../controller/Shelf';
import { fromWire } from '../../controller/wire';
import { openCanvas } from '../page/openCanvas';
import { boot, type Edition } from '../boot';
import { startIn } from '../page/startIn';
import { nameAfterGame, saveBeforeLeaving } from './browserTab';

/** Merely asking for it throws in a sandboxed frame, and where the player has blocked a site's data. */
function browserStorage(): BrowserStorage | undefined {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

startIn(async (main, status) => {
  const opening = openCanvas();
  const game = fromWire<SharedGame>(document.getElementById(GAME_ELEMENT)?.textContent ?? '');
  const place = location.href.replace(/[?#].*/, '');
  const host = new SharedHost(game, { storage: browserStorage(), place, now: Date.now });
  const edition: Edition = {
    host,
    // The pictures were checked as the page was made, and a player could mend none.
    shelfWith: (pictures) =>
      new Shelf(host, { load: (folders) => pictures.load(folders), check: async () => [] }),
    opened(session) {
      nameAfterGame(session);
      saveBeforeLeaving(session);
    },
  };
  await boot(edition, { canvas: await opening, main, status });
});
