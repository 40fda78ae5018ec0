// What a child leaves on the floor. These are tiles with clear pixels, so they furnish a room and block no cell.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS } from '../../../../src/renderer/paint/palette';

const { coal, cream, gold, leaf, red, slate, stone, water, wood } = RAMPS;
const PAINTS = {
  r: red[3],
  R: red[2],
  b: water[3],
  B: water[1],
  y: gold[3],
  Y: gold[2],
  g: leaf[3],
  w: cream[5],
  k: coal[2],
};

function toy(rows: string): Canvas {
  const drawn = grid(rows, PAINTS);
  return new Canvas(drawn.width + 2, drawn.height + 2).stamp(drawn, 1, 1).outline(wood[0]);
}

/** A different thing on each of four cells. */
function toys(): Canvas {
  const bricks = toy(
    '...yyyy... ...ywyY... ...yyyY... ...YYYY... rrrr.bbbb. rwrR.bwbB. rrrR.bbbB. RRRR.BBBB.',
  );
  const ball = toy('..rrww.. .rwrwwb. rrrrwwbb rrrwwbbb yywwwbbB yyywbbBB .yYYbBB. ..YYBB..');
  const drawing = toy('wwwwwwwyyw wwwrrwwyyw wwrrrrwwww wwbwwbwwww wwbwwbwgww gggggggggg');
  const slippers = toy('.bb...... bbbb..bb. bwwb.bbbb BkkB.bwwb BkkB.BkkB .BB..BkkB ......BB.');
  return new Canvas(32, 32)
    .stamp(bricks, 2, 3)
    .stamp(slippers, 18, 20)
    .stamp(ball, 3, 19)
    .stamp(drawing, 18, 3)
    .line(21, 13, 26, 12, red[2]);
}

/** It fills three cells by two. */
function toyRailway(): Canvas {
  const canvas = new Canvas(48, 32).shade((x, y) => {
    const [across, down] = [x - 23.5, y - 17.5];
    const beyond = Math.sign(across) * Math.max(0, Math.abs(across) - 9);
    const far = Math.hypot(beyond, down * 1.1);
    if (Math.abs(far - 12.4) < 0.55 || Math.abs(far - 9) < 0.55) return down > 0 ? stone[4] : slate[2];
    const along = beyond === 0 ? x / 4 : (Math.atan2(down, beyond) * 9) / Math.PI + 9;
    return far > 7.5 && far < 14 && along % 1 < 0.5 ? wood[1] : undefined;
  });
  const train = toy(
    '.............rrrr....k. .www...ggg...rwwr....k. bbbbb.yyyyy..rrrrrrrrry BBBBBkYYYYYkkRRRRRRRRR. .k.k...k.k....kk..k.k..',
  );
  return canvas.stamp(train, 11, 22).stamp(toy('..g.. .ggg. ggggg ..Y..'), 27, 12);
}

export const pictures: Pictures = { 'tiles/toys': toys, 'tiles/toy-railway': toyRailway };
