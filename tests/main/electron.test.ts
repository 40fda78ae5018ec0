import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { PATIENCE_MS } from '../../src/main/shell/policy';
import { saveText } from './support/saves';
import { scratch } from './support/scratch';

const current = vi.hoisted(() => ({ electron: {} as Record<string, unknown> }));
vi.mock('electron', () => {
  const parts = ['app', 'BrowserWindow', 'dialog', 'Menu', 'protocol', 'session', 'shell'];
  const getters = parts.map((part) => [part, { enumerable: true, get: () => current.electron[part] }]);
  return Object.defineProperties({}, Object.fromEntries(getters));
});

/** Stands for Electron, and throws where its documentation says that it does. */
function fakeElectron({ hasLock = true, isPackaged = false, load = async () => {} }) {
  let isReady = false;
  const when = (ready: boolean) =>
    vi.fn<(...args: unknown[]) => void>(() =>
      expect(isReady, 'called on the wrong side of "ready"').toBe(ready),
    );
  const protocol = { registerSchemesAsPrivileged: when(false), handle: when(true) };
  const page = Object.assign(new EventEmitter(), {
    setWindowOpenHandler: vi.fn(),
    executeJavaScript: vi.fn(),
  });
  const window = Object.assign(new EventEmitter(), {
    webContents: page,
    loadURL: vi.fn(() => (expect(protocol.handle).toHaveBeenCalled(), load())),
    isDestroyed: () => false,
    isMinimized: () => true,
    restore: vi.fn(),
    focus: vi.fn(),
    destroy: vi.fn(),
  });
  const app = Object.assign(new EventEmitter(), {
    isPackaged,
    setPath: when(false),
    requestSingleInstanceLock: () => hasLock,
    whenReady: () => new Promise((resolve) => setImmediate(() => resolve((isReady = true)))),
    quit: vi.fn(),
    exit: vi.fn(),
  });
  return {
    app,
    protocol,
    window,
    page,
    BrowserWindow: vi.fn<(options: object) => object>(function () {
      expect(isReady).toBe(true);
      return window;
    }),
    shell: { openPath: vi.fn(async () => '') },
    dialog: { showErrorBox: vi.fn() },
    Menu: { setApplicationMenu: vi.fn(), buildFromTemplate: (template: object) => template },
    session: { defaultSession: { setPermissionRequestHandler: vi.fn(), setPermissionCheckHandler: vi.fn() } },
  };
}

async function startShell(options: Parameters<typeof fakeElectron>[0] = {}, system: object = {}) {
  const electron = (current.electron = fakeElectron(options));
  vi.stubEnv('HAUTES_HERBES_HOME', scratch());
  vi.stubGlobal('process', Object.create(process, Object.getOwnPropertyDescriptors(system)));
  vi.resetModules();
  await import('../../src/main/electron');
  const { window, app, protocol } = electron;
  await vi.waitUntil(
    () => [window.loadURL, app.quit, app.exit].some(({ mock }) => mock.calls.length),
    30_000,
  );
  const call = async (method: string, input = {}) => {
    const [scheme, handler] = protocol.handle.mock.calls[0] as [string, (sent: Request) => Promise<Response>];
    const request = new Request(`${scheme}://game/api/${method}`, {
      method: 'POST',
      body: JSON.stringify(input),
    });
    return (await (await handler(request)).json()).value;
  };
  return { ...electron, call };
}

function emit(emitter: EventEmitter, name: string, details = {}) {
  const preventDefault = vi.fn();
  emitter.emit(name, { ...details, preventDefault });
  return preventDefault.mock.calls.length > 0 ? 'prevented' : 'allowed';
}

const soon = (check: () => void) => vi.waitFor(check, 30_000);

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

describe('the shell', () => {
  it('opens the game in one sandboxed window, on its own scheme', async () => {
    const { window, protocol, BrowserWindow, app } = await startShell();
    expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledExactlyOnceWith([
      { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
    ]);
    expect(BrowserWindow.mock.calls[0][0]).toHaveProperty('webPreferences', {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    });
    expect(window.loadURL).toHaveBeenCalledExactlyOnceWith('app://game/');
    expect(app.exit).not.toHaveBeenCalled();
  });

  it('passes on what the launcher asked for', async () => {
    const launch = { pack: 'classique', seed: 7, language: 'fr' };
    vi.stubEnv('HAUTES_HERBES_OPTIONS', JSON.stringify({ launch }));
    expect(await (await startShell()).call('launch')).toEqual(launch);
  });

  it('finds its packs among the resources once installed', async () => {
    const resourcesPath = scratch({ [join('data', 'installed', 'pack.txt')]: '' });
    const { call } = await startShell({ isPackaged: true }, { resourcesPath });
    expect(await call('listPacks')).toMatchObject([{ id: 'installed' }]);
  });

  it('shows a folder through the system', async () => {
    const { call, shell } = await startShell();
    const folder = await call('openFolder', { own: 'packs' });
    expect(shell.openPath).toHaveBeenCalledExactlyOnceWith(folder);
  });

  it('denies new windows, other sites and every permission but full screen', async () => {
    const { page, session } = await startShell();
    expect(page.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: 'deny' });
    const urls = ['app://game/', 'app://game.example/', 'https://example.org/', 'file:///pack.zip'];
    expect(urls.filter((url) => emit(page, 'will-navigate', { url }) === 'allowed')).toEqual(['app://game/']);

    const [[request]] = session.defaultSession.setPermissionRequestHandler.mock.calls;
    const [[check]] = session.defaultSession.setPermissionCheckHandler.mock.calls;
    for (const permission of ['fullscreen', 'media', 'openExternal']) {
      const answer = vi.fn();
      request(page, permission, answer);
      expect(answer).toHaveBeenCalledExactlyOnceWith(permission === 'fullscreen');
      expect(check(page, permission)).toBe(permission === 'fullscreen');
    }
  });

  it.each([
    ['linux', null],
    ['darwin', [{ role: 'appMenu' }, { role: 'editMenu' }]],
  ])('on %s has the menu %j, and quits with its window', async (platform, menu) => {
    const { Menu, app } = await startShell({}, { platform });
    expect(Menu.setApplicationMenu).toHaveBeenCalledExactlyOnceWith(menu);
    app.emit('window-all-closed');
    expect(app.quit).toHaveBeenCalled();
  });

  it('brings the first copy forward instead of opening a second', async () => {
    const first = await startShell();
    first.app.emit('second-instance');
    expect(first.window.restore).toHaveBeenCalledBefore(first.window.focus);
    const second = await startShell({ hasLock: false });
    expect(second.app.quit).toHaveBeenCalled();
    expect(second.BrowserWindow).not.toHaveBeenCalled();
  });

  it('shows why it cannot start, and exits', async () => {
    const { dialog, app } = await startShell({ load: () => Promise.reject(new Error('ERR_FAILED')) });
    await soon(() => expect(app.exit).toHaveBeenCalledWith(1));
    expect(dialog.showErrorBox).toHaveBeenCalledWith('Hautes Herbes', expect.stringContaining('ERR_FAILED'));
  });

  it('says so when the page crashes, rather than stay blank', async () => {
    const { dialog, page } = await startShell();
    page.emit('render-process-gone', {}, { reason: 'oom' });
    await soon(() => expect(dialog.showErrorBox.mock.calls[0][1]).toContain('oom'));
  });
});

describe('closing the window', () => {
  it('waits for the page’s last save, and asks for it once however often the player clicks', async () => {
    const { window, page, call } = await startShell();
    const flushed = vi.fn();
    const save = { pack: 'classique', slot: 'auto', text: saveText(1), revision: 'none' };
    page.executeJavaScript.mockImplementation(() => call('writeSlot', save).then(flushed));
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const destroyed = new Promise((resolve) => window.destroy.mockImplementation(resolve));
    expect([emit(window, 'close'), emit(window, 'close')]).toEqual(['prevented', 'prevented']);
    await destroyed;
    expect(page.executeJavaScript).toHaveBeenCalledExactlyOnceWith('window.flushBeforeClose?.()');
    expect(flushed).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ outcome: 'written' }));
  });

  it.each([
    ['fails', () => Promise.reject(new Error('gone'))],
    ['never answers', () => new Promise(() => {})],
  ])('still works when the page %s', async (_how, flush) => {
    const { window, page } = await startShell();
    page.executeJavaScript.mockImplementation(flush);
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    emit(window, 'close');
    await vi.advanceTimersByTimeAsync(PATIENCE_MS);
    expect(window.destroy).toHaveBeenCalledOnce();
  });

  it('is not announced when Windows shuts down, so the game saves then too', async () => {
    const { window, page } = await startShell();
    expect(emit(window, 'query-session-end')).toBe('allowed');
    await soon(() => expect(page.executeJavaScript).toHaveBeenCalledOnce());
  });
});
