import { linesWith, PackDocument } from '../../model/pack/PackDocument';
import { namesIn } from '../../model/pack/reading/bases';
import { isPackFile } from '../../model/pack/reading/fileRoles';
import type { Parcel } from './Parcel';

/** What to write for a name in a `base` line. Nothing if it means no pack, and is to stay. */
export type Renaming = (name: string) => Promise<string | undefined>;

/** The same files, with other names in the `base` lines. If none changes, no byte does. */
export async function renameBases(parcel: Parcel, rename: Renaming): Promise<Parcel> {
  const [file, bytes] = [...parcel].find(([path]) => isPackFile(path)) ?? [];
  const document = new PackDocument(bytes);
  const section = document.find('pack');
  if (file === undefined || !section) return parcel;
  for (const line of linesWith('base', section)) {
    if (!line.value?.text) continue;
    // A folder's name may have a comma in it, so a line is first tried whole.
    const isOneName = (await rename(line.value.text)) !== undefined;
    const names = (isOneName ? [line.value] : namesIn(line.value)).map(({ text }) => text);
    const renamed = await Promise.all(names.map(async (name) => (await rename(name)) ?? name));
    if (renamed.some((name, rank) => name !== names[rank])) document.setLine(line, renamed.join(', '));
  }
  return new Map(parcel).set(file, document.toBytes());
}
