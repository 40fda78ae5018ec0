import { NO_FILE, type Host, type StoredSlot } from '../../src/controller/Host';
import type { Pack } from '../../src/controller/Shelf';

/** A host with one pack and no disk, whose folders refuse to be written. It shows each save to `onSave`. */
export function memoryHost(pack: Pack, autosave?: string, onSave: (text: string) => void = () => {}): Host {
  const slots = new Map<string, StoredSlot>();
  let writes = 0;
  if (autosave) slots.set('auto', { slot: 'auto', text: autosave, revision: '0', modifiedAt: 0 });
  const revisionOf = (slot: string) => slots.get(slot)?.revision ?? NO_FILE;
  const refuse = async () => ({ setback: { cause: 'readOnly' } }) as const;
  const nothing = async () => undefined;
  return {
    launch: async () => ({}),
    listPacks: async () => [{ id: pack.id, origin: 'shipped', cover: pack.folders[0] }],
    readPack: async (id) => pack.folders.find((folder) => folder.id === id),
    readSlots: async () => [...slots.values()],
    async writeSlot(_, slot, text, revision) {
      if (revision !== revisionOf(slot)) return { outcome: 'conflict', revision: revisionOf(slot) };
      onSave(text);
      slots.set(slot, { slot, text, revision: String(++writes), modifiedAt: writes });
      return { outcome: 'written', revision: revisionOf(slot) };
    },
    async eraseSlot(_, slot, revision) {
      if (revision !== revisionOf(slot)) return { outcome: 'conflict', revision: revisionOf(slot) };
      slots.delete(slot);
      return { outcome: 'written', revision: NO_FILE };
    },
    readSettings: nothing,
    writeSettings: nothing,
    authoring: {
      awaitChange: () => new Promise(() => undefined),
      writeReplay: async () => 'replay.json',
      copyPack: refuse,
      exportPack: refuse,
      sharePack: refuse,
      changePack: async () => 'readOnly',
      installPack: refuse,
      removePack: refuse,
      pathOf: nothing,
      openFolder: nothing,
    },
  };
}
