// A map that grows or shrinks at its top or its left moves every cell, so the lines that name a cell by its numbers,
// and the shifts between maps that touch, are moved with them.
import { propAt } from '../../content/GameMap';
import type { Cell } from '../../geometry';
import { SIDES } from '../../pack/maps/joinEdges';
import { PLAIN_SIGN } from '../../pack/maps/legend';
import { linesWith, type PackDocument } from '../../pack/PackDocument';
import { toSlug } from '../../pack/sections/Phrase';
import type { SectionLine } from '../../pack/sections/readSections';
import { covers } from '../brushes';
import { EditRefused, type Margins } from '../Edit';
import { signUnder } from '../marks';
import type { OpenFiles } from '../OpenFiles';
import { checkSize } from './maps';

/** `village 12 7`, then a facing if need be. */
const SPOT = /^(.+?)([\s,]+)(\d+)([\s,]+)(\d+)((?:[\s,]+\p{L}+)?)$/u;
/** The `12 7` of `walk = A to 12 7`. */
const CELL = /(?<=\s)(\d+)(\s+)(\d+)(?=\s*(?:,|;|$))/g;

export function resize(files: OpenFiles, map: string, by: Margins): void {
  const draft = files.draft(map);
  const { grid } = draft;
  const kept = {
    x: -by.west,
    y: -by.north,
    width: grid.width + by.west + by.east,
    height: grid.height + by.north + by.south,
  };
  checkSize(kept);
  if (kept.x >= grid.width || kept.y >= grid.height || kept.x + kept.width <= 0 || kept.y + kept.height <= 0)
    throw new EditRefused('badSize');
  for (const [mark, cells] of grid.marks) {
    const at = cells.find((cell) => !covers(kept, cell));
    if (at) throw new EditRefused({ cause: 'cutsThing', mark, at });
  }
  const within = (at: number, length: number): number => Math.max(0, Math.min(at, length - 1));
  // New cells carry on the ground of their side, so that a road goes on, and not its trees or walls.
  const signOf = (x: number, y: number): string => {
    const side = { x: within(x, grid.width), y: within(y, grid.height) };
    return grid.rows[y]?.text[x] ?? (propAt(draft.landform, side) ? PLAIN_SIGN : signUnder(draft, side));
  };
  const rows = Array.from({ length: kept.height }, (_, y) =>
    Array.from({ length: kept.width }, (_, x) => signOf(kept.x + x, kept.y + y)).join(''),
  );
  files.open({ map }).setRows(rows, by.north);
  if (by.west !== 0 || by.north !== 0) followShift(files, map, { x: by.west, y: by.north });
}

function rewrite(document: PackDocument, keys: readonly string[], change: (value: string) => string): void {
  const lines: readonly SectionLine[] = document.sections.flatMap((section) =>
    keys.flatMap((key) => linesWith(key, section)),
  );
  for (const line of lines) {
    const value = line.value?.text ?? '';
    if (change(value) !== value) document.setLine(line, change(value));
  }
}

function followShift(files: OpenFiles, map: string, shift: Cell): void {
  const { maps, start } = files.pack.content;
  const moveSpot = (value: string): string =>
    value.replace(
      SPOT,
      (whole, name: string, gap: string, x: string, comma: string, y: string, facing: string) =>
        toSlug(name) === map
          ? `${name}${gap}${Number(x) + shift.x}${comma}${Number(y) + shift.y}${facing}`
          : whole,
    );
  const moveCells = (value: string): string =>
    value.replace(
      CELL,
      (_, x: string, gap: string, y: string) => `${Number(x) + shift.x}${gap}${Number(y) + shift.y}`,
    );
  const drawn = [...maps.values()].filter(({ place }) => place.file.includes('/'));
  const tables = (['pack', 'terrain'] as const).map((table) => files.open({ table }));
  for (const document of [...tables, ...drawn.map(({ id }) => files.open({ map: id }))])
    rewrite(document, ['at', 'to', 'warp'], moveSpot);
  for (const document of [files.open({ map }), ...(start.spot.map === map ? tables.slice(0, 1) : [])])
    rewrite(document, ['walk', 'face', 'effect'], moveCells);
  for (const { id, edges } of drawn) {
    for (const [key, side] of SIDES) {
      const edge = edges[side];
      const along = side === 'up' || side === 'down' ? shift.x : shift.y;
      const gain = along * (Number(edge?.map === map) - Number(id === map));
      if (!edge || gain === 0) continue;
      const offset = edge.shift + gain;
      const written = offset === 0 ? edge.map : `${edge.map} ${offset > 0 ? '+' : ''}${offset}`;
      rewrite(files.open({ map: id }), [key], () => written);
    }
  }
}
