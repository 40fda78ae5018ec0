import { Canvas, grid } from '../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../src/renderer/paint/noise';
import { INK, RAMPS, tone } from '../../../src/renderer/paint/palette';
import { modelled } from './modelled';

const { wood, stone, roof, gold, blue, cream, coal, red, moss, slate, pine, snow, fire } = RAMPS;
const WALL = { width: 480, height: 150, panelling: 104 };
const SPRIG = '..4.. .434. ..4.. 3.3.3 .333.';

function board(room: Canvas, x: number, y: number, width: number, height: number): void {
  room.rect(x, y + height, width, 2, INK, 0.3).rect(x - 1, y - 1, width + 2, height + 2, wood[0]);
  room
    .rect(x, y, width, height, wood[2])
    .rect(x, y, width, 1, wood[4])
    .rect(x, y + 1, width, 1, wood[3]);
}

function walls(): Canvas {
  const room = new Canvas(WALL.width, WALL.height).shade((x) => (x % 24 < 12 ? '#c98f66' : '#c08560'));
  for (let x = 3; x < WALL.width; x += 24) {
    for (let y = 14 + (x % 48 < 24 ? 0 : 11); y < WALL.panelling; y += 22)
      room.stamp(grid(SPRIG, {}, cream), x, y, 0.45);
  }
  room.rect(0, WALL.panelling, WALL.width, 46, wood[2]);
  for (let x = 4; x < WALL.width; x += 30) {
    room
      .rect(x, 114, 24, 36, wood[1])
      .rect(x + 1, 116, 23, 34, wood[3])
      .rect(x + 1, 116, 22, 34, '#774834');
  }
  board(room, 0, WALL.panelling, WALL.width, 4);
  board(room, 0, -2, WALL.width, 7);
  return room;
}

function fireplace(room: Canvas): void {
  const masonry = new Canvas(104, 74).shade((x, y) => {
    const row = Math.floor(y / 9);
    const along = x + (row % 2) * 8;
    if (y % 9 === 8 || along % 16 === 15) return stone[1];
    return tone(stone, (hash(Math.floor(along / 16), row) > 0.6 ? 2 : 3) + (y % 9 === 0 ? 1 : 0));
  });
  room.rect(13, 78, 106, 72, stone[0]).rect(119, 80, 3, 70, INK, 0.3).stamp(masonry, 14, 78);
  room.ellipse(66, 116, 34, 22, stone[0]).rect(32, 116, 68, 34, stone[0]);
  room.ellipse(66, 116, 32, 20, coal[0]).rect(34, 116, 64, 34, coal[0]);
  room.ellipse(66, 142, 31, 32, red[0]).ellipse(66, 146, 28, 24, red[1]);
  board(room, 8, 73, 116, 6);
  const clock = modelled(30, 24, [
    [wood, 'B 1,23! 5,17 8,6 15,2 22,6 25,17 29,23!'],
    [cream, 'E 15,12,6.4', { flatTone: 4, markings: [[coal, 'L 15,8 15,12 + L 15,12 18,13', 0]] }],
  ]);
  const jug = modelled(20, 22, [
    [slate, 'T 13,7,1 17,10,1 14,16,1'],
    [
      slate,
      'B 3,3! 13,3! 12,8 15,15 12,21! 5,21! 2,15 5,8',
      { glossy: true, markings: [[snow, 'T 0,13,1.2 18,13,1.2']] },
    ],
  ]);
  room.stamp(clock, 51, 50).stamp(jug, 18, 52).stamp(fern(), 92, 44);
}

function fern(): Canvas {
  return modelled(30, 30, [
    [moss, 'E 7,13,6,2.4,35 23,13,6,2.4,-35', { far: true }],
    [moss, 'E 11,10,8,2.6,65 + E 19,10,8,2.6,-65'],
    [roof, 'B 8,18! 22,18! 20,29! 10,29!', { markings: [[-1, 'L 8,20 22,20']] }],
  ]);
}

function shelf(room: Canvas, left: number, y: number, width: number): void {
  const covers = [red, pine, slate, gold, blue, roof];
  for (let x = left + 2, rank = 0; x < left + width - 7; rank++) {
    const cover = covers[(rank + y) % covers.length] ?? red;
    const thickness = 4 + Math.floor(hash(rank, y) * 3);
    const height = 13 + Math.floor(hash(y, rank) * 6);
    room
      .rect(x, y - height - 1, thickness + 2, height + 1, cover[0])
      .rect(x + 1, y - height, thickness, height, cover[2]);
    room.rect(x + 1, y - height, 1, height, cover[3]).rect(x + 1, y - height + 3, thickness, 1, gold[4]);
    room.rect(x + 1, y - 4, thickness, 1, gold[3]);
    x += thickness + 1;
  }
  board(room, left, y, width, 3);
}

function nightWindow(room: Canvas): void {
  const night = new Canvas(84, 64).shade((x, y) => {
    if (y > 52 - noise(x / 7, 3) * 9) return pine[1];
    if (y > 46 - noise(x / 20, 9) * 16) return slate[1];
    if (hash(x, y, 4) > 0.988) return gold[5];
    return tone(blue, 0.9 + y / 20 + ((x + y) % 2) * 0.14);
  });
  night.ellipse(60, 15, 8, 8, (x, y) => (Math.hypot(x - 55, y - 12) > 7 ? gold[4] : undefined));
  room
    .rect(353, 14, 94, 72, wood[0])
    .rect(354, 15, 92, 70, wood[3])
    .rect(357, 17, 86, 66, wood[1])
    .stamp(night, 358, 18);
  room
    .rect(399, 18, 3, 64, wood[3])
    .rect(401, 18, 1, 64, wood[1])
    .rect(358, 48, 84, 2, wood[3])
    .rect(358, 50, 84, 1, wood[1]);
  board(room, 349, 84, 102, 4);
  const curtain = modelled(32, 84, [
    [
      red,
      'B 3,1! 29,1! 25,30 12,54! 17,80! 2,82! 4,54!',
      {
        far: true,
        markings: [
          [-1, 'L 11,3 10,30 7,52 + L 20,3 17,30 10,52 + L 8,58 9,80'],
          [gold, 'T 2,54,1.6 14,54,1.6', 3],
        ],
      },
    ],
  ]);
  room.stamp(curtain, 338, 11).stamp(curtain.mirrored(), 430, 11);
  board(room, 336, 10, 128, 2);
}

function armchair(): Canvas {
  const studs = [20, 34, 48, 62, 76].map((y) => `E 19,${y + 10},1.4 113,${y + 10},1.4`).join(' + ');
  return modelled(132, 112, [
    [wood, 'B 6,130! 7,60 8,22 30,8 66,2 102,8 124,22 125,60 126,130!'],
    [
      red,
      'B 13,130! 13,60 14,26 33,14 66,8 99,14 118,26 119,60 119,130!',
      { far: true, markings: [[gold, studs, 3]] },
    ],
  ]);
}

/** What lies behind the opponent. */
export function parlour(): Canvas {
  const room = walls();
  fireplace(room);
  shelf(room, 134, 38, 44);
  shelf(room, 134, 68, 36);
  nightWindow(room);
  room.stamp(armchair(), 175, 38);
  // Rings of shade, as if the only light were near the table.
  for (let y = 0; y < room.height; y++) {
    for (let x = 0; x < room.width; x++) {
      const distance = Math.hypot((x - 220) / 250, (y - 120) / 130) + ((x + y) % 2) * 0.015;
      room.pixel(x, y, blue[0], Math.max(0, Math.floor((distance - 0.55) * 6)) * 0.08);
    }
  }
  return room;
}

/** One frame, 56×44, of the fire in the hearth. */
export function flames(frame: number): Canvas {
  const sway = (tongue: number): number => Math.round((hash(frame, tongue) - 0.5) * 8);
  const blaze = (inset: number): string =>
    `B ${10 + inset},40 ${7 + inset},30 ${13 + inset + sway(1) / 2},${15 + inset + sway(2)}! 21,${22 + inset}
      ${28 + sway(3)},${5 + inset * 1.6 + sway(4) / 2}! 35,${21 + inset} ${43 - inset + sway(5) / 2},${14 + inset + sway(6)}!
      ${49 - inset},30 ${46 - inset},40`;
  return modelled(56, 44, [
    [
      fire,
      blaze(0),
      {
        flatTone: 2,
        markings: [
          [fire, blaze(5), 3],
          [fire, blaze(11), 4],
        ],
      },
    ],
    [wood, 'T 8,41,3 34,37,3', { far: true }],
    [wood, 'T 24,38,3 49,41,3', { far: true }],
  ]);
}
