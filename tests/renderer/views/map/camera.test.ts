import { expect, it } from 'vitest';
import { cameraOn } from '../../../../src/renderer/views/map/camera';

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
  expect(cameraOn({ x: 0, y: 29 }, room(40, 30))).toEqual({ x: 14, y: 25 });
});

it('never leaves the last row of a room under the dialogue box', () => {
  for (let height = 1; height < 40; height++) {
    const hero = { x: 0, y: height - 1 };
    expect(hero.y - cameraOn(hero, room(9, height)).y).toBeLessThanOrEqual(4);
  }
});
