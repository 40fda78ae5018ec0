import * as v from 'valibot';
import type { Host } from '../../controller/Host';
import { fromWire, toWire, type HostMethods } from '../../controller/wire';
import { isSlot, type Slot } from '../../model/storage/slots';
import { isPackText } from '../workshop/changeFiles';
import { refuse, respond } from './responses';
import { isPackId } from './SaveShelf';

const TEXT = v.string();
const PACK = v.pipe(v.string(), v.check(isPackId));
const SLOT = v.custom<Slot>((name) => typeof name === 'string' && isSlot(name));
const PLACING = v.union([v.literal('beside'), v.object({ replace: PACK })]);
const FOLDER = v.union([
  v.object({ pack: PACK }),
  v.object({ own: v.picklist(['packs', 'exports', 'replays', 'removed']) }),
]);

const BYTES = v.optional(v.instance(Uint8Array));
const CHANGE = v.object({ path: v.pipe(TEXT, v.check(isPackText)), before: BYTES, after: BYTES });

const ARGUMENTS: {
  readonly [Name in keyof HostMethods]: v.GenericSchema<unknown, Parameters<HostMethods[Name]>>;
} = {
  launch: v.tuple([]),
  listPacks: v.tuple([]),
  readPack: v.tuple([TEXT]),
  readSlots: v.tuple([PACK]),
  writeSlot: v.tuple([PACK, SLOT, TEXT, TEXT]),
  eraseSlot: v.tuple([PACK, SLOT, TEXT]),
  readSettings: v.tuple([]),
  writeSettings: v.tuple([TEXT]),
  awaitChange: v.tuple([v.array(TEXT), v.optional(TEXT)]),
  writeReplay: v.tuple([TEXT]),
  copyPack: v.tuple([PACK, TEXT]),
  makeMod: v.tuple([PACK, TEXT]),
  changePack: v.tuple([PACK, v.array(CHANGE)]),
  exportPack: v.tuple([PACK]),
  sharePack: v.tuple([PACK]),
  installPack: v.tuple([TEXT, v.instance(Uint8Array), v.optional(PLACING)]),
  removePack: v.tuple([PACK]),
  pathOf: v.tuple([FOLDER]),
  openFolder: v.tuple([FOLDER]),
};

/** Answers `POST api/NAME`, whose body is the list of the method's arguments. No other method can be called. */
export async function answerCall(host: Required<Host>, name: string, request: Request): Promise<Response> {
  if (!Object.hasOwn(ARGUMENTS, name)) return refuse(404, 'Not found');
  if (request.method !== 'POST') return refuse(405, 'Method not allowed');
  const sent = await request
    .text()
    .then(fromWire)
    .catch(() => undefined);
  const inputs = v.safeParse(ARGUMENTS[name as keyof HostMethods], sent);
  if (!inputs.success) return refuse(400, 'Bad arguments');
  const owner = name in host.authoring ? host.authoring : host;
  return respond(toWire({ value: await Reflect.get(owner, name).apply(owner, inputs.output) }), 'reply.json');
}
