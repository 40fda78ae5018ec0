import { once } from 'node:events';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serveOnLoopback } from '../../../src/main/host/loopback';
import { LIMITS } from '../../../src/model/storage/limits';

async function echoServer() {
  const server = await serveOnLoopback(
    async (received) => new Response(`${new URL(received.url).pathname} ${await received.text()}`),
  );
  onTestFinished(server.close);
  return server.url;
}

/** Unlike fetch, this may set Host and Origin. */
async function send(url: string, options: RequestOptions = {}, body = '') {
  const [response] = (await once(request(url, options).end(body), 'response')) as [IncomingMessage];
  return { status: response.statusCode, text: await text(response) };
}

describe('the loopback adapter', () => {
  it('hands over the path without its token, and the body', async () => {
    const url = await echoServer();
    const options = { method: 'POST', headers: { origin: new URL(url).origin } };
    expect(await send(`${url}api/x`, options, 'Zoé')).toEqual({ status: 200, text: '/api/x Zoé' });
  });

  it('adds the last slash, which relative addresses need', async () => {
    const url = await echoServer();
    expect((await fetch(url.slice(0, -1))).url).toBe(url);
  });

  it('tells someone without the token which address to use', async () => {
    const reply = await send(new URL('/', await echoServer()).href);
    expect(reply).toEqual({ status: 403, text: expect.stringContaining('the whole address') });
  });

  it.each([{ host: 'elsewhere.example' }, { origin: 'http://elsewhere.example' }, { origin: 'null' }])(
    'refuses a request with %j',
    async (headers) => {
      expect((await send(await echoServer(), { headers })).status).toBe(403);
    },
  );

  it('refuses a body past the limit, and carries on', async () => {
    const url = await echoServer();
    expect((await send(url, { method: 'POST' }, 'x'.repeat(LIMITS.fileBytes + 1))).status).toBe(413);
    expect((await send(url)).status).toBe(200);
  });
});
