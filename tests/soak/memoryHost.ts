import type { Host, StoredSlot } from '../../src/controller/Host';
import type { Pack } from '../../src/controller/Shelf';
import { SLOTS } from '../../src/model/menu/saves';

/** A host with one pack and no disk, whose folders refuse to be written. It shows each save to `onSave`. */
export function memoryHost(pack: Pack, autosave: string | undefined, onSave: (text: string) => void): Host {
  const slots = new Map<string, StoredSlot>(
    SLOTS.map((slot) => [slot, { slot, text: slot === 'auto' ? autosave : undefined, revision: '' }]),
  );
  const refuse = async () => ({ setback: { cause: 'readOnly' } }) as const;
  const nothing = async () => undefined;
  return {
    launch: async () => ({}),
    listPacks: async () => [{ id: pack.id, origin: 'shipped', cover: pack.folders[0] }],
    readPack: async (id) => pack.folders.find((folder) => folder.id === id),
    awaitChange: () => new Promise(() => undefined),
    readSlots: async () => [...slots.values()],
    async writeSlot(_, slot, text, revision) {
      const stored = slots.get(slot)!;
      if (revision !== stored.revision) return { outcome: 'conflict', revision: stored.revision };
      onSave(text);
      slots.set(slot, { slot, text, revision: String(Number(revision) + 1) });
      return { outcome: 'written', revision: slots.get(slot)!.revision };
    },
    readSettings: nothing,
    writeSettings: nothing,
    writeReplay: async () => 'replay.json',
    copyPack: refuse,
    exportPack: refuse,
    installPack: refuse,
    pathOf: nothing,
    openFolder: nothing,
  };
}
