import { readdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openUrl } from '../browser/support/openGame';
import { startServing } from '../built/support/startBin';
import { scratch } from '../main/support/scratch';
import { cleanCopy, run } from './support/cleanCopy';

const SOURCES = {
  'npm pack'() {
    const [copy, output] = [cleanCopy(), scratch()];
    symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
    run(copy, 'npm', 'pack', '--pack-destination', output);
    return join(output, readdirSync(output)[0]);
  },
  'a git URL'() {
    const copy = cleanCopy();
    run(copy, 'git', 'init');
    run(copy, 'git', 'add', '.');
    run(copy, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.org', 'commit', '-m', 'Copy');
    return `git+file://${copy}`;
  },
};

describe.skipIf(process.platform !== 'linux')('the command, installed outside the checkout', () => {
  it.each(Object.entries(SOURCES))('from %s, serves and plays the game', async (_source, prepare) => {
    const project = scratch({ 'package.json': '{}' });
    run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', prepare());
    const bin = join(project, 'node_modules/.bin/hautes-herbes');

    run(project, bin, 'new', 'mine');
    expect(String(run(project, bin, 'check', 'mine', '--lang', 'en'))).toContain('no problem found');
    const simulated = run(project, bin, 'simulate', 'classique', '--duels', '210', '--cores', '2', '--json');
    expect(JSON.parse(String(simulated))).toMatchObject({ finished: true });

    const served = await startServing([bin, 'serve'], scratch(), { cwd: project });
    expect(await served.call('listPacks')).toContainEqual(expect.objectContaining({ id: 'classique' }));

    const played = await startServing([bin, 'classique', '--lang', 'en'], scratch(), { cwd: project });
    const game = await openUrl(played.url, { viewport: { width: 480, height: 270 } });
    onTestFinished(game.close);
    await game.press('Enter', 'Enter');
    await expect.poll(() => game.menu(), { timeout: 60_000 }).toEqual([]);
    expect(game.errors).toEqual([]);

    // Electron's package comes along, for the launcher to fetch its runtime on a desktop.
    const electron = readdirSync(join(project, 'node_modules/electron'));
    expect(electron).toContain('install.js');
    expect(electron).not.toContain('path.txt');
  });
});
