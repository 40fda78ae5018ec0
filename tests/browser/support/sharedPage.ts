import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BrowserContextOptions } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { SCREEN } from '../../../src/renderer/views/View';
import { cli } from '../../main/support/cli';
import { scratch } from '../../main/support/scratch';
import { GamePage } from './GamePage';
import { browserWith, WITHOUT_WEBGL } from './playGame';

/** Runs `export`, and gives the page's address on the disk. */
export async function exportPage(pack: string, file = join(scratch(), 'game.html')) {
  const { code, stdout, stderr } = await cli('export', pack, file);
  expect(code, stdout + stderr).toBe(0);
  return pathToFileURL(file).href;
}

/** One player's browser, with the network off. `requests` are all that its pages ask for, but their own files. */
export async function playersBrowser(options: BrowserContextOptions = {}) {
  const browser = await browserWith(WITHOUT_WEBGL);
  const context = await browser!.newContext({ viewport: SCREEN, offline: true, locale: 'en-GB', ...options });
  onTestFinished(() => context.close());
  const requests: string[] = [];
  context.on('request', (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  async function open(url: string) {
    const game = new GamePage(await context.newPage());
    await game.page.goto(url);
    await game.ready();
    return game;
  }
  return { context, requests, open };
}

/** A plain static host, which names the wrong encoding as old ones do. `/frame?SANDBOX` shows the page from another site. */
export async function staticHost(pageUrl: string) {
  const asked: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    asked.push(url);
    const sandbox = new URL(url, origin).searchParams.get('sandbox');
    const frame = `<link rel="icon" href="data:,"><body style="margin:0"><iframe ${sandbox === null ? '' : `sandbox="${sandbox}"`}
      style="border:0;display:block" width="480" height="270" src="${origin}/game.html"></iframe>`;
    response.writeHead(200, { 'Content-Type': 'text/html; charset=iso-8859-1' });
    response.end(url === '/game.html' ? readFileSync(new URL(pageUrl)) : frame);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;
  return { asked, page: `${origin}/game.html`, frame: `http://localhost:${port}/frame` };
}
