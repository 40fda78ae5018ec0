import { expect, it } from 'vitest';
import { ahead } from '../../../src/model/geometry';
import { findPath } from '../../../src/model/map/findPath';

it('tries no step in the open but those that it takes', () => {
  const tried = [];
  const step = (from, direction) => (tried.push(direction), ahead(from, direction));
  expect(findPath({ x: 1, y: 1 }, { x: 4, y: 3 }, step, 100)).toHaveLength(6);
  expect(tried).toEqual(['right', 'right', 'right', 'down', 'down']);
});

it('does not take a jump over the goal’s column for a step nearer', () => {
  // A ledge at 2,1 is jumped rightwards, and the goal is just under it.
  const step = (from, direction) => {
    const next = ahead(from, direction);
    if (next.x !== 2 || next.y !== 1) return next;
    return direction === 'right' ? ahead(next, direction) : undefined;
  };
  const path = findPath({ x: 0, y: 1 }, { x: 2, y: 2 }, step, 100);
  expect(path.map(({ x, y }) => `${x},${y}`)).toEqual(['0,1', '1,1', '1,2', '2,2']);
});
