import { grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { WHITE } from '../../../../src/renderer/paint/palette';

/** White emblems for the creature maker. */
// prettier-ignore
const EMBLEMS: Readonly<Record<string, string>> = {
  die: '.wwwwwww. wwwwwwwww ww.www.ww wwwwwwwww wwww.wwww wwwwwwwww ww.www.ww wwwwwwwww .wwwwwww.',
  bars: '...ww... ...ww... ...ww.ww ...ww.ww ww.ww.ww ww.ww.ww ww.ww.ww ww.ww.ww',
};

export const pictures: Pictures = Object.fromEntries(
  Object.entries(EMBLEMS).map(([name, rows]) => [`ui/emblems/${name}`, () => grid(rows, { w: WHITE })]),
);
