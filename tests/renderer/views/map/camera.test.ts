import { expect, it } from 'vitest';
import { cameraOn } from '../../../../src/renderer/views/map/camera';
import { SHIPPED, shippedPack } from '../../../support/packs';

const room = (width: number, height: number) => ({ setting: 'indoor', edges: {}, width, height }) as const;

it('keeps the hero in the middle out of doors, even in a corner', () => {
  expect(cameraOn({ x: 0, y: 0.5 }, { ...room(9, 7), setting: 'meadow' })).toEqual({ x: 0, y: 0.5 });
});

it('holds a small room still, in the middle', () => {
  expect(cameraOn({ x: 1, y: 2 }, room(9, 7))).toEqual({ x: 4, y: 3 });
  expect(cameraOn({ x: 7, y: 6 }, room(9, 7))).toEqual({ x: 4, y: 3 });
});

it('follows the hero across a hall, and stops at its walls', () => {
  expect(cameraOn({ x: 20, y: 15 }, room(40, 30))).toEqual({ x: 20, y: 15 });
  expect(cameraOn({ x: 0, y: 29 }, room(40, 30))).toEqual({ x: 14, y: 21.5 });
  expect(cameraOn({ x: 0, y: 29 }, { ...room(40, 30), setting: 'cave' })).toEqual({ x: 14, y: 21.5 });
});

it('never leaves the hero, or whoever stands just below, under the speech box', () => {
  for (let height = 1; height < 40; height++) {
    for (let y = 0; y < height; y++) {
      const lowest = Math.min(y + 1, height - 1);
      expect(lowest - cameraOn({ x: 0, y }, room(9, height), 1).y).toBeLessThanOrEqual(4);
    }
  }
});

it.each(SHIPPED)('in %s, cuts off no side of a room or a cave to show void on the other', async (id) => {
  const { content } = await shippedPack(id);
  const enclosed = [...content.maps.values()].filter(
    ({ setting }) => !['meadow', 'forest', 'shore', 'mountain'].includes(setting),
  );
  /** The pixels of void before and after the map. Fewer than 0 is a cut. */
  const margins = (centre: number, cells: number, pixels: number) =>
    [centre + 0.5, cells - centre - 0.5].map((reach) => pixels / 2 - reach * 16);
  const wasteful = enclosed.filter((map) =>
    Array.from(map.grounds, (_, rank) => ({ x: rank % map.width, y: Math.floor(rank / map.width) })).some(
      (hero) => {
        const { x, y } = cameraOn(hero, map);
        return [margins(x, map.width, 480), margins(y, map.height, 270)].some(
          (sides) => Math.min(...sides) < 0 && Math.max(...sides) > 8,
        );
      },
    ),
  );
  expect(enclosed).not.toEqual([]);
  expect(wasteful.map((map) => map.id)).toEqual([]);
});
