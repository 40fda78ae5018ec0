import type { Content } from '../../content/Content';
import type { Place } from '../../content/Place';
import type { Noun } from '../../content/tables';
import { topOf } from '../PackFolder';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { Fields } from '../sections/Fields';
import { readSections } from '../sections/readSections';
import { readKind } from '../sections/titles';
import { oneOf } from '../sections/values';
import { VERBS, type ScriptLine } from '../story/verbs';
import { readListedNouns } from '../tables/readNouns';
import { coverOf, PACK_SCHEMA, type Cover } from './packCover';
import { RULES_SCHEMA, type RuleFields } from './readRules';

export const START_SCHEMA = { at: 'value', hero: 'value', 'ask name': 'value', money: 'value' } as const;

export interface StartSection {
  readonly fields: Fields<keyof typeof START_SCHEMA>;
  readonly script: readonly ScriptLine[];
  /** The opening scripts that are set aside. Their maps may still name their flags and counters. */
  readonly unplayed: readonly ScriptLine[];
  /** Each opening script from `base` up, with the title of its section. The last is `script`. */
  readonly scripts: readonly { readonly place: Place; readonly lines: readonly ScriptLine[] }[];
  /** Where the goal is set. */
  readonly goalPlace: Place;
}

export interface StartingLayer extends PackLayer {
  /** The game starts as another base says, so this one's [start], goal and name for the creatures do not count. */
  readonly isSetAside?: boolean;
}

interface PackSettings {
  readonly cover: Cover;
  readonly goal: Content['goal'];
  readonly creaturesTab: Content['creaturesTab'];
  /** The names that every pack.txt gives a gender, the base's first. */
  readonly listedNouns: readonly Noun[];
  readonly rules: RuleFields;
  readonly opening: StartSection;
}

/** Each pack.txt overrides its base's key by key, but a pack's name and description are its own. */
export function readPackFiles(layers: readonly StartingLayer[], report: Report): PackSettings {
  const top = layers.at(-1);
  const place = topOf(top?.tables.get('pack') ?? { pack: top?.id ?? '', file: 'pack.txt' });
  const rules = new Fields({ text: 'rules', place }, RULES_SCHEMA, report);
  const start = new Fields({ text: 'start', place }, START_SCHEMA, report);
  let cover: Cover = { name: '' };
  let goal: Content['goal'] = 'everything';
  let creaturesTab: Content['creaturesTab'];
  const listedNouns: Noun[] = [];
  let goalPlace: Place = place;
  const scripts: StartSection['scripts'][number][] = [];
  const unplayed: (readonly ScriptLine[])[] = [];
  for (const layer of layers) {
    const source = layer.tables.get('pack');
    const pack = new Fields({ text: 'pack', place }, PACK_SCHEMA, report);
    const described = new Map<string, number>();
    for (const section of source ? readSections(source, report) : []) {
      const kind = readKind(section.title, ['pack', 'start', 'rules'], report);
      if (!kind) continue;
      const line = described.get(kind);
      if (line !== undefined)
        report(section.title.place, complaints.duplicateSection(section.title.text, line));
      described.set(kind, section.title.place.line);
      if (kind === 'pack') pack.add(section);
      if (kind === 'rules') rules.add(section);
      if (kind !== 'start') continue;
      const fields = layer.isSetAside ? new Fields(section.title, START_SCHEMA, report) : start;
      const lines = fields.add(section, VERBS);
      if (layer.isSetAside) unplayed.push(lines);
      else if (lines.length > 0) scripts.push({ place: section.title.place, lines });
    }
    cover = coverOf(pack, layer.id);
    listedNouns.push(...readListedNouns(pack, report));
    if (layer.isSetAside) continue;
    goal = pack.read('goal', oneOf(['everything', 'ending'])) ?? goal;
    goalPlace = pack.written('goal')?.place ?? goalPlace;
    creaturesTab = pack.text('creatures tab') ?? creaturesTab;
  }
  const script = scripts.at(-1)?.lines ?? [];
  const opening = { fields: start, script, scripts, unplayed: unplayed.flat(), goalPlace };
  return { cover, goal, creaturesTab, listedNouns, rules, opening };
}
