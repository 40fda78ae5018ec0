export const SCHEME = 'app';
export const GAME_URL = `${SCHEME}://game/`;

/** The page asks on the first, and is told on the second. There is no other. */
export const CHANNELS = { setFullScreen: 'set-full-screen', fullScreen: 'full-screen' } as const;

const SCREEN = { width: 480, height: 270 };
const FIRST_SCALE = 2;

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
} as const;

export const CONFINED = { sandbox: true, contextIsolation: true, nodeIntegration: false } as const;

/** By prefix, since under Node the origin of an `app:` URL is "null". */
export function isGameUrl(url: string): boolean {
  return url.startsWith(GAME_URL);
}
