import type { Report } from '../Problem';
import { Fields, keysOf, type Schema } from '../sections/Fields';
import type { Phrase } from '../sections/Phrase';
import type { Section } from '../sections/readSections';
import { storyComplaints } from '../story/complaints';
import { VERBS, type ScriptLine } from '../story/verbs';

const PLACED = { when: 'value', ground: 'value' } as const;
const SOMEBODY = { ...PLACED, name: 'text', look: 'value', facing: 'value', movement: 'value' } as const;

/** The keys of each kind of section that says what a mark is. */
const SCHEMAS = {
  person: SOMEBODY,
  trainer: {
    ...SOMEBODY,
    team: 'list',
    items: 'list',
    ...keysOf('value', ['sight', 'prize', 'skill', 'music']),
  },
  object: { ...PLACED, name: 'text', look: 'value', size: 'value' },
  sign: { ...PLACED, name: 'text' },
  door: { ...PLACED, to: 'value', look: 'value', needs: 'value' },
  item: { ...PLACED, item: 'value', hidden: 'value' },
  trigger: { ...PLACED, look: 'value' },
  spot: { ground: 'value', facing: 'value' },
} as const;

export type MarkKind = keyof typeof SCHEMAS;
export const MARK_KINDS = Object.keys(SCHEMAS) as readonly MarkKind[];
type MarkKey = { [Kind in MarkKind]: keyof (typeof SCHEMAS)[Kind] }[MarkKind];

export interface MarkSection {
  readonly kind: MarkKind;
  /** A capital or a digit. A trainer who stands nowhere has a name in its place. */
  readonly mark: Phrase;
  /** The keys of other kinds of section read as absent. */
  readonly fields: Fields<MarkKey>;
  readonly script: readonly ScriptLine[];
}

export function readMarkSection(kind: MarkKind, mark: Phrase, section: Section, report: Report): MarkSection {
  const fields = new Fields(section.title, SCHEMAS[kind] as Schema<MarkKey>, report);
  const script = fields.add(section, kind === 'spot' ? [] : VERBS);
  const when = fields.written('when');
  const above = script.filter(({ written }) => when && written.place.line < when.place.line);
  if (when && above.length > 0 && above.length < script.length)
    report(when.place, storyComplaints.whenInScript(when.text));
  return { kind, mark, fields, script };
}
