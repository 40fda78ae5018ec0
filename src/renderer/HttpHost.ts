import type {
  Delivery,
  ShownFolder,
  Host,
  Launch,
  PackListing,
  Placing,
  StoredSlot,
  Twin,
  WriteResult,
} from '../controller/Host';
import type { WireFolder, WireListing } from '../controller/wire';
import type { PackFolder } from '../model/pack/PackFolder';
import type { WriteFailure } from '../model/storage/failures';
import type { Slot } from '../model/storage/slots';
import { pageUrl } from './pageUrl';

/** Where the page fetches one of a pack's `media`. */
export function mediaUrl(packId: string, path: string): string {
  return pageUrl(['media', packId, ...path.split('/')].map(encodeURIComponent).join('/'));
}

/** The host, as the page sees it. Every method rejects when the host cannot be reached. */
export class HttpHost implements Host {
  private readonly early = new Map<string, Promise<unknown>>();

  /** Makes a call now, and keeps its reply for the next one like it. */
  ahead<T>(method: keyof Host, input: object = {}): Promise<T> {
    const reply = this.call<T>(method, input);
    this.early.set(keyOf(method, JSON.stringify(input)), reply);
    // Its failure is for whoever takes it, if anyone does.
    reply.catch(() => undefined);
    return reply;
  }

  /** Replies that nobody has taken by now would be out of date. */
  forgetAhead(): void {
    this.early.clear();
  }

  launch(): Promise<Launch> {
    return this.call('launch');
  }

  async listPacks(): Promise<readonly PackListing[]> {
    const listings = await this.call<readonly WireListing[]>('listPacks');
    return listings.map((listing) => ({ ...listing, cover: fromWire(listing.cover) }));
  }

  async readPack(id: string): Promise<PackFolder | undefined> {
    const folder = await this.call<WireFolder | undefined>('readPack', { id });
    return folder && fromWire(folder);
  }

  awaitChange(ids: readonly string[], revision?: string): Promise<string> {
    return this.call('awaitChange', { ids, revision });
  }

  readSlots(pack: string): Promise<readonly StoredSlot[]> {
    return this.call('readSlots', { pack });
  }

  writeSlot(pack: string, slot: Slot, text: string, revision: string): Promise<WriteResult> {
    return this.call('writeSlot', { pack, slot, text, revision });
  }

  eraseSlot(pack: string, slot: Slot, revision: string): Promise<WriteResult> {
    return this.call('eraseSlot', { pack, slot, revision });
  }

  readSettings(): Promise<string | undefined> {
    return this.call('readSettings');
  }

  writeSettings(text: string): Promise<WriteFailure | undefined> {
    return this.call('writeSettings', { text });
  }

  writeReplay(text: string): Promise<string> {
    return this.call('writeReplay', { text });
  }

  copyPack(id: string, name: string): Promise<Delivery> {
    return this.call('copyPack', { id, name });
  }

  exportPack(id: string): Promise<Delivery> {
    return this.call('exportPack', { id });
  }

  installPack(fileName: string, zip: Uint8Array, placing?: Placing): Promise<Delivery | Twin> {
    return this.call('installPack', { fileName, zip: toBase64(zip), placing });
  }

  removePack(id: string): Promise<Delivery> {
    return this.call('removePack', { id });
  }

  pathOf(drawer: ShownFolder): Promise<string | undefined> {
    return this.call('pathOf', drawer);
  }

  openFolder(drawer: ShownFolder): Promise<string | undefined> {
    return this.call('openFolder', drawer);
  }

  private call<T>(method: keyof Host, input: object = {}): Promise<T> {
    const body = JSON.stringify(input);
    const key = keyOf(method, body);
    const reply = this.early.get(key) as Promise<T> | undefined;
    this.early.delete(key);
    return reply ?? post(method, body);
  }
}

function keyOf(method: keyof Host, body: string): string {
  return `${method} ${body}`;
}

async function post<T>(method: keyof Host, body: string): Promise<T> {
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

function toBase64(bytes: Uint8Array): string {
  // A call takes only so many arguments.
  const stride = 8192;
  const pieces = Array.from({ length: Math.ceil(bytes.length / stride) }, (_, rank) =>
    String.fromCharCode(...bytes.subarray(rank * stride, (rank + 1) * stride)),
  );
  return btoa(pieces.join(''));
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
