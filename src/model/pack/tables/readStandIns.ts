import type { CreatureType, StandIn } from '../../content/tables';
import { toId } from '../../content/Text';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { Fields } from '../sections/Fields';
import type { Names } from '../sections/Names';
import { toSlug } from '../sections/Phrase';
import { tableSections } from './mergeTable';
import { creatureTypes } from './readTypes';

const SCHEMA = { types: 'list', names: 'list' } as const;

/** The last described come first, so that a mod can give a name to another picture. */
export function readStandIns(
  layers: readonly PackLayer[],
  types: Names<CreatureType>,
  report: Report,
): StandIn[] {
  const pictures = new Map<string, Fields<keyof typeof SCHEMA>>();
  for (const layer of layers) {
    const described = new Map<string, number>();
    for (const section of tableSections(layer, 'pictures', report)) {
      const { title } = section;
      const picture = toSlug(title.text);
      const line = described.get(picture);
      if (line !== undefined) report(title.place, complaints.duplicateSection(title.text, line));
      described.set(picture, title.place.line);
      const fields = pictures.get(picture) ?? new Fields(title, SCHEMA, report);
      fields.add(section);
      pictures.delete(picture);
      pictures.set(picture, fields);
    }
  }
  return [...pictures].reverse().map(([picture, fields]) => ({
    picture,
    types: creatureTypes(fields, types),
    names: fields.list('names', ({ text }) => toId(text)),
  }));
}
