import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, dialog, Menu, powerMonitor, protocol, screen, session, shell } from 'electron';
import { DiskHost } from './host/DiskHost';
import { createHandler } from './host/handler';
import { messageOf } from './host/systemErrors';
import { findPlaces, PACKAGE_ROOT } from './places';
import { beforeClosing } from './shell/closing';
import { lendWindow } from './shell/lendWindow';
import { menuFor } from './shell/menu';
import { readOptions } from './shell/options';
import { CONFINED, GAME_URL, isGameUrl, SCHEME, WINDOW } from './shell/policy';
import { followPlace, readPlace, withinReach, writePlace, type WindowPlace } from './shell/windowPlace';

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
  // After one reset of the graphics card, Chromium would refuse the page another WebGL context.
  app.disableDomainBlockingFor3DAPIs();
  app.on('window-all-closed', () => app.quit());
  const host = new DiskHost(places, {
    ...readOptions(process.env),
    opener: (folder) => shell.openPath(folder),
  });

  const [place] = await Promise.all([readPlace(places.home), app.whenReady()]);
  protocol.handle(SCHEME, createHandler(host, places.page));
  session.defaultSession.setPermissionRequestHandler((_page, _permission, answer) => answer(false));
  session.defaultSession.setPermissionCheckHandler(() => false);
  // The dialog for a save's file would otherwise be named after the address of its blob.
  session.defaultSession.on('will-download', (_event, item) =>
    item.setSaveDialogOptions({ title: WINDOW.title }),
  );
  const menu = menuFor(process.platform);
  Menu.setApplicationMenu(menu ? Menu.buildFromTemplate(menu) : null);
  const window = openWindow(place);
  const placeNow = followPlace(window, place?.isMaximised ?? false);
  if (place?.isMaximised) window.maximize();
  lendWindow(window, screen, place !== undefined);
  await play(window, host, placeNow);
}

function openWindow(place: WindowPlace | undefined): BrowserWindow {
  const built = join(PACKAGE_ROOT, 'dist');
  const workAreas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  return new BrowserWindow({
    ...WINDOW,
    ...(place && { ...withinReach(place, workAreas), useContentSize: false }),
    icon: join(built, 'icons', '256x256.png'),
    webPreferences: { ...CONFINED, spellcheck: false, preload: join(built, 'main', 'preload.cjs') },
  });
}

async function play(window: BrowserWindow, host: DiskHost, placeNow: () => WindowPlace): Promise<void> {
  const page = window.webContents;
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => {
    if (!isGameUrl(event.url)) event.preventDefault();
  });
  page.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void host.drain().then(() => fail(reason));
  });
  // On Linux, a window that comes back from the task bar would otherwise take no key until it is clicked.
  window.on('restore', () => page.focus());
  app.on('second-instance', () => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  let isQuitting = false;
  app.on('before-quit', () => (isQuitting = true));
  const isClosing = beforeClosing(
    window,
    [
      () => page.executeJavaScript('window.flushBeforeClose?.()'),
      () => host.drain(),
      () => writePlace(places.home, placeNow()),
    ],
    () => isQuitting,
  );
  // Linux and macOS wait for a program that asks them to. Electron's typings leave the event out.
  powerMonitor.on('shutdown', (event?: Event) => {
    event?.preventDefault();
    app.quit();
  });
  await window.loadURL(GAME_URL).catch((failure: unknown) => {
    // Closing the window while it loads cuts the load short, which is no fault.
    if (!isClosing()) throw failure;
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
