// A classic map is a list of `x y type` lines. It is painted as the grid that it would be, and stays a list.
import { groundAt, propAt, type GameMap } from '../../content/GameMap';
import { cellsOf } from '../../map/MapModel';
import { readMarks } from '../../pack/classic/readMarks';
import { overlook } from '../../pack/Problem';
import { signIn, withDabs } from '../brushes';
import type { Dab } from '../Edit';
import type { OpenFiles } from '../OpenFiles';

/** By sign, the type that a line gives. Open ground has no line. */
export const CLASSIC_TYPES: ReadonlyMap<string, number | undefined> = new Map([
  ['g', undefined],
  ['w', 3],
  ['b', 5],
  ['t', 6],
]);
/** Stands for a house or a trainer, so that brushes leave it. */
const SOME_MARK = 'A';

export function classicRows(map: GameMap): readonly string[] {
  const rows = Array.from({ length: map.height }, (_, y) =>
    Array.from(
      { length: map.width },
      (_, x) => (propAt(map, { x, y }) ?? groundAt(map, { x, y })).signs[0],
    ).join(''),
  );
  return withDabs(
    rows,
    map.things.flatMap(cellsOf).map(({ x, y }) => ({ x, y, sign: SOME_MARK })),
  );
}

export function paintClassic(files: OpenFiles, map: GameMap, dabs: readonly Dab[]): void {
  const document = files.open({ map: map.id });
  const { marks } = readMarks(document.source ?? { pack: '', file: '', lines: [] }, overlook);
  const rows = classicRows(map);
  const isFree = (dab: Dab): boolean => !['', SOME_MARK].includes(signIn(rows, dab));
  const wanted = dabs.filter((dab) => isFree(dab) && CLASSIC_TYPES.has(dab.sign));
  const types = new Map(wanted.map(({ x, y, sign }) => [`${x} ${y}`, CLASSIC_TYPES.get(sign)]));
  const last = marks.at(-1)?.place.line ?? document.source?.lines.findLastIndex(Boolean) ?? 0;
  const gap = /\d([\t,; ]+)\d/.exec(document.lineAt(last))?.[1] ?? ' ';
  const lineOf = (cell: string, type: number): string => `${cell} ${type}`.replaceAll(' ', gap);
  const replaced = marks.filter(
    ({ kind, x, y }) => kind !== 'house' && kind !== 'trainer' && types.has(`${x} ${y}`),
  );
  const written = new Map(replaced.map(({ x, y, place }) => [`${x} ${y}`, place.line]));
  const added = [...types].flatMap(([cell, type]) =>
    type && !written.has(cell) ? [lineOf(cell, type)] : [],
  );
  document.insert(marks.length > 0 ? last : last + 1, added);
  for (const { x, y, place } of replaced.toReversed()) {
    const type = written.get(`${x} ${y}`) === place.line ? types.get(`${x} ${y}`) : undefined;
    const line = document.lineAt(place.line);
    document.replace(place.line, type ? line.replace(/(?<=^\D*\d+\D+\d+\D+)\d+/, String(type)) : undefined);
  }
}
