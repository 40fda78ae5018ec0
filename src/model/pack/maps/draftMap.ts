import { terrainAt, type Landform } from '../../content/GameMap';
import type { Trainer } from '../../content/tables';
import type { Ground, OwnSetting, Setting } from '../../content/terrain';
import { DIRECTIONS, type Cell, type Direction, type Size } from '../../geometry';
import { LIMITS } from '../../storage/limits';
import type { SourceFile } from '../PackFolder';
import { overlook, type Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { readEntries } from '../sections/entries';
import { slice } from '../sections/Phrase';
import { oneOf, slug, whole, type Reader } from '../sections/values';
import { VERBS, type ScriptLine } from '../story/verbs';
import type { TableNames } from '../tables/TableNames';
import { cutBlocks, type Block } from './blocks';
import { mapComplaints } from './complaints';
import { layTerrain, plainGround, type Footprint } from './layTerrain';
import { ADDED_OBJECTS, builtInLook, isMark, OBJECT_SIZES, PLAIN_SIGN, WALL_LOOKS } from './legend';
import type { MarkSection } from './markSections';
import { outlineMap, type MapOutline } from './outlineMap';
import { MOST_MARKED_CELLS, placeOf, signAt, type Grid } from './readGrid';
import { readTrainer } from './readTrainer';

export interface Feature extends MarkSection {
  readonly look?: string;
  readonly facing?: Direction;
  readonly trainer?: Trainer;
  /** One cell each, but for large objects. */
  readonly blocks: readonly Block[];
}

/** All of a map that can be known without the other maps. */
export interface Draft extends MapOutline {
  readonly landform: Landform;
  readonly id: string;
  readonly setting: Setting;
  readonly ownSetting?: OwnSetting;
  readonly plain: Ground;
  readonly features: readonly Feature[];
  readonly footprints: readonly Footprint[];
  /** The marks of doors, and of what always blocks the way. */
  readonly doors: ReadonlySet<string>;
  readonly solid: ReadonlySet<string>;
}

const readSize: Reader<Size> = (phrase, report) => {
  const cross = phrase.text.search(/[x×]/i);
  if (cross < 0) report(phrase.place, complaints.shape('5x4'));
  const side = whole(1, LIMITS.mapSide);
  const width = cross < 0 ? undefined : side(slice(phrase, 0, cross), report);
  const height = width && side(slice(phrase, cross + 1), report);
  return width && height ? { width, height } : undefined;
};

function blocksOf(
  { kind, mark, fields }: MarkSection,
  look: string,
  { grid, doors }: { grid: Grid; doors: ReadonlySet<string> },
  report: Report,
): Block[] {
  const cells = grid.sound ? (grid.marks.get(mark.text) ?? []) : [];
  if (kind === 'trainer' && cells[1])
    report(placeOf(grid, cells[1], mark.place), mapComplaints.clonedTrainer(mark.text));
  if (kind !== 'object') return cells.map((cell) => ({ ...cell, width: 1, height: 1 }));
  const usual = OBJECT_SIZES.get(look);
  // An older pack may have given this name to a block of any size, with no picture.
  const isOlder = ADDED_OBJECTS.has(look) && grid.sound && cutBlocks(grid, mark.text, usual, doors).misfit;
  const size = fields.written('size') ? fields.read('size', readSize) : isOlder ? undefined : usual;
  const { blocks, misfit } = grid.sound ? cutBlocks(grid, mark.text, size, doors) : { blocks: [] };
  if (misfit) {
    const complaint = size
      ? mapComplaints.wrongSize(mark.text, size.width, size.height)
      : mapComplaints.notABlock(mark.text);
    report(placeOf(grid, misfit, mark.place), complaint);
  }
  return blocks;
}

/** Too many sections on one mark would multiply its cells beyond reason. */
function withinLimit({ sections, grid }: MapOutline, report: Report): readonly MarkSection[] {
  let cells = 0;
  const excess = sections.findIndex(
    ({ mark }) => (cells += grid.marks.get(mark.text)?.length ?? 0) > MOST_MARKED_CELLS,
  );
  const first = sections[excess];
  if (first) report(first.mark.place, complaints.tooMany(MOST_MARKED_CELLS));
  return first ? sections.slice(0, excess) : sections;
}

export function draftMap(id: string, source: SourceFile, names: TableNames, report: Report): Draft {
  const outline = outlineMap(source, names.terrains, report);
  const { grid } = outline;
  const sections = withinLimit(outline, report);
  const marksOf = (wanted: (section: MarkSection) => boolean): Set<string> =>
    new Set(sections.filter(wanted).map(({ mark }) => mark.text));
  const doors = marksOf(({ kind }) => kind === 'door');
  const solid = marksOf(
    ({ kind, fields }) => ['person', 'trainer', 'object', 'sign'].includes(kind) && !fields.written('when'),
  );
  const isOwn = (picture: string): boolean => names.pictures.has(picture);
  const features = sections.map((section): Feature => {
    const { kind, fields, mark } = section;
    const look = kind === 'sign' ? 'sign' : fields.read('look', slug);
    return {
      ...section,
      look,
      facing: fields.read('facing', oneOf(DIRECTIONS)),
      trainer: kind === 'trainer' ? readTrainer(id, section, look, names) : undefined,
      blocks: isMark(mark.text) ? blocksOf(section, builtInLook(look, isOwn), { grid, doors }, report) : [],
    };
  });
  const chosen =
    outline.header.read('setting', names.setting) ??
    names.setting({ text: 'meadow', place: outline.place }, report);
  const { setting = 'meadow', ownSetting, plain = plainGround(names.terrains, setting) } = chosen ?? {};
  const footprints = features.flatMap(({ blocks, fields, look }) => {
    const ground = fields.read('ground', groundOf({ plain }, names));
    return blocks.map((block) => ({ ...block, ground, keepsWall: WALL_LOOKS.has(builtInLook(look, isOwn)) }));
  });
  // A ground that the author gave is laid last, over any that is worked out for the same cell.
  footprints.sort((one, other) => Number(one.ground !== undefined) - Number(other.ground !== undefined));
  const landform = layTerrain(grid, names.terrains, plain, footprints);
  return { ...outline, landform, id, setting, ownSetting, plain, features, footprints, doors, solid };
}

/** Whether the player could ever stand there. */
export function isOpen({ grid, doors, solid, landform }: Draft, cell: Cell): boolean {
  const sign = signAt(grid, cell);
  if (sign === '' || solid.has(sign)) return false;
  const { blocks, needs, jump } = terrainAt(landform, cell);
  return doors.has(sign) || !blocks || (needs !== undefined && !jump);
}

/** A ground of this map, by its sign or its name. */
export function groundOf({ plain }: Pick<Draft, 'plain'>, names: TableNames): Reader<Ground> {
  return (phrase, report) => (phrase.text === PLAIN_SIGN ? plain : names.ground(phrase, report));
}

/** The lines of all its scripts. */
export function scriptLinesOf({ sections, arrival }: Draft): readonly ScriptLine[] {
  return [...sections.flatMap(({ script }) => script), ...readEntries(arrival?.lines ?? [], VERBS, overlook)];
}
