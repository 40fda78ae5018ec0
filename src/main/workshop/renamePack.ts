import { randomUUID } from 'node:crypto';
import { PackDocument } from '../../model/pack/PackDocument';
import type { Parcel } from './Parcel';

/** The same files as a pack of its own: `pack.txt` has this name, a new id and no author yet. */
export function renamePack(parcel: Parcel, name: string): Parcel {
  const [file = 'pack.txt', bytes] = [...parcel].find(([path]) => /^pack(\.txt)+$/i.test(path)) ?? [];
  const document = new PackDocument(bytes);
  document.setValue('pack', 'name', name.replace(/\s+/g, ' '));
  document.setValue('pack', 'id', randomUUID().slice(-12));
  document.setValue('pack', 'author', undefined);
  return new Map(parcel).set(file, document.toBytes());
}

/** A pack that changes nothing yet. */
export function modOf(base: string): Parcel {
  const document = new PackDocument();
  document.setValue('pack', 'base', base);
  return new Map([['pack.txt', document.toBytes()]]);
}
