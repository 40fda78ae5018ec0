import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { version } from '../../../node_modules/electron/package.json';
import { downloadRuntime } from '../../../src/main/launcher/runtime';
import { scratch } from '../support/scratch';
import { zipOf } from '../support/zipOf';

const ZIP = zipOf({ electron: 'a runtime' });

async function listen(answer?: RequestListener) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Electron's real installer, in a copy of its package that expects the zip above. */
async function download(mirror: string, environment = {}) {
  const checksums = {
    [`electron-v${version}-linux-x64.zip`]: createHash('sha256').update(ZIP).digest('hex'),
  };
  const folder = scratch({ 'checksums.json': JSON.stringify(checksums) });
  for (const file of ['install.js', 'package.json'])
    cpSync(join('node_modules/electron', file), join(folder, file));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const target = { ELECTRON_INSTALL_PLATFORM: 'linux', ELECTRON_INSTALL_ARCH: 'x64' };
  const places = { ELECTRON_MIRROR: `${mirror}/`, electron_config_cache: scratch() };
  return downloadRuntime(folder, { ...target, ...places, ...environment }, () => undefined);
}

describe('the download of Electron', () => {
  it('gives the runtime', async () => {
    const { origin } = await listen((_request, response) => response.end(ZIP));
    expect(await download(origin)).toEqual({ runtime: expect.stringMatching(/dist.electron$/) });
  });

  it('says that the server refused, with no stack trace', async () => {
    const { origin } = await listen((_request, response) => response.writeHead(403).end());
    expect(await download(origin)).toEqual({ cause: expect.stringMatching(/^.*Response code 403.*$/) });
  });

  it('says why the server could not be reached', async () => {
    const { server, origin } = await listen();
    server.on('connection', (socket) => socket.once('data', () => socket.resetAndDestroy()));
    expect(await download(origin)).toEqual({ cause: expect.stringContaining(`${origin}: read ECONNRESET`) });
  });

  it.each(['HTTPS_PROXY', 'https_proxy', 'npm_config_https_proxy'])('goes through %s', async (name) => {
    const [mirror, proxy] = await Promise.all([listen(), listen()]);
    const asked: string[] = [];
    proxy.server.on(
      'connect',
      ({ url }, socket) => (asked.push(url!), socket.end('HTTP/1.1 502 No\r\n\r\n')),
    );
    const outcome = await download(mirror.origin.replace('http', 'https'), { [name]: proxy.origin });
    expect(asked).toEqual([new URL(mirror.origin).host]);
    expect(outcome).toEqual({ cause: expect.stringContaining('502') });
  });
});
