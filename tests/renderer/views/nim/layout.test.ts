import { expect, it } from 'vitest';
import { MOST_STICKS } from '../../../../src/model/nim/Nim';
import { STICK, stickColumn, stickLeft } from '../../../../src/renderer/views/nim/layout';
import { SCREEN } from '../../../../src/renderer/views/View';

it('gives every stick of any row its own place on the screen', () => {
  for (let count = 1; count <= MOST_STICKS; count++) {
    let reached = 0;
    for (let rank = 0; rank < count; rank++) {
      const { x, width } = stickColumn(rank, count);
      expect(x).toBeGreaterThanOrEqual(reached);
      expect(stickLeft(rank, count)).toBeGreaterThan(x);
      expect(stickLeft(rank, count) + STICK.width).toBeLessThan(x + width);
      reached = x + width;
    }
    expect(reached).toBeLessThan(SCREEN.width);
  }
});
