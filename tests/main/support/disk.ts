import { join } from 'node:path';
import { NO_FILE } from '../../../src/controller/Host';
import { DiskHost } from '../../../src/main/host/DiskHost';
import type { Slot } from '../../../src/model/storage/slots';
import { scratch } from './scratch';

/** A host over a new folder that holds `page/`, `data/` and `home/`. `given` is a path inside it. */
export function disk(files: Record<string, string | Uint8Array> = {}, given?: string) {
  const root = scratch(files);
  const places = { page: join(root, 'page'), data: join(root, 'data'), home: join(root, 'home') };
  const host = new DiskHost(places, { given: given ? { folder: join(root, given) } : undefined });
  return { root, places, host };
}

export async function slotOf(host: DiskHost, slot: Slot = '1', pack = 'classique') {
  const empty = { slot, text: undefined, backup: undefined, revision: NO_FILE };
  return (await host.readSlots(pack)).find((stored) => stored.slot === slot) ?? empty;
}

/** Saves over whatever slot 1 holds, as a player who has just seen it would. */
export async function saveOver(host: DiskHost, text: string) {
  return host.writeSlot('classique', '1', text, (await slotOf(host)).revision);
}
