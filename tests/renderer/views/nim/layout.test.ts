import { expect, it } from 'vitest';
import { MOST_STICKS } from '../../../../src/model/nim/Nim';
import { STICK, stickArea, stickLeft } from '../../../../src/renderer/views/nim/layout';
import { SCREEN } from '../../../../src/renderer/views/View';

it('gives every stick of any row its own place on the screen', () => {
  for (let count = 1; count <= MOST_STICKS; count++) {
    let reached = 0;
    for (let rank = 0; rank < count; rank++) {
      const area = stickArea(rank, count);
      expect(area.left).toBeGreaterThanOrEqual(reached);
      expect(stickLeft(rank, count)).toBeGreaterThan(area.left);
      expect(stickLeft(rank, count) + STICK.width).toBeLessThan(area.right);
      reached = area.right;
    }
    expect(reached).toBeLessThan(SCREEN.width);
  }
});
