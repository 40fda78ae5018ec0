import type { BrowserWindow, Screen } from 'electron';
import * as v from 'valibot';
import { USUAL_ZOOM } from '../../controller/Shell';
import { CHANNELS, isGameUrl, SCREEN } from './policy';

const ZOOM = v.pipe(v.number(), v.minValue(0.1), v.maxValue(100));
/** Room for a title bar, whose height Linux does not tell. */
const TITLE_BAR = 40;

/** A size that the display cannot hold with the frame maximises the window, which keeps its buttons in reach. */
function resize(window: BrowserWindow, screen: Screen, zoom: number): void {
  const { workArea } = screen.getDisplayMatching(window.getBounds());
  const [width, height] = [Math.ceil(SCREEN.width * zoom), Math.ceil(SCREEN.height * zoom)];
  if (width > workArea.width || height + TITLE_BAR > workArea.height) return window.maximize();
  window.unmaximize();
  const x = Math.round(workArea.x + (workArea.width - width) / 2);
  const y = Math.round(workArea.y + (workArea.height - height + TITLE_BAR) / 2);
  window.setContentBounds({ x, y, width, height });
}

/** Answers the page's `Shell`. By itself, a page gets full screen only just after a key. */
export function lendWindow(window: BrowserWindow, screen: Screen, isRemembered: boolean): void {
  const page = window.webContents;
  // On the page's own `ipc`, so that no other window is heard at all.
  const answer = <T>(channel: string, schema: v.GenericSchema<T>, obey: (value: T) => void): void =>
    page.ipc.handle(channel, ({ senderFrame }, value: unknown) => {
      if (senderFrame !== page.mainFrame || !isGameUrl(senderFrame.url)) throw new Error('Not the game');
      if (!v.is(schema, value)) throw new Error('Bad arguments');
      obey(value);
    });

  let zoom = isRemembered ? undefined : USUAL_ZOOM;
  let owed: number | undefined;
  answer(CHANNELS.setFullScreen, v.boolean(), (isOn) => window.setFullScreen(isOn));
  answer(CHANNELS.setZoom, ZOOM, (wanted) => {
    const isChange = zoom !== undefined && wanted !== zoom;
    zoom = wanted;
    if (isChange && window.isFullScreen()) owed = wanted;
    else if (isChange) resize(window, screen, wanted);
  });
  window.on('enter-full-screen', () => page.send(CHANNELS.fullScreen, true));
  window.on('leave-full-screen', () => {
    page.send(CHANNELS.fullScreen, false);
    if (owed !== undefined) resize(window, screen, owed);
    owed = undefined;
  });
}
