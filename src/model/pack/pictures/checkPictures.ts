import type { Content } from '../../content/Content';
import { REGION_PICTURE } from '../../content/RegionMap';
import type { Size } from '../../geometry';
import { nearest } from '../nearest';
import type { PackFolder } from '../PackFolder';
import type { Complaint, Problem } from '../Problem';
import { toSlug } from '../sections/Phrase';
import { pictureComplaints } from './complaints';
import { CREATURE_PICTURE, ownerAmong, paintedSpecies } from './creatureArt';
import { meantBy } from './meantBy';
import {
  mentionsIn,
  pictureOf,
  picturesCalledFor,
  picturesLaid,
  posesOfObjects,
  type PictureMention,
} from './mentions';
import { pictureIn, PNG } from './pictureIn';

/** What the text files cannot tell. */
export interface PictureSizes {
  /** The game's own pictures, by name. */
  readonly shipped: ReadonlyMap<string, Size>;
  /** Nothing for a file that is not a picture. */
  of(pack: string, file: string): Size | undefined;
}

/** Each suggestion is a pass over every name. */
const MOST_SUGGESTIONS = 200;
const CELL = 16;
const BORDER_SHEET = { width: 16 * CELL, row: CELL };
/** A new picture of one of these families is as large as any of the game's. */
const FAMILIES = [
  /^creatures\/.*-front$/,
  /^creatures\/.*-back$/,
  /^creatures\/.*-icon$/,
  /^creatures\/.*-follower$/,
  /^people\//,
  /^portraits\//,
  /^backdrops\//,
  /^items\//,
  /^types\//,
  /^statuses\//,
  /^nim\/busts\//,
  /^nim\/faces\//,
];

function picturesIn(folders: readonly PackFolder[]): readonly string[] {
  return folders.flatMap(({ media }) => media.flatMap((file) => pictureIn(file) ?? []));
}

/** The names of all the pictures that this game would show, if it had them. */
export function picturesWanted(
  content: Content,
  folders: readonly PackFolder[],
  shipped: readonly string[],
  mentions: readonly PictureMention[] = folders.flatMap(mentionsIn),
): ReadonlySet<string> {
  return new Set([
    ...picturesCalledFor(content),
    ...mentions.flatMap(({ patterns, text }) => patterns.map((pattern) => pictureOf(pattern, text))),
    ...shipped,
    ...posesOfObjects(content, new Set([...shipped, ...picturesIn(folders)])),
  ]);
}

/** Warnings for pictures that are named and absent, present and never shown, or of the wrong size. */
export function checkPictures(
  content: Content,
  folders: readonly PackFolder[],
  sizes: PictureSizes,
): readonly Problem[] {
  const own = picturesIn(folders);
  const existing = new Set([...sizes.shipped.keys(), ...own]);
  const taken = new Set(own);
  const anatomyNamed = paintedSpecies(content, ownerAmong(taken, existing));
  const canShow = (name: string): boolean =>
    existing.has(name) || anatomyNamed(CREATURE_PICTURE.exec(name)?.[1] ?? '') !== undefined;
  const mentions = folders.flatMap(mentionsIn);
  const wanted = picturesWanted(content, folders, [...sizes.shipped.keys()], mentions);
  // A name that one of the pack's files has already is no advice.
  const free = [...wanted].filter((name) => !taken.has(name));
  const laid = picturesLaid(content);
  let suggestions = 0;
  const suggest = (find: () => string | undefined): string | undefined =>
    suggestions++ < MOST_SUGGESTIONS ? find() : undefined;

  function checkMention(mention: PictureMention): readonly Problem[] {
    const { patterns, instead, isOptional, isExhibit, text, place, source, cell } = mention;
    if (mention.isBesideParts && !taken.has(`creatures/${toSlug(text)}-front`))
      return [{ ...place, source, ...pictureComplaints.behindParts }];
    const exists = (name: string): boolean => (isExhibit ? canShow(name) : existing.has(name));
    const lacking = patterns.find((pattern) => !exists(pictureOf(pattern, text)));
    if (lacking === undefined || isOptional || (instead && canShow(pictureOf(instead, text)))) return [];
    const near = suggest(() =>
      nearest(
        toSlug(text),
        (instead ? [lacking, instead] : [lacking]).flatMap((pattern) => namesLike(pattern, existing)),
      ),
    );
    const complain = isExhibit ? pictureComplaints.missingExhibit : pictureComplaints.missing;
    return [{ ...place, source, ...(cell && { cell }), ...complain(pictureOf(lacking, text), near) }];
  }

  function checkFile(pack: string, file: string): Complaint | undefined {
    const name = pictureIn(file);
    const size = sizes.of(pack, file);
    if (name === undefined || !wanted.has(name)) {
      const hasSizeOf = (other: string): boolean => {
        const model = modelOf(other, sizes.shipped);
        return size !== undefined && model?.width === size.width && model.height === size.height;
      };
      const meant = suggest(() => meantBy(file, free, hasSizeOf));
      // Outside sprites/, a picture may be there for people to look at.
      return name !== undefined || meant
        ? pictureComplaints.unused(meant && `sprites/${meant}.png`)
        : undefined;
    }
    if (!size) return pictureComplaints.notPng;
    // A pack's own ground has any layout, even if the game has one of that name.
    const expected = laid.has(name) ? inWholeCells(size) : expectedSize(name, size, sizes.shipped);
    return spell(expected) === spell(size)
      ? undefined
      : pictureComplaints.wrongSize(spell(size), spell(expected));
  }

  const files = folders.flatMap(({ id, media }) =>
    media.filter((file) => PNG.test(file)).map((file) => ({ pack: id, file })),
  );
  return [
    ...mentions.flatMap(checkMention),
    ...files.flatMap(({ pack, file }) => {
      const complaint = checkFile(pack, file);
      return complaint ? [{ pack, file, line: 1, column: 1, ...complaint }] : [];
    }),
  ];
}

function spell({ width, height }: Size): string {
  return `${width}×${height}`;
}

/** What stands for the `*` of a pattern in each picture that fits it. */
function namesLike(pattern: string, pictures: ReadonlySet<string>): readonly string[] {
  const [before = '', after = ''] = pattern.split('*');
  return [...pictures]
    .filter((name) => name.startsWith(before) && name.endsWith(after))
    .map((name) => name.slice(before.length, name.length - after.length));
}

function inWholeCells({ width, height }: Size): Size {
  const nearestWhole = (pixels: number): number => Math.max(1, Math.round(pixels / CELL)) * CELL;
  return { width: nearestWhole(width), height: nearestWhole(height) };
}

/** The size of the game's picture of that name, or else of its family. */
function modelOf(name: string, shipped: ReadonlyMap<string, Size>): Size | undefined {
  if (shipped.has(name)) return shipped.get(name);
  const family = FAMILIES.find((pattern) => pattern.test(name));
  for (const [other, size] of family ? shipped : []) if (family?.test(other)) return size;
  return undefined;
}

/** Objects and most tiles may be of any size, and effects have any number of frames. */
function expectedSize(name: string, size: Size, shipped: ReadonlyMap<string, Size>): Size {
  if (name.startsWith('regions/')) return REGION_PICTURE;
  const model = modelOf(name, shipped);
  if (!model && name.startsWith('effects/'))
    return { width: Math.max(1, Math.round(size.width / size.height)) * size.height, height: size.height };
  if (!model || name.startsWith('objects/')) return size;
  if (name.startsWith('effects/')) return { width: size.width, height: model.height };
  if (!name.startsWith('tiles/')) return model;
  const { width, row } = BORDER_SHEET;
  const isSheet = model.width === width && model.height % row === 0;
  return isSheet ? { width, height: Math.ceil(size.height / row) * row } : size;
}
