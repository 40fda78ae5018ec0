// How a call and its reply travel between the page and the host: as JSON, in which a map or bytes are tagged.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { Authoring, Host } from './Host';

export type HostMethods = Omit<Host, 'authoring'> & Authoring;

export function toWire(value: unknown): string {
  return JSON.stringify(value, (_, one: unknown) => {
    if (one instanceof Uint8Array) return { $bytes: toBase64(one) };
    return one instanceof Map ? { $map: [...one] } : one;
  });
}

export function fromWire<T>(text: string): T {
  return JSON.parse(text, (_, one) =>
    one?.$map ? new Map(one.$map) : one?.$bytes === undefined ? one : fromBase64(one.$bytes),
  );
}
