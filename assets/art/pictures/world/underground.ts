// What lies on a cave's floor, and what drifts above it. Marks are translucent, so that they suit any dye.
import { Canvas, grid, sheet, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS } from '../../../../src/renderer/paint/palette';
import { frames } from './corners';

const { coal, water, cream, pine, volt } = RAMPS;

function mark(): Canvas {
  return new Canvas(22, 14);
}

function engraved(rows: string): Canvas {
  return mark()
    .stamp(grid(rows, { k: cream[4] }), 1, 3, 0.2)
    .stamp(grid(rows, { k: coal[0] }), 1, 2, 0.5);
}

function puddle(): Canvas {
  const shape = (paint: string, inset: number): Canvas =>
    mark()
      .ellipse(10, 7, 9 - inset, 4.5 - inset, paint)
      .ellipse(15, 9.5, 6 - inset, 3.5 - inset, paint);
  return mark()
    .stamp(shape(coal[1], 0), 0, 0, 0.45)
    .stamp(shape(water[2], 1.2), 0, 0, 0.75)
    .rect(5, 6, 4, 1, water[4])
    .rect(14, 10, 3, 1, water[3]);
}

function moss(): Canvas {
  const cushion = grid('..443.. .45433. 4433332 .22322.', {}, pine);
  return mark()
    .ellipse(11, 8, 10, 4.5, pine[3], 0.3)
    .stamp(cushion, 3, 4)
    .stamp(cushion, 10, 7)
    .stamp(grid('43 32', {}, pine), 14, 3);
}

function shelfOfRock(): Canvas {
  const shape = (paint: string): Canvas => mark().ellipse(9, 5, 8, 3.5, paint).ellipse(14, 7, 7, 3.5, paint);
  const edge = mark().shade((x, y) =>
    shape(coal[0]).opacityAt(x, y - 2) > shape(coal[0]).opacityAt(x, y) ? coal[0] : undefined,
  );
  return mark().stamp(shape(cream[4]), 0, 0, 0.14).stamp(edge, 0, 0, 0.36);
}

function drip(moment: number): Canvas {
  const picture = new Canvas(12, 30);
  if (moment < 3) return picture.rect(6, 2 + moment * 9, 1, 3, water[5], 0.5 + moment * 0.2);
  const radius = (moment - 2) * 1.8;
  if (radius > 6) return picture;
  return picture.ellipse(
    6,
    26,
    radius,
    radius * 0.5,
    (x, y) => (Math.hypot(x - 5.5, (y - 25.5) * 2) > radius - 1.6 ? water[4] : undefined),
    0.8,
  );
}

function motes(moment: number): Canvas {
  const picture = new Canvas(28, 30);
  for (let rank = 0; rank < 4; rank++) {
    const age = (moment + rank * 3) % 12;
    const [x, y] = [3 + rank * 7 + Math.round(Math.sin(age * 0.6 + rank)), 16 + hash(rank, 1) * 12 - age];
    const strength = Math.sin((age / 12) * Math.PI);
    picture
      .rect(x - 1, y, 3, 1, volt[4], strength * 0.3)
      .rect(x, y - 1, 1, 3, volt[4], strength * 0.3)
      .pixel(x, y, volt[5], strength);
  }
  return picture;
}

export const pictures: Pictures = {
  'tiles/cave-marks': () =>
    sheet([
      puddle(),
      engraved(
        'kk.................. ..kk......k......... ....kkk..k.......... .......kkkk......kk. .......k...kk..kk... .....kk......kk..... ..............k..... ...............kk...',
      ),
      engraved('..........kk.. ......k.kk.... ..kk..kk...... kk..kk.k...... ........kk.... ..........kkk.'),
      shelfOfRock(),
      shelfOfRock().mirrored(),
      moss(),
    ]),
  'tiles/drip': () => frames(16, drip),
  'tiles/motes': () => frames(12, motes),
};
