import type { Session } from '../../controller/Session';
import { inLanguage } from '../../model/content/Text';

/** Names the page after its game, and has the browser ask before it is closed on a game that is not kept. */
export function followSharedGame(session: Session): void {
  const { preferences, shelf, game } = session;
  const rename = (): void => {
    const name = inLanguage(shelf.summaryOf(game.pack.id).name, preferences.settings.language);
    document.title = name;
    document.querySelector('h1')?.replaceChildren(name);
    document.querySelector('[role=application]')?.setAttribute('aria-label', name);
  };
  rename();
  preferences.addObserver({ update: rename });
  addEventListener('beforeunload', (event) => {
    if (session.isUnsaved && game.model) event.preventDefault();
  });
}
