import type { MenuItemConstructorOptions } from 'electron';

/**
 * macOS takes its shortcuts from the menu: Quit, Close, Paste, full screen and Minimise. Elsewhere the game has
 * none, since Electron's own would close or reload it on Ctrl+W and Ctrl+R.
 */
export function menuFor(platform: NodeJS.Platform): MenuItemConstructorOptions[] | undefined {
  if (platform !== 'darwin') return undefined;
  return [
    { role: 'appMenu' },
    { role: 'fileMenu' },
    { role: 'editMenu' },
    { role: 'viewMenu', submenu: [{ role: 'togglefullscreen' }] },
    { role: 'windowMenu' },
  ];
}
