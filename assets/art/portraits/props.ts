import type { BodyPart } from '../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../src/renderer/paint/palette';
import type { Piece } from './Figure';

const { wood, stone, gold, red, snow, volt, moss, sand, water, cream, pink, coal, fur } = RAMPS;

function pole(x: number, top: number): BodyPart {
  return [wood, `B ${x - 1},${top}! ${x + 1},${top}! ${x + 1},91! ${x - 1},91!`, { shadow: 0 }];
}

/** A wicker ball under an acorn cap. */
export function ball(x: number, y: number): Piece {
  return () => [
    [
      sand,
      `E ${x},${y},4.6`,
      {
        markings: [
          [-1, `L ${x - 3},${y} ${x},${y + 3} + L ${x + 2},${y} ${x - 1},${y + 3}`],
          [fur, `E ${x},${y - 4},6,3.4`],
        ],
      },
    ],
    [moss, `E ${x + 2},${y - 6},2.2,1,-35`, { shadow: 0 }],
  ];
}

export const CARRIED = {
  cape: () => [
    [
      red,
      'B 23,43! 43,42! 53,60 61,82! 48,86 34,84 13,85! 16,62',
      {
        markings: [
          [-1, 'L 47,56 53,82'],
          [snow, 'T 12,85,2 34,84,2 48,86,2.4 61,82,2.4'],
        ],
      },
    ],
  ],
  rucksack: () => [
    [
      wood,
      'B 38,42 52,41 57,50 57,65 50,69 38,66',
      {
        markings: [
          [-1, 'L 46,51 56,51'],
          [gold, 'E 53,53,1.2', 4],
        ],
      },
    ],
    [
      red,
      'T 42,38,4 55,38,4.4',
      {
        markings: [
          [-2, 'L 50,33 50,43'],
          [1, 'E 57,38,1.6,2.6'],
        ],
      },
    ],
  ],
} as const satisfies Record<string, Piece>;

/** Each is drawn for the hands of the figure that holds it. */
export const PROPS = {
  net: () => [
    [
      snow,
      'B 3,13! 1.5,25 4,35! 11,27 16,13!',
      { flatTone: 3, markings: [[-1, 'L 5,17 11,23 + L 12,17 5,25']] },
    ],
    [wood, 'T 11,16,0.9 15,68,1', { shadow: 0 }],
    [wood, 'E 9.5,12,6.5,5', { markings: [[snow, 'E 9.5,12,4.8,3.4', 4]] }],
  ],
  pinwheel: () => [
    [wood, 'T 10,42,0.8 14,60,0.8', { shadow: 0 }],
    [red, 'B 9,41! 9,33! 14,37! + B 9,41! 9,49! 4,45!', { flatTone: 3, shadow: 0 }],
    [gold, 'B 9,41! 17,41! 13,46! + B 9,41! 1,41! 5,36!', { flatTone: 4, shadow: 0 }],
  ],
  staff: () => [pole(10, 36), [wood, 'E 10,35,2.4,3']],
  pitchfork: () => [
    pole(9, 34),
    [stone, 'T 4,24,0.6 4,32,0.9 9,35,1.1 14,32,0.9 14,24,0.6 + T 9,23,0.6 9,36,1', { shadow: 0 }],
  ],
  sceptre: () => [
    [gold, 'T 9,36,1.2 12,66,1 + E 9,39,3,1.4', { shadow: 0 }],
    [volt, 'E 8.5,33,4', { glossy: true, shadow: 1 }],
  ],
  book: () => [
    [
      red,
      'B 5,45! 14,48! 23,44! 22,55! 14,58! 7,55!',
      {
        flatTone: 2,
        markings: [
          [gold, 'L 14,48 14,57', 3],
          [1, 'B 4,44! 13,48! 13,58! 6,55!'],
        ],
      },
    ],
    [cream, 'B 6,43! 14,46! 22,42! 22,45! 14,49! 6,46!', { flatTone: 4, shadow: 0 }],
  ],
  seedling: () => [
    [moss, 'T 11,46,0.8 11,37,0.7 + E 7,37,4,2,30 15,35,4,2,-35'],
    [RAMPS.roof, 'B 5,44! 17,44! 15,53! 7,53!', { markings: [[-1, 'L 5,46 17,46']] }],
  ],
  flask: () => [
    [
      snow,
      'E 11,46,5.4 + T 11,37,1.8 11,43,1.8',
      { glossy: true, markings: [[pink, 'B 4,45! 18,45! 18,53! 4,53!']] },
    ],
    [wood, 'E 11,35.5,2,1.6', { shadow: 0 }],
  ],
  parcel: () => [
    [
      sand,
      'B 3,39! 19,39! 19,52! 3,52!',
      {
        flatTone: 3,
        markings: [
          [-1, 'B 15,38! 20,38! 20,53! 15,53!'],
          [red, 'T 9,38,1 9,53,1 + T 2,45,1 20,45,1', 3],
        ],
      },
    ],
    [red, 'E 6,37,2.6,1.6,25 12,37,2.6,1.6,-25', { shadow: 0 }],
  ],
  pie: () => [
    [gold, 'E 11,48,8,4.4', { markings: [[red, 'L 7,46 8,47 + L 11,45 11,47 + L 15,46 14,47', 2]] }],
    [stone, 'B 2,49! 20,49! 17,53! 5,53!'],
    [snow, 'T 9,41,0.6 7,38,0.8 9,34,0.5 + T 14,41,0.6 12,38,0.8 14,35,0.5', { flatTone: 4, shadow: 0 }],
  ],
  knitting: () => [
    [stone, 'T 18,53,0.6 33,64,0.6 + T 38,53,0.6 24,64,0.6', { flatTone: 5, shadow: 0 }],
    [water, 'B 23,62! 34,62! 33,76! 24,76!', { markings: [[snow, 'L 20,66 36,66 + L 20,71 36,71', 4]] }],
    [
      water,
      'E 9,79,4.6 + T 24,73,0.6 18,75,0.6 12,77,0.6',
      { markings: [[-1, 'L 6,77 10,82 + L 9,76 12,80']] },
    ],
  ],
  cane: () => [[wood, 'T 8,66,1.1 9,62,1.2 14,61,1.2 15,66,1.2 + T 15,66,1.2 14,90,1', { shadow: 0 }]],
  rod: () => [
    [stone, 'T 5.5,8,0.5 5.5,32,0.5', { flatTone: 2, shadow: 0 }],
    [wood, 'T 17,68,1.3 13,36,0.9 11,14,0.7 6,7,0.6', { shadow: 0 }],
    [
      water,
      'E 6,38,3.4,6 + B 6,42! 10,49! 2,49!',
      {
        markings: [
          [snow, 'E 3.5,38,2,5'],
          [coal, 'E 6.5,35.5,0.8', 0],
        ],
      },
    ],
  ],
  buoy: () => [
    [
      snow,
      'T 13,55,2.6 19,58,2.6 22,64,2.6 19,70,2.6 13,73,2.6 7,70,2.6 4,64,2.6 7,58,2.6 13,55,2.6',
      { markings: [[red, 'E 6,58,3.6 20,58,3.6 6,70,3.6 20,70,3.6']] },
    ],
  ],
  orb: () => [
    [volt, 'E 11,43,6.4', { glossy: true, markings: [[pink, 'T 8,46,1 12,45,1.4 13,41,0.8', 4]] }],
    [gold, 'B 5,28! 6,31! 9,32! 6,33! 5,36! 4,33! 1,32! 4,31!', { flatTone: 4, shadow: 0 }],
  ],
  ladle: () => [
    [stone, 'T 13,58,1 8,34,0.9 + E 7,30,4.6,5', { glossy: true, markings: [[-1, 'E 7,30,2.8,3.2']] }],
  ],
  pickaxe: () => [
    [wood, 'T 11,32,1.2 14,68,1.3', { shadow: 0 }],
    [stone, 'B 1,38! 5,31 12,29 21,33! 12,34', { glossy: true }],
  ],
  halberd: () => [
    pole(9, 18),
    [stone, 'B 9,3! 12,12 9,19! 6,12', { glossy: true }],
    [red, 'B 8,20! 1,23! 5,25! 1,29! 8,29!', { flatTone: 3 }],
  ],
  blossom: () => [
    pole(9, 30),
    [moss, 'E 5,39,3.6,1.6,35 14,42,3.6,1.6,-35', { shadow: 0 }],
    [pink, 'E 9,22,3 13,26,3 12,31,3 6,31,3 5,26,3', { markings: [[gold, 'E 9,27,2.4', 4]] }],
  ],
  spyglass: () => [
    [gold, 'T 19,53,1.4 5,43,2.8', { glossy: true, markings: [[fur, 'T 9,46,4 12,48,3']] }],
    [volt, 'E 4,42.4,1.4,2.4,30', { shadow: 0 }],
  ],
  hammer: () => [
    [wood, 'T 11,56,1.4 10,80,1.5', { shadow: 0 }],
    [stone, 'B 2,78! 18,78! 19,91! 1,91!', { markings: [[gold, 'L 5,78 5,91 + L 15,78 15,91', 3]] }],
  ],
  cup: () => [
    [gold, 'T 5,29,0.8 2,31,0.8 7,37,0.8 + T 15,29,0.8 18,31,0.8 13,37,0.8', { far: true }],
    [gold, 'B 4,26! 16,26! 14,36 11,40! 11,45! 15,48! 5,48! 9,45! 9,40! 6,36', { glossy: true }],
  ],
  sticks: () =>
    [4, 10, 16].flatMap((x): BodyPart[] => [
      [sand, `T 12,54,1 ${x},39,1`, { shadow: 0 }],
      [red, `E ${x},38,1.7,2.2`, { shadow: 0 }],
    ]),
} as const satisfies Record<string, Piece>;
