import { toId, type Text } from '../../content/Text';
import { folderOf, type PackFolder } from '../PackFolder';
import { overlook } from '../Problem';
import { decodeFile } from '../reading/decodeFile';
import { isPackFile } from '../reading/fileRoles';
import { Fields } from '../sections/Fields';
import type { Phrase } from '../sections/Phrase';
import { readSections } from '../sections/readSections';
import { readKind } from '../sections/titles';

export const PACK_SCHEMA = {
  name: 'text',
  about: 'text',
  author: 'text',
  id: 'value',
  base: 'list',
  goal: 'value',
  'creatures tab': 'text',
  masculine: 'list',
  feminine: 'list',
} as const;
type PackFields = Fields<keyof typeof PACK_SCHEMA>;

export interface Cover {
  readonly name: Text;
  readonly about?: Text;
  readonly author?: Text;
}

export function coverOf(fields: PackFields | undefined, id: string): Cover {
  const author = fields?.text('author') || undefined;
  return { name: fields?.text('name') || folderOf(id), about: fields?.text('about'), author };
}

/** What each `base` line of a pack.txt says. Only the installed packs can tell whether a line is one name or several. */
export function baseLines(folder: PackFolder): readonly Phrase[] {
  return (glanceAt(folder)?.versions('base') ?? []).filter(({ text }) => text !== '');
}

function glanceAt({ id, files }: PackFolder): PackFields | undefined {
  const [file, bytes] = [...files].find(([path]) => isPackFile(path)) ?? [];
  const source = file !== undefined && bytes ? decodeFile(id, file, bytes, overlook) : undefined;
  const section = (source ? readSections(source, overlook) : []).find(({ title }) =>
    readKind(title, ['pack'], overlook),
  );
  if (!section) return undefined;
  const fields = new Fields(section.title, PACK_SCHEMA, overlook);
  fields.add(section);
  return fields;
}

/** Names a pack from its pack.txt alone, else by its folder. */
export function packCover(folder: PackFolder): Cover {
  return coverOf(glanceAt(folder), folder.id);
}

/** The `id` of a pack's own pack.txt, which stays the same from one version of the pack to the next. */
export function declaredId(folder: PackFolder): string | undefined {
  return toId(glanceAt(folder)?.versions('id')[0]?.text ?? '') || undefined;
}
