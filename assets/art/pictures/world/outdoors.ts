import { Canvas, grid, type Pictures } from '../../kit/Canvas';
import { RAMPS } from '../../kit/palette';

const { wood, stone, red, cream } = RAMPS;

function crate(): Canvas {
  const picture = new Canvas(16, 19)
    .rect(1, 1, 14, 17, wood[3])
    .rect(1, 1, 14, 6, wood[4])
    .rect(1, 6, 14, 1, wood[5]);
  picture.rect(1, 3, 14, 1, wood[3]).rect(3, 9, 10, 7, wood[1]).rect(4, 10, 9, 6, wood[2]);
  picture.line(3, 15, 12, 9, wood[4]).line(4, 15, 12, 10, wood[3]);
  for (const x of [1, 14]) picture.pixel(x, 8, stone[4]).pixel(x, 16, stone[4]);
  return picture.outline(wood[0]);
}

export const pictures: Pictures = {
  'objects/crate': crate,
  'objects/parcel': () =>
    grid(
      `...rr..rr... ..rRRrrRRr.. .00rrRRrr00. 04444RR44440 04554RR44430 03333rr33320 0RRRRRRRRrr0 03443RR33320
       03333RR33220 02222rr22220 .0000000000. ............ ............`,
      { r: red[1], R: red[3] },
      cream,
    ),
};
