import { ANATOMY_SLOTS } from '../../content/Anatomy';
import type { Content } from '../../content/Content';
import { allScripts, stepsOf } from '../../content/scripts';
import { terrainsIn } from '../../content/terrain';
import type { PackFolder } from '../PackFolder';
import { overlook, type Problem } from '../Problem';
import { decodeBytes, decodeFile } from '../reading/decodeFile';
import { roleOf, type FileRole } from '../reading/fileRoles';
import { listOf, splitFirst, toSlug, type Phrase } from '../sections/Phrase';
import { readSections, type Section, type SectionLine } from '../sections/readSections';
import { recognise, spells } from '../sections/vocabulary';
import { readRows } from '../spreadsheets/readRows';
import { readSheet } from '../spreadsheets/readSheet';
import { inSheetTerms } from '../spreadsheets/Sheet';

/** Each kind of picture that a name can stand for, with `*` for the name. */
const FAMILIES = {
  creature: ['creatures/*-front', 'creatures/*-back', 'creatures/*-icon', 'creatures/*-follower'],
  person: ['people/*', 'portraits/*', 'nim/busts/*', 'nim/faces/*'],
} as const;

/** The pictures that a section's `look` or `picture` cannot do without. */
const NEEDS = {
  person: ['people/*'],
  trainer: ['people/*', 'portraits/*'],
  object: ['objects/*'],
  door: ['objects/*'],
  trigger: ['objects/*'],
} as const;
const THING_KINDS = Object.keys(NEEDS) as (keyof typeof NEEDS)[];

const LOOK_KEYS = [...ANATOMY_SLOTS, 'colours'];

/** A picture named in a text file. */
export interface PictureMention extends Phrase, Pick<Problem, 'source' | 'cell'> {
  readonly patterns: readonly string[];
  /** A picture that serves in place of all those: an object may look like a creature. */
  readonly instead?: string;
  /** The name may mean something else, and its reader has said so if it means nothing. */
  readonly isOptional?: boolean;
  /** Nothing stands in for it. */
  readonly isExhibit?: boolean;
  /** The same section puts its creature together from parts. */
  readonly isBesideParts?: boolean;
}

function mentionIn({ title, lines }: Section, role: FileRole): PictureMention | undefined {
  const valueOf = (key: string, patterns: readonly string[]): PictureMention | undefined => {
    const value = lines.find((line) => spells(line.key.text, key))?.value;
    return value && !spells(value.text, 'none') ? { ...value, patterns } : undefined;
  };
  if (role.kind !== 'table' || role.name === 'house') {
    const kind = recognise(splitFirst(title)[0].text, THING_KINDS);
    const mention = kind && valueOf('look', NEEDS[kind]);
    return mention && kind === 'object' ? { ...mention, instead: FAMILIES.creature[0] } : mention;
  }
  if (role.name === 'pictures') return { ...title, patterns: [FAMILIES.creature[0]] };
  if (role.name === 'species') {
    const mention = valueOf('picture', [FAMILIES.creature[0]]);
    const isPart = ({ key, value }: SectionLine): boolean =>
      recognise(key.text, LOOK_KEYS) !== undefined && !spells(value?.text ?? '', 'none');
    return mention && { ...mention, isBesideParts: lines.some(isPart) };
  }
  if (role.name === 'region') return valueOf('picture', ['regions/*']);
  if (role.name === 'terrain') return valueOf('tiles', ['tiles/*']);
  return role.name === 'items' ? valueOf('picture', ['items/*']) : undefined;
}

/** A setting that no map has yet still names its pictures. */
function mentionsInSetting({ title, lines }: Section): readonly PictureMention[] {
  const valuesOf = (key: string): readonly Phrase[] =>
    lines.flatMap((line) => (spells(line.key.text, key) && line.value ? listOf(line.value) : []));
  return [
    ...[title, ...valuesOf('backdrop')].map((phrase) => ({ ...bare(phrase), patterns: ['backdrops/*'] })),
    ...valuesOf('walls').map((phrase) => ({ ...phrase, patterns: ['tiles/*'] })),
  ].map((mention) => ({ ...mention, isOptional: true }));
}

/** A `show` that gives a picture's whole name. The reader of scripts has looked for the others. */
function exhibitsIn({ lines }: Section): readonly PictureMention[] {
  return lines.flatMap(({ key, value }) =>
    spells(key.text, 'show') && value?.text.includes('/')
      ? [{ ...bare(value), patterns: ['*'], isExhibit: true }]
      : [],
  );
}

function bare(phrase: Phrase): Phrase {
  return { ...phrase, text: phrase.text.replace(/^sprites\/|\.png$/gi, '') };
}

function mentionsInSheet(pack: string, file: string, bytes: Uint8Array, role: FileRole): PictureMention[] {
  // Parsing it a second time is only worth it if it may have such a column.
  const sheet =
    /picture|image/i.test(decodeBytes(bytes)) && readSheet({ pack, file }, bytes, 'species', overlook);
  const table = sheet && readRows(sheet, 'species', { picture: 'value' }, () => true, overlook);
  if (!table) return [];
  const mentions = table.rows.flatMap((row) => mentionIn(row, role) ?? []);
  const located = inSheetTerms(
    table.sheet,
    mentions.map((mention) => ({ ...mention.place, mention })),
  );
  return located.map(({ mention, source, cell, ...place }) => ({ ...mention, place, source, cell }));
}

export function mentionsIn({ id, files }: PackFolder): readonly PictureMention[] {
  return [...files].flatMap(([file, bytes]) => {
    const role = roleOf(file);
    if (role.kind === 'table' && role.isSheet)
      return role.name === 'species' ? mentionsInSheet(id, file, bytes, role) : [];
    const source =
      role.kind === 'map' || role.kind === 'table' ? decodeFile(id, file, bytes, overlook) : undefined;
    if (!source) return [];
    return readSections(source, overlook)
      .flatMap((section) =>
        role.kind === 'table' && role.name === 'settings'
          ? mentionsInSetting(section)
          : [mentionIn(section, role) ?? [], exhibitsIn(section)].flat(),
      )
      .map((mention) => ({ ...mention, source: source.lines[mention.place.line - 1] }));
  });
}

/** Every picture that the game would show for this pack if it existed. */
export function picturesCalledFor(content: Content): ReadonlySet<string> {
  const maps = [...content.maps.values()];
  const things = maps.flatMap((map) => map.things);
  const steps = allScripts(content).flatMap(stepsOf);
  const trainers = steps.flatMap((step) => (step.type === 'duel' ? [step.trainer] : []));
  const specs = [
    ...content.roster,
    ...content.start.team,
    ...trainers.flatMap(({ team }) => team),
    ...maps.flatMap(({ wilds }) => wilds.flatMap(({ entries }) => entries.map(({ creature }) => creature))),
    ...steps.flatMap((step) => ('creature' in step ? [step.creature] : [])),
  ];
  const items = [
    ...content.items.values(),
    ...[content.start.bag, ...trainers.map(({ bag }) => bag)].flat().map(({ item }) => item),
  ];
  const named = (patterns: readonly string[], names: readonly (string | undefined)[]): string[] =>
    [...new Set(names)].flatMap((name) => (name ? patterns.map((pattern) => pictureOf(pattern, name)) : []));
  return new Set([
    ...named(FAMILIES.creature, [
      ...specs.map(({ species }) => species),
      ...[...content.species.values()].flatMap(({ id, picture }) => [id, picture]),
      ...content.standIns.map(({ picture }) => picture),
    ]),
    ...named(
      FAMILIES.person,
      [...things.filter((thing) => thing.kind === 'person'), ...trainers].map(({ look }) => look),
    ),
    ...named(
      NEEDS.object,
      things.map((thing) => (thing.kind === 'person' || thing.kind === 'item' ? undefined : thing.look)),
    ),
    ...named(
      ['items/*'],
      items.flatMap(({ id, picture }) => [id, picture]),
    ),
    ...named(
      ['tiles/*'],
      terrainsIn(content.terrains).map(({ tiles }) => tiles),
    ),
    ...steps.flatMap((step) => {
      const shown = step.type === 'show' ? step.exhibit : step.type === 'effect' ? step.effect : undefined;
      return shown?.type === 'picture' ? [shown.name] : [];
    }),
    ...named(['types/*'], [...content.types.keys()]),
    ...named(['statuses/*'], [...content.statuses.keys(), ...content.traits.keys()]),
  ]);
}

/** An object that has no picture of its own is drawn as the creature of that name. */
export function posesOfObjects({ maps }: Content, existing: ReadonlySet<string>): readonly string[] {
  const things = [...maps.values()].flatMap((map) => map.things);
  return [...new Set(things.flatMap((thing) => (thing.kind === 'object' ? [thing.look] : [])))]
    .filter((look) => !existing.has(pictureOf(NEEDS.object[0], look)))
    .flatMap((look) => FAMILIES.creature.map((pattern) => pictureOf(pattern, look)));
}

/** The pictures that are laid cell by cell, as grounds or as walls. */
export function picturesLaid({ terrains, maps }: Content): ReadonlySet<string> {
  const names = [
    ...terrains.grounds.map(({ tiles }) => tiles),
    ...[...maps.values()].map(({ ownSetting }) => ownSetting?.walls?.tiles),
  ];
  return new Set(names.flatMap((name) => (name ? [`tiles/${name}`] : [])));
}

export function pictureOf(pattern: string, name: string): string {
  return pattern.split('*').join(toSlug(name));
}
