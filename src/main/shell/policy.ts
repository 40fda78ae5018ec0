export const SCHEME = 'app';
export const GAME_URL = `${SCHEME}://game/`;

const SCREEN = { width: 480, height: 270 };
const FIRST_SCALE = 2;
export const PATIENCE_MS = 3000;

/** Shown at once, on its own colour: on Wayland `ready-to-show` may never come. */
export const WINDOW = {
  title: 'Hautes Herbes',
  width: SCREEN.width * FIRST_SCALE,
  height: SCREEN.height * FIRST_SCALE,
  minWidth: SCREEN.width,
  minHeight: SCREEN.height,
  useContentSize: true,
  fullscreenable: true,
  backgroundColor: '#1b1226',
  webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
} as const;

/** By prefix, since under Node the origin of an `app:` URL is "null". */
export function isGameUrl(url: string): boolean {
  return url.startsWith(GAME_URL);
}

/** The keyboard lock keeps Escape for the game in full screen. */
export function isAllowed(permission: string): boolean {
  return permission === 'fullscreen' || permission === 'keyboardLock';
}

/** Waits for a step of closing, but neither its failure nor its silence keeps the window open. */
export function patiently(step: () => Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    const done = (): void => {
      clearTimeout(timer);
      resolve();
    };
    Promise.resolve().then(step).then(done, done);
  });
}
