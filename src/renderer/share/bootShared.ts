import type { BrowserStorage } from '../../controller/share/BrowserStorage';
import { GAME_ELEMENT, type SharedGame } from '../../controller/share/SharedGame';
import { SharedHost } from '../../controller/share/SharedHost';
import { Shelf } from '../../controller/Shelf';
import { fromWire } from '../../controller/wire';
import { boot, type Edition, type PageParts } from '../boot';
import { nameAfterGame, saveBeforeLeaving } from './browserTab';

/** Merely asking for it throws in a sandboxed frame, and where the player has blocked a site's data. */
function browserStorage(): BrowserStorage | undefined {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

/** The same game as the installed one, behind another host. */
export function bootShared(page: PageParts): Promise<void> {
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
  return boot(edition, page);
}
