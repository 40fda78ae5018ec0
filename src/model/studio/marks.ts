// What stands on a grid, as an author sees it: one piece for each person, sign, door or building.
import { groundAt, propAt } from '../content/GameMap';
import { ahead, type Cell } from '../geometry';
import type { Block } from '../pack/maps/blocks';
import type { Draft, Feature } from '../pack/maps/draftMap';
import { isMark, PLAIN_SIGN } from '../pack/maps/legend';
import { signAt } from '../pack/maps/readGrid';
import { covers } from './brushes';
import { EditRefused, type SectionAddress } from './Edit';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const DIGITS = '1234567890';

export interface MapPiece {
  readonly mark: string;
  /** The sections of its mark. A lever has two. */
  readonly features: readonly [Feature, ...Feature[]];
  readonly block: Block;
}

export function pieceAt(draft: Draft, cell: Cell): MapPiece | undefined {
  const mark = signAt(draft.grid, cell);
  const [first, ...others] = draft.features.filter((feature) => feature.mark.text === mark);
  if (!first) return undefined;
  const blocks = [first, ...others].flatMap((feature) => feature.blocks.filter((one) => covers(one, cell)));
  const [block] = blocks.sort((one, other) => other.width * other.height - one.width * one.height);
  return block && { mark, features: [first, ...others], block };
}

/** The building that a door is cut into, or could be. */
export function buildingAround({ features }: Draft, cell: Cell): Feature | undefined {
  return features.find(({ blocks }) => blocks.some((one) => one.width * one.height > 1 && covers(one, cell)));
}

export function addressOf(feature: Feature, { id, features }: Draft): SectionAddress {
  const twins = features.filter(({ kind, mark }) => kind === feature.kind && mark.text === feature.mark.text);
  return { file: { map: id }, title: `${feature.kind} ${feature.mark.text}`, rank: twins.indexOf(feature) };
}

/** Doors take digits first, as the shipped maps' do. */
export function freeMark({ grid }: Draft, isDoor: boolean): string {
  const mark = [...(isDoor ? DIGITS + LETTERS : LETTERS + DIGITS)].find((one) => !grid.marks.has(one));
  if (mark === undefined) throw new EditRefused('noMarkLeft');
  return mark;
}

/** The terrain that shows on a cell once its mark is gone. A wall closes over a door or a window. */
export function signUnder({ grid, landform, plain, doors }: Draft, cell: Cell): string {
  const sign = signAt(grid, cell);
  if (!isMark(sign)) return sign;
  const isWall = (at: Cell): boolean => propAt(landform, at)?.blocks === 'wall';
  const sides = [['left', 'right'] as const, ['up', 'down'] as const].map((pair) =>
    pair.map((way) => ahead(cell, way)),
  );
  const wall = isWall(cell)
    ? cell
    : doors.has(sign)
      ? sides.find((pair) => pair.every(isWall))?.[0]
      : undefined;
  const terrain = (wall && propAt(landform, wall)) ?? groundAt(landform, cell);
  return terrain === plain ? PLAIN_SIGN : terrain.signs.charAt(0);
}
