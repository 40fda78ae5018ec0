import { USUAL_ZOOM } from '../../controller/Shell';

export const SCHEME = 'app';
export const GAME_URL = `${SCHEME}://game/`;

/** The page asks on the first two, and is told on the last. There is no other. */
export const CHANNELS = {
  setFullScreen: 'set-full-screen',
  setZoom: 'set-zoom',
  fullScreen: 'full-screen',
} as const;

export const SCREEN = { width: 480, height: 270 };

/** Shown at once, on its own colour: on Wayland `ready-to-show` may never come. */
export const WINDOW = {
  title: 'Hautes Herbes',
  width: SCREEN.width * USUAL_ZOOM,
  height: SCREEN.height * USUAL_ZOOM,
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
