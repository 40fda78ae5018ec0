import type { BrowserWindow } from 'electron';
import { CHANNELS, isGameUrl } from './policy';

/** A page can only ask for full screen just after a key. The window needs none, so it starts as it was left. */
export function lendFullScreen(window: BrowserWindow): void {
  const page = window.webContents;
  // On the page's own `ipc`, so that no other window is heard at all.
  page.ipc.handle(CHANNELS.setFullScreen, ({ senderFrame }, isOn: unknown) => {
    if (senderFrame !== page.mainFrame || !isGameUrl(senderFrame.url)) throw new Error('Not the game');
    if (typeof isOn !== 'boolean') throw new Error('Bad arguments');
    window.setFullScreen(isOn);
  });
  window.on('enter-full-screen', () => page.send(CHANNELS.fullScreen, true));
  window.on('leave-full-screen', () => page.send(CHANNELS.fullScreen, false));
}
