import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Terminal } from '../../../src/main/cli/Terminal';
import { openBrowser } from '../../../src/main/launcher/browsers';
import { playInWindow, type Machine } from '../../../src/main/launcher/playInWindow';
import { PACKAGE_ROOT } from '../../../src/main/places';
import { readOptions } from '../../../src/main/shell/options';
import { scratch } from '../support/scratch';

const OPTIONS = { launch: { pack: 'given/é', seed: 3 }, given: { folder: '/a b/é' } };
const RECORD = `const { argv, env } = process;
  require('fs').writeFileSync(__dirname + '/seen.json', JSON.stringify({ args: argv.slice(2), env }));`;

/** A folder of small programs that stand for Electron or a browser. */
function programs(scripts: Record<string, string>, files: Record<string, string> = {}) {
  const sources = Object.entries(scripts).map(([path, script]) => [path, `#!${process.execPath}\n${script}`]);
  const folder = scratch({ ...files, ...Object.fromEntries(sources) });
  for (const path of Object.keys(scripts)) chmodSync(join(folder, path), 0o755);
  return folder;
}

const installed = (script: string) => programs({ 'dist/electron': script }, { 'path.txt': 'electron' });
const seenIn = (folder: string) => JSON.parse(readFileSync(join(folder, 'seen.json'), 'utf8'));

async function launch(machine: Partial<Machine>) {
  let said = '';
  const output = { write: (text: string) => (said += text) };
  const outcome = await playInWindow(
    OPTIONS,
    { platform: 'linux', isRoot: false, environment: { DISPLAY: 'screen' }, ...machine },
    { terminal: new Terminal(output, output), language: 'en' },
  );
  return { ...outcome, said };
}

describe.skipIf(process.platform === 'win32')('the launcher', () => {
  it('starts Electron on the package, as Electron, with its options in the environment', async () => {
    const electronPackage = installed(RECORD);
    const environment = { WAYLAND_DISPLAY: 'screen', ELECTRON_RUN_AS_NODE: '1' };
    expect(await launch({ electronPackage, environment })).toEqual({ type: 'played', said: '' });
    const { args, env } = seenIn(join(electronPackage, 'dist'));
    expect(args).toEqual([PACKAGE_ROOT]);
    expect(env).not.toHaveProperty('ELECTRON_RUN_AS_NODE');
    expect(readOptions(env)).toEqual(OPTIONS);
  });

  it('runs the installer when the runtime is absent, and says so', async () => {
    const installer = `require('fs').writeFileSync(__dirname + '/path.txt', 'electron')`;
    const electronPackage = programs({ 'dist/electron': '', 'install.js': installer });
    const said = expect.stringContaining('Downloading Electron');
    expect(await launch({ electronPackage })).toEqual({ type: 'played', said });
  });

  it.each([
    ['start', 'npm start -- --browser'],
    [undefined, 'hautes-herbes --browser'],
  ])('under the npm script %s, names a command that skips the download', async (script, command) => {
    const environment = { DISPLAY: 'screen', npm_lifecycle_event: script };
    const outcome = await launch({ electronPackage: programs({ 'install.js': '' }), environment });
    expect(outcome).toMatchObject({ obstacle: 'noRuntime', said: expect.stringContaining(`: ${command}\n`) });
  });

  it('starts it without its sandbox as root, where it would not start at all', async () => {
    const electronPackage = installed(RECORD);
    await launch({ electronPackage, isRoot: true });
    expect(seenIn(join(electronPackage, 'dist')).args).toEqual([PACKAGE_ROOT, '--no-sandbox']);
  });

  it('gives the commands that mend a refused sandbox, fit for a shell', async () => {
    const refusal = `console.error('make sure that chrome-sandbox is owned by root', '.'.repeat(5000)); process.exit(133)`;
    const folder = programs({ "l'été/dist/electron": refusal }, { "l'été/path.txt": 'electron' });
    const helper = `'${folder}/l'\\''été/dist/chrome-sandbox'`;
    expect(await launch({ electronPackage: join(folder, "l'été") })).toMatchObject({
      obstacle: 'noSandbox',
      remedy: [`sudo chown root ${helper}`, `sudo chmod 4755 ${helper}`],
    });
  });

  it('passes on why Electron stopped at once', async () => {
    const electronPackage = installed(`console.error('No usable sandbox'); process.exit(133)`);
    expect(await launch({ electronPackage })).toMatchObject({
      obstacle: 'crashed',
      detail: 'No usable sandbox',
    });
  });

  it('survives a runtime that cannot be run', async () => {
    const electronPackage = scratch({ 'path.txt': 'electron', 'dist/electron': '' });
    const detail = expect.stringContaining('EACCES');
    expect(await launch({ electronPackage })).toMatchObject({ obstacle: 'crashed', detail });
  });

  it.each([
    [{ environment: {} }, 'noDisplay'],
    [{ electronPackage: undefined }, 'noRuntime'],
  ])('downloads nothing with %j', async (machine, obstacle) => {
    const electronPackage = programs({ 'install.js': RECORD });
    expect(await launch({ electronPackage, ...machine })).toEqual({ type: 'impossible', obstacle, said: '' });
    expect(() => seenIn(electronPackage)).toThrow();
  });
});

describe.skipIf(process.platform !== 'linux')('the browser fallback', () => {
  const url = 'http://127.0.0.1:1/token/';

  it('is a bare Chromium window', async () => {
    const PATH = programs({ chromium: RECORD });
    await openBrowser(url, { PATH });
    expect(seenIn(PATH).args).toContain(`--app=${url}`);
  });

  it.each([{}, { chromium: 'process.exit(1)' }])('is else the default browser (%j)', async (others) => {
    const PATH = programs({ 'xdg-open': RECORD, ...others });
    await openBrowser(url, { PATH });
    expect(seenIn(PATH).args).toEqual([url]);
  });
});
