// What grows or piles up on the Far Shore's grounds.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Colour, type Ramp } from '../../../../src/renderer/paint/palette';
import { borderSheet, CELL, rounded, tile } from '../world/corners';
import { LAVENDER, PAPER, REED, SAGE } from './ramps';

const { autumn, fur, red, slate, gold, sand, coal, moss } = RAMPS;

/** A picture, and its top left from that of its cell. It may stick out by half a cell. */
type Clump = readonly [picture: Canvas, x: number, y: number];

/** Borders in which each cell has the same clumps. `extra` adds what differs from one whole tile to the next. */
function thicket(
  bed: Colour,
  clumps: readonly Clump[],
  extra?: (picture: Canvas, variant: number) => void,
): Canvas {
  return borderSheet(extra ? 4 : 1, (corners, variant) => {
    const inside = rounded(corners, 0.36, 0.05);
    const picture = tile().shade((x, y) => (inside(x, y) ? bed : undefined));
    [0, 1, 2, 3]
      .filter((corner) => (corners >> corner) & 1)
      .flatMap((corner) =>
        clumps.map(([clump, x, y]): Clump => [
          clump,
          x + ((corner & 1) - 0.5) * CELL,
          y + ((corner >> 1) - 0.5) * CELL,
        ]),
      )
      .sort((one, other) => one[2] + one[0].height - other[2] - other[0].height)
      .forEach(([clump, x, y]) => picture.stamp(clump, x, y));
    if (corners === 15) extra?.(picture, variant);
    return picture;
  });
}

function reeds(): Canvas {
  const heads = { b: fur[2], B: fur[4], d: fur[1] };
  const tall = grid(
    `.....5..... ....Bb..... ....Bb...5. .5..bd...4. .4..bd..44. .44..3..42. .24..3.542. ..44.3.42.. 5.24.3442.. 44.43243.4.
    .42432432.. .23332332.. ..2232221.. ..1122111.. ...1111....`,
    heads,
    REED,
  );
  const short = grid(
    `...5....... ...4...5... ...44..4... 5..24.44... 44..4.42..5 .4..4242.44 .44.4342.42 .2443332442 ..33323332. ..2232222.. ...11111...`,
    heads,
    REED,
  );
  return thicket('#3f7458', [
    [tall, -1, -6],
    [short, 7, 5],
  ]);
}

function lavender(): Canvas {
  const tuft = grid(
    `.....5...... ..5..43..5.. ..43.43.43.. 5.43.32.43.5 43.32.s.32.4 32.2s.s.2s32 .2s.S.Ss.s2. ..sSsSSsSs.. ..dsSssSsd.. ...dddddd...`,
    { S: SAGE[4], s: SAGE[2], d: SAGE[1] },
    LAVENDER,
  );
  return thicket('#788c64', [
    [tuft, -2, -2],
    [tuft.mirrored(), 6, 6],
  ]);
}

function fallenLeaves(): Canvas {
  const leaf = (ramp: Ramp): Canvas => grid('..4.4. .4443. 444333 .4332. .1221. 1.....', {}, ramp);
  const [orange, scarlet, yellow] = [leaf(autumn), leaf(red), leaf(gold)];
  return thicket(
    '#b06c3c',
    [
      [orange, -2, -1],
      [yellow.mirrored(), 4, -2],
      [orange.mirrored(), 10, 1],
      [scarlet, 2, 4],
      [orange, 7, 6],
      [yellow, 12, 8],
      [orange.mirrored(), -1, 10],
      [orange, 5, 12],
    ],
    (picture, variant) => {
      if (variant < 2) picture.stamp(variant ? scarlet.mirrored() : yellow, 3 + variant * 5, 5);
    },
  );
}

function paperDrift(): Canvas {
  const letters = { r: red[3], b: slate[3], m: sand[3], M: sand[4], n: sand[1] };
  const sealed = grid('444444441 424444241 442442441 444rr4441 333333331 111111111', letters, PAPER);
  const stamped = grid('4444444b1 4444444b1 422224441 422444441 333333331 111111111', letters, PAPER);
  const askew = grid('....44... ..44443.. 44424443. 144424443 .14444311 ..14311.. ...11....', letters, PAPER);
  const manila = grid('MMMMMMn MmMMmMn MMmmMMn mmmmmmn nnnnnnn', letters, PAPER);
  return thicket(PAPER[1], [
    [askew, -2, -2],
    [stamped, 7, 0],
    [manila, 0, 6],
    [askew.mirrored(), 8, 6],
    [sealed, 2, 11],
  ]);
}

/** A clipped cushion, wide enough to meet the next one in its row. */
function lavenderRow(): Canvas {
  const picture = new Canvas(22, 20).ellipse(11, 14, 9, 5, (x, y) => SAGE[y > 16 ? 1 : x % 2 ? 2 : 3]);
  picture.ellipse(11, 9.5, 10, 6.5, LAVENDER[2]);
  for (const [y, from, to] of [
    [1, 7, 14],
    [3, 3, 18],
    [6, 1, 20],
    [10, 2, 19],
  ] as const) {
    for (let x = from; x < to; x += 3) {
      const light = 4.9 - x / 14 - y / 9;
      const top = y + Math.floor(hash(x, y) * 2);
      picture.rect(x, top, 2, 4, tone(LAVENDER, light)).pixel(x, top, tone(LAVENDER, light + 1.4));
      picture.rect(x + 1, top + 2, 1, 3, tone(LAVENDER, light - 1));
    }
  }
  return picture.outline(LAVENDER[0]);
}

function bramble(): Canvas {
  const picture = new Canvas(22, 22).ellipse(11, 14, 9, 7, (x, y) => (x + y < 22 ? moss[1] : moss[0]));
  for (const [middle, foot, radius] of [
    [8, 11, 6],
    [14, 12, 6],
    [11, 19, 8],
    [6, 20, 4],
  ] as const) {
    for (let step = 0; step <= 24; step++) {
      const turn = (step / 24) * Math.PI;
      const [x, y] = [middle - Math.cos(turn) * radius, foot - Math.sin(turn) * (radius + 2)];
      picture.pixel(x, y + 1, red[0]).pixel(x, y, step < 13 ? '#c8687c' : '#94405c');
      if (step % 6 === 3) picture.pixel(x - Math.cos(turn) * 1.4, y - Math.sin(turn) * 1.4, sand[5]);
    }
  }
  for (const [x, y] of [
    [2, 12],
    [15, 15],
    [10, 7],
  ] as const)
    picture.stamp(grid('.44 432 32.', {}, moss), x, y);
  for (const [x, y] of [
    [6, 8],
    [10, 15],
    [16, 9],
  ] as const)
    picture.stamp(grid('53 32', {}, coal), x, y);
  return picture.outline(coal[0]);
}

export const pictures: Pictures = {
  'tiles/reeds': reeds,
  'tiles/lavender': lavender,
  'tiles/fallen-leaves': fallenLeaves,
  'tiles/paper-drift': paperDrift,
  'tiles/lavender-row': lavenderRow,
  'tiles/bramble': bramble,
};
