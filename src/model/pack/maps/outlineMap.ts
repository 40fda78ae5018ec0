import type { Place } from '../../content/Place';
import type { Terrains } from '../../content/terrain';
import { toId } from '../../content/Text';
import { topOf, type SourceFile } from '../PackFolder';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { Fields, keysOf } from '../sections/Fields';
import { splitFirst, type Phrase } from '../sections/Phrase';
import { readSections, type Section } from '../sections/readSections';
import { readKind } from '../sections/titles';
import { spells } from '../sections/vocabulary';
import { mapComplaints } from './complaints';
import { isMark } from './legend';
import { MARK_KINDS, readMarkSection, type MarkKind, type MarkSection } from './markSections';
import { NO_GRID, placeOf, readGrid, type Grid } from './readGrid';
import { strayCapital } from './wordCapitals';

const HEADER = {
  name: 'text',
  ...keysOf('value', ['setting', 'music', 'weather', 'north', 'south', 'west', 'east']),
} as const;
const SINGLE_KINDS = ['map', 'grid', 'arrival'] as const;
type SingleKind = (typeof SINGLE_KINDS)[number];

/** A map's file sorted into its parts, with each mark matched to its sections. */
export interface MapOutline {
  readonly place: Place;
  readonly header: Fields<keyof typeof HEADER>;
  readonly grid: Grid;
  readonly sections: readonly MarkSection[];
  readonly wilds: readonly Section[];
  readonly arrival?: Section;
  /** False when a section was left out, which may be what something else refers to. */
  readonly complete: boolean;
}

function isSingle(kind: SingleKind | MarkKind): kind is SingleKind {
  return SINGLE_KINDS.some((single) => single === kind);
}

/** The id of `[wild fishing]`. */
export function wildListName({ title }: Section): string | undefined {
  return toId(splitFirst(title)[1].text) || undefined;
}

function readMark(kind: MarkKind, rest: Phrase, report: Report): Phrase | undefined {
  const mark = rest.text.length === 1 ? { ...rest, text: rest.text.toUpperCase() } : rest;
  if (isMark(mark.text) || (kind === 'trainer' && mark.text.length > 1)) return mark;
  report(rest.place, mapComplaints.needsMark(kind));
  return undefined;
}

/** A mark changed in one place and not the other is one mistake, told at the section. */
function matchMarks(
  { grid, sections, place, complete }: MapOutline,
  terrains: Terrains,
  report: Report,
): void {
  if (!grid.sound) return;
  const unplaced = sections.filter(({ mark }) => isMark(mark.text) && !grid.marks.has(mark.text));
  for (const { mark } of unplaced) report(mark.place, mapComplaints.unplacedMark(mark.text));
  const described = new Map(sections.map(({ mark, kind }) => [mark.text, kind]));
  const undescribed = [...grid.marks].filter(([mark]) => !described.has(mark));
  for (const [mark, kind] of described) {
    const capital = strayCapital(grid, mark, kind, terrains);
    if (capital) report(placeOf(grid, capital, place), mapComplaints.doubtfulCapital(mark));
  }
  if (!complete || (unplaced.length === 1 && undescribed.length === 1)) return;
  for (const [mark, [cell]] of undescribed) {
    const capital = strayCapital(grid, mark, undefined, terrains);
    if (capital) report(placeOf(grid, capital, place), mapComplaints.strayCapital(mark));
    else if (cell) report(placeOf(grid, cell, place), mapComplaints.undescribedMark(mark));
  }
}

export function outlineMap(source: SourceFile, terrains: Terrains, report: Report): MapOutline {
  const place = topOf(source);
  const singles = new Map<SingleKind, Section>();
  const sections: MarkSection[] = [];
  const wilds: Section[] = [];
  let complete = true;
  for (const section of readSections(source, report)) {
    const [word, rest] = splitFirst(section.title);
    const kind = readKind(word, [...SINGLE_KINDS, 'wild', ...MARK_KINDS], report);
    if (kind === 'wild') {
      wilds.push(section);
      continue;
    }
    if (kind && isSingle(kind)) {
      const earlier = singles.get(kind)?.title.place.line;
      if (earlier) report(word.place, complaints.duplicateSection(word.text, earlier));
      else if (rest.text !== '') report(rest.place, complaints.shape(`[${word.text}]`));
      if (!earlier) singles.set(kind, section);
      continue;
    }
    const mark = kind && readMark(kind, rest, report);
    if (kind && mark) sections.push(readMarkSection(kind, mark, section, report));
    else complete = false;
  }
  const drawing = singles.get('grid');
  // A misspelt [grid], already reported, has no rows.
  if (complete && !drawing?.rows.length && (!drawing || spells(splitFirst(drawing.title)[0].text, 'grid'))) {
    report(drawing?.title.place ?? place, mapComplaints.noGrid());
  }
  const grid = drawing?.rows.length ? readGrid(drawing.rows, terrains, report) : NO_GRID;
  const header = new Fields({ text: 'map', place }, HEADER, report);
  header.add(singles.get('map') ?? { lines: [] });
  const outline = { place, header, grid, sections, wilds, arrival: singles.get('arrival'), complete };
  matchMarks(outline, terrains, report);
  return outline;
}
