import * as v from 'valibot';
import type { Host } from '../../controller/Host';
import type { HostMethod, WireFolder, WireListing } from '../../controller/wire';
import type { PackFolder } from '../../model/pack/PackFolder';
import { isSlot, type Slot } from '../../model/storage/slots';
import { isPackId } from './SaveShelf';

/** Checks a call's arguments. If they will do, gives the call, ready to make. */
type Method = (input: unknown) => (() => Promise<unknown>) | undefined;

const NOTHING = v.object({});
const PACK = v.pipe(v.string(), v.check(isPackId));
const SLOT = v.custom<Slot>((name) => typeof name === 'string' && isSlot(name));
const PLACING = v.union([v.literal('beside'), v.object({ replace: PACK })]);
const FOLDER = v.union([
  v.object({ pack: PACK }),
  v.object({ own: v.picklist(['packs', 'exports', 'replays', 'removed']) }),
]);

/** The Host's methods by name, as the page calls them: `POST api/NAME`, with JSON both ways. */
export function apiOf(host: Required<Host>): ReadonlyMap<string, Method> {
  const { authoring } = host;
  const methods: Record<HostMethod, Method> = {
    launch: method(NOTHING, () => host.launch()),
    listPacks: method(NOTHING, async (): Promise<WireListing[]> => {
      return (await host.listPacks()).map((listing) => ({ ...listing, cover: toWire(listing.cover) }));
    }),
    readPack: method(v.object({ id: v.string() }), async ({ id }) => {
      const folder = await host.readPack(id);
      return folder && toWire(folder);
    }),
    awaitChange: method(
      v.object({ ids: v.array(v.string()), revision: v.optional(v.string()) }),
      ({ ids, revision }) => authoring.awaitChange(ids, revision),
    ),
    readSlots: method(v.object({ pack: PACK }), ({ pack }) => host.readSlots(pack)),
    writeSlot: method(
      v.object({ pack: PACK, slot: SLOT, text: v.string(), revision: v.string() }),
      ({ pack, slot, text, revision }) => host.writeSlot(pack, slot, text, revision),
    ),
    eraseSlot: method(
      v.object({ pack: PACK, slot: SLOT, revision: v.string() }),
      ({ pack, slot, revision }) => host.eraseSlot(pack, slot, revision),
    ),
    readSettings: method(NOTHING, () => host.readSettings()),
    writeSettings: method(v.object({ text: v.string() }), ({ text }) => host.writeSettings(text)),
    writeReplay: method(v.object({ text: v.string() }), ({ text }) => authoring.writeReplay(text)),
    copyPack: method(v.object({ id: PACK, name: v.string() }), ({ id, name }) =>
      authoring.copyPack(id, name),
    ),
    exportPack: method(v.object({ id: PACK }), ({ id }) => authoring.exportPack(id)),
    installPack: method(
      v.object({ fileName: v.string(), zip: v.string(), placing: v.optional(PLACING) }),
      ({ fileName, zip, placing }) => authoring.installPack(fileName, Buffer.from(zip, 'base64'), placing),
    ),
    removePack: method(v.object({ id: PACK }), ({ id }) => authoring.removePack(id)),
    pathOf: method(FOLDER, (folder) => authoring.pathOf(folder)),
    openFolder: method(FOLDER, (folder) => authoring.openFolder(folder)),
  };
  return new Map(Object.entries(methods));
}

function method<T>(schema: v.GenericSchema<unknown, T>, run: (input: T) => Promise<unknown>): Method {
  return (input) => {
    const checked = v.safeParse(schema, input);
    return checked.success ? () => run(checked.output) : undefined;
  };
}

function toWire({ files, unread, ...rest }: PackFolder): WireFolder {
  return {
    ...rest,
    files: [...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString('base64')]),
    unread: [...unread],
  };
}
