import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../../model/storage/limits';
import { answerCall } from './api';
import type { DiskHost } from './DiskHost';
import { MEDIA } from './packFiles';
import { isPlainName } from './plainName';
import { refuse, respond } from './responses';
import { isMissing, messageOf } from './systemErrors';

export type Handler = (request: Request) => Promise<Response>;

/**
 * Serves the page, `api/METHOD` and `media/PACK/PATH`. Electron mounts it on `app://game/` and the loopback
 * adapter on `http://127.0.0.1`, so it looks at the path alone. It never rejects.
 */
export function createHandler(host: DiskHost, pageFolder: string): Handler {
  async function sendMedia([pack = '', ...names]: readonly string[]): Promise<Response> {
    const location = await host.locatePack(pack);
    if (!location || !MEDIA.test(names.at(-1) ?? '')) return refuse(404, 'Not found');
    return sendFile(location.folder, names);
  }

  async function route(request: Request): Promise<Response> {
    const names = namesIn(new URL(request.url).pathname);
    if (!names) return refuse(400, 'Bad path');
    const [first, ...rest] = names;
    if (first === 'api') return answerCall(host, rest.join('/'), request);
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(405, 'Method not allowed');
    if (first === 'media') return sendMedia(rest);
    return sendFile(pageFolder, names.join('') === '' ? ['index.html'] : names);
  }

  return (request) =>
    route(request).catch((failure: unknown) =>
      isMissing(failure) ? refuse(404, 'Not found') : refuse(500, messageOf(failure)),
    );
}

/** Split before decoding, so that an encoded slash stays inside its name, where it is refused. */
function namesIn(pathname: string): string[] | undefined {
  try {
    return pathname.split('/').slice(1).map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

async function sendFile(folder: string, names: readonly string[]): Promise<Response> {
  if (!names.every((name) => isPlainName(name) && !/[\\:]/.test(name))) return refuse(400, 'Bad path');
  const path = join(folder, ...names);
  const facts = await stat(path);
  if (!facts.isFile()) return refuse(404, 'Not found');
  if (facts.size > LIMITS.fileBytes) return refuse(413, 'File too large');
  return respond(new Uint8Array(await readFile(path)), path);
}
