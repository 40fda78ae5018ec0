// What a later pack overrides key by key: the entries of the tables, and the sections of pack.txt.
import { LANGUAGES, toId } from '../../content/Text';
import { namesOf, terrainRows } from '../maps/terrainRows';
import type { PackLayer, TableFile } from '../PackLayer';
import { overlook } from '../Problem';
import type { Phrase } from '../sections/Phrase';
import type { Section, SectionLine } from '../sections/readSections';
import { spells } from '../sections/vocabulary';
import { START_SCHEMA, type StartingLayer } from '../settings/readPackFiles';
import { VERBS } from '../story/verbs';
import type { Claim } from './Claim';
import { entrySections } from './entrySections';
import { groupBy } from './groupBy';
import { linesUnder } from './packSections';
import type { PackStack } from './PackStack';
import {
  NAMED_TABLES,
  plainLines,
  plainName,
  plainValue,
  plainWord,
  type NamedTables,
} from './plainSpelling';

const TABLES = [...NAMED_TABLES, 'terrain', 'settings', 'quests', 'pictures'] as const;
const TEXT_KEYS = ['name', 'about', 'creatures tab'];
/** The keys that say what an entry is called and looks like, and not what it does. */
const HEAD_KEYS = ['name', 'also', 'about', 'look', 'lasts'];
/** Here each key is one more effect, so two namesakes with no key in common make a third thing that does both. */
const BLENDING: readonly TableFile[] = ['moves', 'statuses', 'traits', 'terrain'];
/** A section with one of these keys writes all its rules or tasks anew. */
const HEADINGS: Partial<Record<TableFile, readonly string[]>> = {
  statuses: ['on', 'when'],
  traits: ['on', 'when'],
  quests: ['task'],
};

type Subject = Pick<Claim, 'family' | 'thing' | 'title'>;

function keyOf({ key }: SectionLine, family?: string): string {
  const word = plainWord(key.text.split('.')[0] ?? '');
  // `attaque` is a stat everywhere else.
  return family === 'items' && word === 'attack' ? 'move' : word;
}

function valuesOf(lines: readonly SectionLine[]): Phrase[] {
  return lines.flatMap(({ value }) => value ?? []);
}

function claimOn(
  subject: Subject,
  part: string,
  line: SectionLine | undefined,
  value: () => string,
): Claim[] {
  return line ? [{ ...subject, kind: 'key', part, label: line.key.text, place: line.key.place, value }] : [];
}

/** `isInRun` tells the keys whose lines go together, as a script's do. */
function claimsOfLines(
  subject: Subject,
  lines: readonly SectionLine[],
  names: NamedTables,
  isInRun: (key: string) => boolean = () => false,
): Claim[] {
  const keyed = groupBy(lines, (line) => {
    const key = keyOf(line, subject.family);
    return isInRun(key) ? '' : key;
  });
  return [...keyed].flatMap(([key, own]) => {
    if (key === '') return claimOn(subject, key, own[0], () => plainLines(own));
    if (!TEXT_KEYS.includes(key))
      return claimOn(subject, key, own[0], () => plainValue(key, valuesOf(own), names));
    return LANGUAGES.flatMap((language) => {
      const given = (suffix: string): SectionLine | undefined =>
        own.find((line) => toId(line.key.text.split('.')[1] ?? '') === suffix);
      const line = given(language) ?? given('');
      return claimOn(subject, `${key}.${language}`, line, () => line?.value?.text ?? '');
    });
  });
}

export function packFileClaims(layer: StartingLayer, names: NamedTables): Claim[] {
  const subject = (title: string): Subject => ({ family: 'pack', thing: title, title });
  const rules = claimsOfLines(subject('rules'), linesUnder(layer, 'rules'), names);
  if (layer.isSetAside) return rules;
  const inherited = linesUnder(layer, 'pack').filter((line) =>
    ['goal', 'creatures tab'].includes(keyOf(line)),
  );
  return [
    ...rules,
    ...claimsOfLines(subject('pack'), inherited, names),
    ...claimsOfLines(subject('start'), linesUnder(layer, 'start'), names, (key) => !(key in START_SCHEMA)),
  ];
}

/** A terrain is known by its sign: two of one name with different signs are two terrains. */
function terrainFinder(layers: readonly PackLayer[]): (section: Section) => string {
  const rows = terrainRows(layers, overlook);
  return ({ title, lines }) => {
    const own = lines.find(({ key }) => spells(key.text, 'sign'))?.value?.text;
    const rank = rows.findLastIndex(
      (row) =>
        namesOf(row).some((name) => toId(name) === toId(title.text)) &&
        (own === undefined || own === row.fields.versions('sign')[0]?.text),
    );
    return rank < 0 ? toId(title.text) : String(rank);
  };
}

function effectKeysOf(sections: readonly Section[]): string {
  const given = sections
    .flatMap(({ lines }) => lines)
    .filter(({ value }) => !spells(value?.text ?? '', 'none'));
  return [...new Set(given.map((line) => keyOf(line)))]
    .filter((key) => !HEAD_KEYS.includes(key))
    .sort()
    .join();
}

function claimsOfEntry(
  table: TableFile,
  thing: string,
  sections: readonly Section[],
  stack: PackStack,
  names: NamedTables,
): Claim[] {
  const hasHeading = ({ lines }: Section): boolean =>
    lines.some((line) => HEADINGS[table]?.includes(keyOf(line)));
  const isRewritten = sections.slice(1).some(hasHeading);
  const isInRun = (key: string): boolean =>
    table === 'terrain' ? VERBS.some((verb) => verb === key) : isRewritten && !HEAD_KEYS.includes(key);
  return sections.flatMap(({ title: { text: title, place }, lines }) => {
    const subject = { family: table, thing, title };
    const claims = claimsOfLines(subject, lines, names, isInRun);
    if (!BLENDING.includes(table) || isRewritten) return claims;
    const isChange = sections.some((other) => stack.isBuiltOn(place.pack, other.title.place.pack));
    const effects = (): string => effectKeysOf(sections.filter((one) => one.title.place.pack === place.pack));
    return [
      ...claims,
      { ...subject, kind: 'blend', part: '*', place, value: isChange ? undefined : effects },
    ];
  });
}

/** Only those on entries that two packs both have. Layers run from `base` up. */
export function entryClaims(layers: readonly PackLayer[], stack: PackStack, names: NamedTables): Claim[] {
  const terrainOf = terrainFinder(layers);
  return TABLES.flatMap((table) => {
    const named = NAMED_TABLES.find((one) => one === table);
    const thingOf = (section: Section): string =>
      table === 'terrain'
        ? terrainOf(section)
        : ((named && plainName(section.title.text, named, names)) ?? plainWord(section.title.text));
    const sections = layers.flatMap((layer) => entrySections(layer, table, names));
    return [...groupBy(sections, thingOf)].flatMap(([thing, own]) =>
      own.length > 1 ? claimsOfEntry(table, thing, own, stack, names) : [],
    );
  });
}
