import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fitScreen } from '../../../src/renderer/page/fitScreen';

const FREE = { isWhole: false, largestScale: Infinity };

it.each([
  [1366, 768, FREE, { left: 0, top: 0, width: 1365, height: 768 }],
  [1920, 1080, FREE, { left: 0, top: 0, width: 1920, height: 1080, scale: 4 }],
  [1280, 1024, FREE, { left: 0, top: 152, width: 1280, height: 720 }],
  [1366, 768, { ...FREE, isWhole: true }, { left: 203, top: 114, width: 960, height: 540 }],
  [1920, 1080, { ...FREE, largestScale: 3 }, { left: 240, top: 135, width: 1440, height: 810 }],
  [240, 400, { ...FREE, isWhole: true }, { left: 0, top: 132, width: 240, height: 135 }],
])('in %i×%i with %j, the picture is %j', (width, height, limits, fit) => {
  expect(fitScreen({ width, height }, limits)).toMatchObject(fit);
});

it('touches two sides of any room, keeps its shape and is never cropped', () => {
  const side = fc.integer({ min: 100, max: 8000 });
  const property = fc.property(side, side, (width, height) => {
    const fit = fitScreen({ width, height }, FREE);
    expect(Math.min(width - fit.width, height - fit.height)).toBe(0);
    expect(Math.abs(fit.width * 9 - fit.height * 16)).toBeLessThanOrEqual(8);
  });
  fc.assert(property, { seed: 1 });
});
