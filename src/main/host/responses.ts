import { extname } from 'node:path';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "font-src 'self'",
  "media-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json; charset=utf-8'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.png', 'image/png'],
  ['.ogg', 'audio/ogg'],
  ['.mp3', 'audio/mpeg'],
  ['.wav', 'audio/wav'],
  ['.woff2', 'font/woff2'],
]);

export function contentTypeOf(fileName: string): string {
  return CONTENT_TYPES.get(extname(fileName).toLowerCase()) ?? 'application/octet-stream';
}

/** Every response is made here: without a Content-Type, Electron shows a blank window. */
export function respond(body: BodyInit, fileName: string, status = 200): Response {
  const headers = {
    'Content-Type': contentTypeOf(fileName),
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'same-origin',
  };
  return new Response(body, { status, headers });
}

export function refuse(status: number, reason: string): Response {
  return respond(reason, 'reason.txt', status);
}
