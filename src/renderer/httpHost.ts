import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { Host } from '../controller/Host';
import type { HostMethod, WireFolder, WireListing } from '../controller/wire';
import type { PackFolder } from '../model/pack/PackFolder';
import { pageUrl } from './pageUrl';

export interface HttpHost extends Required<Host> {
  /** Makes a call now, and keeps its reply for the next one like it. */
  ahead<T>(method: HostMethod, input?: object): Promise<T>;
  /** Replies that nobody has taken by now would be out of date. */
  forgetAhead(): void;
}

/** The host, as the page sees it. Every method rejects when the host cannot be reached. */
export function httpHost(): HttpHost {
  const early = new Map<string, Promise<unknown>>();
  const call = <T>(method: HostMethod, input: object = {}): Promise<T> => {
    const body = JSON.stringify(input);
    const reply = early.get(method + body) as Promise<T> | undefined;
    early.delete(method + body);
    return reply ?? post(method, body);
  };
  return {
    ahead<T>(method: HostMethod, input: object = {}) {
      const reply = call<T>(method, input);
      early.set(method + JSON.stringify(input), reply);
      // Its failure is for whoever takes it, if anyone does.
      reply.catch(() => undefined);
      return reply;
    },
    forgetAhead: () => early.clear(),
    launch: () => call('launch'),
    listPacks: async () =>
      (await call<WireListing[]>('listPacks')).map((one) => ({ ...one, cover: fromWire(one.cover) })),
    readPack: (id) => call<WireFolder | undefined>('readPack', { id }).then((one) => one && fromWire(one)),
    readSlots: (pack) => call('readSlots', { pack }),
    writeSlot: (pack, slot, text, revision) => call('writeSlot', { pack, slot, text, revision }),
    eraseSlot: (pack, slot, revision) => call('eraseSlot', { pack, slot, revision }),
    readSettings: () => call('readSettings'),
    writeSettings: (text) => call('writeSettings', { text }),
    authoring: {
      awaitChange: (ids, revision) => call('awaitChange', { ids, revision }),
      writeReplay: (text) => call('writeReplay', { text }),
      copyPack: (id, name) => call('copyPack', { id, name }),
      exportPack: (id) => call('exportPack', { id }),
      installPack: (fileName, zip, placing) => call('installPack', { fileName, zip: toBase64(zip), placing }),
      removePack: (id) => call('removePack', { id }),
      pathOf: (folder) => call('pathOf', folder),
      openFolder: (folder) => call('openFolder', folder),
    },
  };
}

async function post<T>(method: HostMethod, body: string): Promise<T> {
  // A string is the one kind of body that Electron hands to a protocol handler without fail.
  const response = await fetch(pageUrl(`api/${method}`), { method: 'POST', body });
  if (!response.ok) throw new Error(`${method}: ${response.status} ${await response.text()}`);
  const reply: { readonly value: T } = await response.json();
  return reply.value;
}

function fromWire({ files, unread, ...rest }: WireFolder): PackFolder {
  const decoded = files.map(([path, bytes]) => [path, fromBase64(bytes)] as const);
  return { ...rest, files: new Map(decoded), unread: new Map(unread) };
}
