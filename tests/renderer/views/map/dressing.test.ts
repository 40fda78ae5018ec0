import { door, drawnMap, groundLike, object, person } from './drawnMap';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { groundAt, isInside, propAt, type GameMap } from '../../../../src/model/content/GameMap';
import { ahead, DIRECTIONS, type Cell } from '../../../../src/model/geometry';
import { dress } from '../../../../src/renderer/views/map/land/dressing';
import { findPaths } from '../../../../src/renderer/views/map/land/paths';
import { isTree } from '../../../../src/renderer/views/map/land/Plot';

const meadow = (width: number, height: number, mark = '.') => `${mark.repeat(width)}\n`.repeat(height);

function cellsOf({ width, height }: GameMap) {
  return Array.from({ length: width * height }, (_, rank) => ({
    x: rank % width,
    y: Math.floor(rank / width),
  }));
}

/** The cells that can be reached from `start` without leaving the paths. */
function alongPaths(map: GameMap, start: Cell) {
  const land = dress(map, start);
  const reached = new Map([[`${start.x} ${start.y}`, start]]);
  for (const cell of reached.values()) {
    for (const { x, y } of DIRECTIONS.map((way) => ahead(cell, way))) {
      if (isInside(map, { x, y }) && ['path', 'paving'].includes(land(x, y).ground))
        reached.set(`${x} ${y}`, { x, y });
    }
  }
  return [...reached.keys()];
}

describe('dressing a plain map', () => {
  it('joins the start, a door and a trainer by a path that goes round the trees', () => {
    const map = drawnMap(`${meadow(16, 6)} ${'T'.repeat(13)}... ${meadow(16, 5)}`, {
      things: [object('house-red', 1, 0, 5, 4), door(3, 3), person(9, 1)],
    });
    expect(alongPaths(map, { x: 1, y: 10 })).toEqual(expect.arrayContaining(['3 4', '9 2']));
  });

  it('lays no path to a trainer who is walled in', () => {
    const map = drawnMap('.......TTT .......T.T .......T.T .......TTT', { things: [person(8, 1)] });
    expect(alongPaths(map, { x: 1, y: 1 })).toEqual(['1 1']);
  });

  it('paves a square at the start when a house is near, and not in open country', () => {
    const start = { x: 10, y: 10 };
    const village = drawnMap(meadow(20, 20), { things: [object('house-red', 8, 1, 5, 4), door(10, 4)] });
    const country = drawnMap(meadow(20, 20), { things: [person(10, 4)] });
    expect(dress(village, start)(10, 10).ground).toBe('paving');
    expect(dress(country, start)(10, 10).ground).toBe('path');
  });

  it('mixes pines into a wood and scatters some flowers on a meadow', () => {
    const [wood, field] = [drawnMap(meadow(30, 30, 'T')), drawnMap(meadow(30, 30))];
    const [trees, grass] = [dress(wood), dress(field)];
    expect(cellsOf(wood).map(({ x, y }) => trees(x, y).prop)).toEqual(
      expect.arrayContaining(['tree', 'pine']),
    );
    const flowers = cellsOf(field).filter(({ x, y }) => grass(x, y).ground === 'flowers');
    expect(flowers.length).toBeGreaterThan(20);
    expect(flowers.length).toBeLessThan(200);
  });

  it('never changes what blocks the way or hides creatures, and gives the same look each time', () => {
    const marks = fc.array(fc.constantFrom(...'......wwbT'), { minLength: 144, maxLength: 144 });
    const cell = fc.record({ x: fc.nat(11), y: fc.nat(11) });
    fc.assert(
      fc.property(marks, cell, fc.array(cell, { maxLength: 4 }), (drawn, start, trainers) => {
        const things = trainers.map(({ x, y }) => person(x, y));
        const map = drawnMap(drawn.join('').replace(/.{12}/g, '$& '), { things });
        const [land, again] = [dress(map, start), dress(map, start)];
        const seen = cellsOf(map).map(({ x, y }) => land(x, y));
        expect(seen.map((plot) => (isTree(plot) ? 'tree' : plot.prop))).toEqual(
          cellsOf(map).map((at) => propAt(map, at)?.look ?? 'none'),
        );
        expect(seen.map(({ ground }) => groundLike(ground).hides)).toEqual(
          cellsOf(map).map((at) => groundAt(map, at).hides),
        );
        expect(seen.every(({ ground }) => !groundLike(ground).blocks)).toBe(true);
        expect(cellsOf(map).map(({ x, y }) => again(x, y))).toEqual(seen);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('finding paths', () => {
  it('does no more work on a vast crowded map than on one a tenth as wide', () => {
    const looks = (side: number) => {
      const places = Array.from({ length: (side / 20) ** 2 }, (_, rank) => ({
        x: (rank * 20) % side,
        y: Math.floor((rank * 20) / side) * 20,
      }));
      let count = 0;
      findPaths(
        places,
        side,
        ({ x, y }) => (count++, x < 0 || y < 0 || x >= side || y >= side ? 'blocked' : 'open'),
      );
      return count;
    };
    expect(looks(4000)).toBeLessThan(looks(400) * 1.2);
  });
});
