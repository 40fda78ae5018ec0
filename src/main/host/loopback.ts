import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { LIMITS, PARCEL_LIMITS } from '../../model/storage/limits';
import type { Handler } from './handler';
import { refuse, respond } from './responses';

export interface Loopback {
  readonly url: string;
  close(): Promise<void>;
}

/** Base 64 makes a zip a third longer. */
const LARGEST_ZIP_REQUEST = PARCEL_LIMITS.zipBytes * 1.5;

const WRONG_ADDRESS = [
  'Hautes Herbes',
  'Ouvrez l’adresse complète que le terminal affiche : elle change à chaque lancement.',
  'Open the whole address that the terminal shows: it changes each time the game starts.',
].join('\n\n');

/**
 * Mounts the handler on 127.0.0.1. Any site and any local user can knock there, so a request must name this
 * host, come from this origin and know the random token that starts every path.
 */
export async function serveOnLoopback(handler: Handler, port = 0): Promise<Loopback> {
  const root = `/${randomBytes(12).toString('hex')}/`;

  async function answer(incoming: IncomingMessage): Promise<Response> {
    const { url = '', method = 'GET', headers } = incoming;
    const isOurHost = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '');
    const origin = `http://${headers.host}`;
    if (!isOurHost || (headers.origin ?? origin) !== origin) return refuse(403, 'Forbidden');
    if (`${url}/` === root) return redirectTo(root);
    if (!url.startsWith(root)) return refuse(403, WRONG_ADDRESS);
    const limit = url === `${root}api/installPack` ? LARGEST_ZIP_REQUEST : LIMITS.fileBytes;
    const body = await readBody(incoming, limit);
    if (body === undefined) return refuse(413, 'Request too large');
    const address = `${origin}/${url.slice(root.length)}`;
    return handler(new Request(address, { method, body: method === 'POST' ? body : undefined }));
  }

  const server = createServer(async (incoming, outgoing) => {
    const response = await answer(incoming).catch(() => refuse(400, 'Bad request'));
    const body = Buffer.from(await response.arrayBuffer());
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${root}`,
    async close(): Promise<void> {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

function redirectTo(path: string): Response {
  const response = respond(path, 'address.txt', 302);
  response.headers.set('Location', path);
  return response;
}

/** Past the limit, the rest is read and dropped, so that the sender still gets its answer. */
async function readBody(incoming: AsyncIterable<Buffer>, limit: number): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  return size <= limit ? Buffer.concat(chunks).toString() : undefined;
}
