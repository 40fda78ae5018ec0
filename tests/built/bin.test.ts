import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { scratch } from '../main/support/scratch';
import { BIN, serve, startServing } from './support/startBin';

describe('the built command', () => {
  it('serves the page and what was asked for, at the address on its first line', async () => {
    const server = await serve(scratch(), 'classique', '--seed', '7', '--lang', 'fr');
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\w+\/$/);
    expect(await (await fetch(server.url)).text()).toContain('<script type="module"');
    expect(await server.call('launch')).toEqual({ pack: 'classique', seed: 7, language: 'fr' });
  });

  it('tells of a faulty pack, and serves it all the same for the window to tell too', async () => {
    const server = await serve(scratch(), scratch({ 'wild.txt': '\nMiaous, cinq, 12' }));
    await expect.poll(server.errors, { timeout: 60_000 }).toContain('wild.txt:2:');
    expect((await fetch(server.url)).status).toBe(200);
  });

  it.skipIf(process.platform === 'win32')('stops cleanly on Ctrl+C', async () => {
    const server = await serve(scratch());
    expect([await server.stop('SIGINT'), server.errors()]).toEqual([0, '']);
  });

  it('says that a port is taken, with no stack trace', async () => {
    const { port } = new URL((await serve(scratch())).url);
    const { status, stderr } = spawnSync(process.execPath, [BIN, 'serve', '--port', port, '--lang', 'en']);
    expect(status).toBe(1);
    expect(`${stderr}`).toBe('The port is taken or not allowed (EADDRINUSE). Choose another with --port.\n');
  });

  it.skipIf(process.platform !== 'linux')('plays in a browser when it cannot have a window', async () => {
    const server = await startServing([process.execPath, BIN], scratch());
    expect((await fetch(server.url)).status).toBe(200);
    await server.stop('SIGTERM');
    expect(server.errors()).toBe('There is no display to open a window on. Playing in a browser instead.\n');
  });

  it('simulates on two cores as on one', () => {
    const simulate = (cores: string) => {
      const call = [BIN, 'simulate', 'classique', '--duels', '210', '--json', '--cores', cores];
      const env = { ...process.env, HAUTES_HERBES_HOME: scratch() };
      return JSON.parse(spawnSync(process.execPath, call, { encoding: 'utf8', env }).stdout);
    };
    expect(simulate('2')).toEqual(simulate('1'));
  });

  it('is quiet when its reader has gone', async () => {
    const child = spawn(process.execPath, [BIN, '--help']);
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
  });
});
