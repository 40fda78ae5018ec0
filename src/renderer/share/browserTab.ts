import type { Session } from '../../controller/Session';
import { inLanguage } from '../../model/content/Text';

/** Short enough that nobody stops walking and closes a tab within it. */
const HALT_MS = 400;

export function nameAfterGame({ preferences, shelf, game }: Session): void {
  const rename = (): void => {
    const name = inLanguage(shelf.summaryOf(game.pack.id).name, preferences.settings.language);
    document.title = name;
    document.querySelector('h1')?.replaceChildren(name);
    document.querySelector('[role=application]')?.setAttribute('aria-label', name);
  };
  rename();
  preferences.addObserver({ update: rename });
}

/**
 * No browser waits for a page that closes, and a busy Firefox may drop what it writes last. So the game is also
 * saved whenever the hero halts, and as soon as the closing is known. If that fails, the browser asks before it closes.
 */
export function saveBeforeLeaving(session: Session): void {
  let halt: ReturnType<typeof setTimeout> | undefined;
  const awaitHalt = (): void => {
    clearTimeout(halt);
    halt = setTimeout(() => void session.flush(), HALT_MS);
  };
  session.game.addObserver({
    update({ model }) {
      if (model?.mode.type !== 'adventure') return;
      awaitHalt();
      model.addObserver({ update: ({ event }) => event.type === 'walked' && awaitHalt() });
    },
  });
  addEventListener('pagehide', () => void session.flush());
  addEventListener('beforeunload', (event) => {
    void session.flush();
    if (session.isUnsaved && session.game.model) event.preventDefault();
  });
}
