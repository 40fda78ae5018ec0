import { toId } from '../../content/Text';
import type { PackLayer } from '../PackLayer';
import { overlook, type Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { Fields, keysOf } from '../sections/Fields';
import { listOf } from '../sections/Phrase';
import type { Section } from '../sections/readSections';
import { VERBS, type ScriptLine } from '../story/verbs';
import { NAMING, tableSections } from '../tables/mergeTable';

const SCHEMA = {
  ...NAMING,
  ...keysOf('value', [
    'sign',
    'look',
    'colour',
    'tiles',
    'blocks',
    'needs',
    'hides',
    'slides',
    'hurts',
    'unless',
  ]),
  ...keysOf('value', ['jump', 'talk over', 'named', 'soil', 'grows on', 'spans', 'stands on']),
  'plain in': 'list',
} as const;

export interface TerrainRow {
  readonly fields: Fields<keyof typeof SCHEMA>;
  /** The last that a pack has given it. */
  script: readonly ScriptLine[];
  readonly isBuiltIn: boolean;
}

export function namesOf({ fields }: TerrainRow): readonly string[] {
  return [fields.title, ...fields.versions('name'), ...fields.versions('also').flatMap(listOf)].map(
    ({ text }) => text,
  );
}

function signOf(fields: TerrainRow['fields']): string | undefined {
  return fields.versions('sign')[0]?.text;
}

/** An author's `[Bush]` with a sign of its own is a new terrain: it must not take `b` from every other map. */
function rowChangedBy(section: Section, rows: readonly TerrainRow[]): TerrainRow | undefined {
  const glance = new Fields(section.title, SCHEMA, overlook);
  glance.add(section, VERBS);
  const sign = signOf(glance);
  return rows.findLast(
    (row) =>
      namesOf(row).some((name) => toId(name) === toId(section.title.text)) &&
      (sign === undefined || sign === signOf(row.fields)),
  );
}

/** A cell holds a terrain's rank in one byte. */
const MOST_TERRAINS = 250;

/** The sections of every terrain.txt, with a mod's keys laid over its base's. */
export function terrainRows(layers: readonly PackLayer[], report: Report): readonly TerrainRow[] {
  const rows: TerrainRow[] = [];
  for (const [depth, layer] of layers.entries()) {
    const described = new Map<TerrainRow, number>();
    for (const section of tableSections(layer, 'terrain', report)) {
      const { title } = section;
      const known = rowChangedBy(section, rows);
      const line = known && described.get(known);
      if (line !== undefined) {
        report(title.place, complaints.duplicateSection(title.text, line));
        continue;
      }
      if (!known && rows.length >= MOST_TERRAINS) {
        report(title.place, complaints.tooMany(MOST_TERRAINS));
        return rows;
      }
      const row = known ?? { fields: new Fields(title, SCHEMA, report), script: [], isBuiltIn: depth === 0 };
      if (!known) rows.push(row);
      described.set(row, title.place.line);
      const script = row.fields.add(section, VERBS);
      if (script.length > 0) row.script = script;
    }
  }
  return rows;
}
