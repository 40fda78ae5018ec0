import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, dialog, Menu, protocol, session, shell } from 'electron';
import { DiskHost } from './host/DiskHost';
import { createHandler } from './host/handler';
import { messageOf } from './host/systemErrors';
import { findPlaces, PACKAGE_ROOT } from './places';
import { readOptions } from './shell/options';
import { GAME_URL, isAllowed, isGameUrl, patiently, SCHEME, WINDOW } from './shell/policy';

const defaults = findPlaces(process.env);
const places = app.isPackaged ? { ...defaults, data: join(process.resourcesPath, 'data') } : defaults;

async function start(): Promise<void> {
  if (process.env.HAUTES_HERBES_HOME) {
    // The single-instance lock lives in userData: another set of saves may have its own window.
    const userData = join(places.home, 'window');
    mkdirSync(userData, { recursive: true });
    app.setPath('userData', userData);
  }
  if (!app.requestSingleInstanceLock()) return app.quit();
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
  app.on('window-all-closed', () => app.quit());
  const host = new DiskHost(places, {
    ...readOptions(process.env),
    opener: (folder) => shell.openPath(folder),
  });

  await app.whenReady();
  protocol.handle(SCHEME, createHandler(host, places.page));
  session.defaultSession.setPermissionRequestHandler((_page, permission, answer) =>
    answer(isAllowed(permission)),
  );
  session.defaultSession.setPermissionCheckHandler((_page, permission) => isAllowed(permission));
  // The default menu would close or reload the game on Ctrl+W and Ctrl+R. macOS needs Quit and Paste.
  const isMac = process.platform === 'darwin';
  Menu.setApplicationMenu(isMac ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }]) : null);
  await openWindow(host);
}

async function openWindow(host: DiskHost): Promise<void> {
  const window = new BrowserWindow({ ...WINDOW, icon: join(PACKAGE_ROOT, 'dist', 'icons', '256x256.png') });
  const page = window.webContents;
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => {
    if (!isGameUrl(event.url)) event.preventDefault();
  });
  page.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void host.drain().then(() => fail(reason));
  });
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });

  const flush = (): Promise<void> => patiently(() => page.executeJavaScript('window.flushBeforeClose?.()'));
  // When Windows shuts down, no `close` comes.
  window.on('query-session-end', flush);
  let closing: Promise<void> | undefined;
  window.on('close', (event) => {
    event.preventDefault();
    closing ??= flush()
      .then(() => patiently(() => host.drain()))
      .then(() => window.destroy());
  });
  await window.loadURL(GAME_URL).catch((failure: unknown) => {
    // Closing the window while it loads cuts the load short, which is no fault.
    if (!closing) throw failure;
  });
}

function fail(cause: unknown): void {
  dialog.showErrorBox(
    'Hautes Herbes',
    `Le jeu a dû s’arrêter.\nThe game had to stop.\n\n${messageOf(cause)}`,
  );
  app.exit(1);
}

// Not awaited: Electron is never ready while its entry module is still loading.
start().catch(fail);
