import { expect, it } from 'vitest';
import { readPlace, withinReach } from '../../../src/main/shell/windowPlace';
import { scratch } from '../support/scratch';

const PLACE = { x: -50, y: 60, width: 700, height: 500, isMaximised: true };
const LAPTOP = { x: 0, y: 30, width: 1366, height: 738 };
const LEFT = { x: -1920, y: 0, width: 1920, height: 1080 };

it.each([
  [`\ufeff${JSON.stringify(PLACE, null, 2).replaceAll('\n', '\r\n')}`, PLACE],
  ['', undefined],
  [JSON.stringify(PLACE).slice(0, -5), undefined],
  [JSON.stringify({ ...PLACE, width: 0 }), undefined],
  [JSON.stringify({ ...PLACE, x: 1e300 }), undefined],
])('reads %j', async (text, place) => {
  expect(await readPlace(scratch({ 'window.json': text }))).toEqual(place);
});

it.each([
  [
    'on the second display',
    { x: -1500, y: 90, width: 960, height: 540 },
    [LAPTOP, LEFT],
    { x: -1500, y: 90 },
  ],
  ['mostly on the second', { x: -900, y: 90, width: 960, height: 540 }, [LAPTOP, LEFT], { x: -960, y: 90 }],
  ['on a display that has gone', { x: -1500, y: 0, width: 960, height: 540 }, [LAPTOP], { x: 0, y: 30 }],
  ['larger than the display', { x: 9, y: 9, width: 1920, height: 1080 }, [LAPTOP], LAPTOP],
])('places a window that was %s', (_, place, areas, expected) => {
  expect(withinReach(place, areas)).toEqual({ ...place, ...expected });
});
