// The bodies that have more than four legs.
import { pair } from '../creature/headOn';
import type { BodyPart } from '../creature/source';
import { RAMPS } from '../palette';
import { FAR, NEAR, type BodyKit, type BodyPlan } from './BodyPlan';
import { moveParts, type Mount } from './move';

const { coal } = RAMPS;

export const bug: BodyPlan = {
  front: ({ main, skin }) => [
    { wing: [48, 66, 0.9, -22], far: true },
    { tail: [76, 75, 0.8] },
    [
      coal,
      'T 36,76,2 27,79,1.8 24,88,1.4 + T 48,78,2 43,83,1.7 42,89,1.3 + T 62,80,2 60,89,1.4',
      { role: 'farFoot' },
    ],
    { ridge: [65, 64, 0.95, 16] },
    [
      main,
      'E 64,73,16,12.5,8',
      {
        glossy: true,
        markings: [
          ...skin('E 62,87,18,6', [64, 73, 0.9, 8]),
          [-1, 'L 60,61 63,72 60,84 + L 70,62 73,73 70,84'],
        ],
      },
    ],
    [main, 'E 44,73,10,9.5', { glossy: true, markings: skin('E 40,81,10,5') }],
    [coal, 'T 41,79,2.3 35,83,2 34,91,1.5', NEAR],
    [coal, 'T 49,79,2.3 53,83,2 52,91,1.5', { role: 'farFoot' }],
    [coal, 'T 62,81,2.3 70,84,2 72,91,1.5', NEAR],
    { wing: [52, 68, 1, 8] },
    { head: [31, 59, 0.95] },
  ],
  back: ({ main, skin }) => [
    { wing: [49, 62, 0.9, -14], far: true },
    [coal, 'T 66,78,2 76,80,1.8 79,88,1.4', { role: 'farFoot' }],
    [coal, 'T 37,72,2.2 27,76,1.9 25,85,1.4', NEAR],
    [coal, 'T 42,75,2.2 35,81,1.9 34,89,1.4', { role: 'farFoot' }],
    { head: [32, 54, 0.95] },
    [main, 'E 43,68,10,9.5', { glossy: true }],
    [
      main,
      'E 58,75,16.5,13,20',
      {
        glossy: true,
        markings: [
          ...skin('E 50,89,16,5,20', [58, 75, 0.95, 20]),
          [-1, 'L 58,62 55,73 48,82 + L 68,67 65,78 58,87'],
        ],
      },
    ],
    [coal, 'T 51,82,2.3 45,86,2 45,92,1.5', NEAR],
    { ridge: [60, 66, 0.9, 24] },
    { wing: [46, 69, 1, 10] },
    { tail: [71, 80, 0.8] },
  ],
  headOn: ({ main, skin }) => [
    [coal, 'T 9,19,.8 5.6,19.4,.7 5,22,.6 + T 14,20,.7 15,22.2,.6', NEAR],
    [coal, 'T 15,19,.8 18.4,19.4,.7 19,22,.6 + T 10,20,.7 9,22.2,.6', { role: 'farFoot' }],
    [main, 'E 12,18,4.4,3.2', { markings: skin('E 12,20.4,2.4,1.4') }],
  ],
  headOnHead: [13.4, 0.95],
};

/** One ring of a grub, on a foot if it is on the ground. */
function ring({ main, trim, skin }: BodyKit, x: number, y: number, radius: number, rank: number): BodyPart[] {
  const foot: BodyPart = [
    trim,
    `E ${x - 1},${y + radius},3.4,2.8`,
    { role: rank % 2 ? 'nearFoot' : 'farFoot' },
  ];
  const markings = skin(`E ${x - 3},${y + radius},${radius},${radius / 2}`, [x + 1, y, radius / 17]);
  return [[main, `E ${x},${y},${radius},${radius}`, { glossy: true, markings }], foot];
}

export const grub: BodyPlan = {
  front: (kit) => [
    { wing: [32, 70, 0.85, 16, 'flipped'], far: true },
    { wing: [44, 70, 1, 14] },
    { tail: [76, 80, 0.8, -14], droop: 16 },
    { ridge: [58, 74, 0.95, 16] },
    ...ring(kit, 73, 81, 7, 0),
    ...ring(kit, 63, 80, 9, 1),
    ...ring(kit, 51, 80, 10, 2),
    ...ring(kit, 38, 79, 11, 3),
    [kit.main, 'E 36,65,11,10', { glossy: true, markings: kit.skin('E 31,68,7,8') }],
    [kit.trim, 'E 25,67,3.2,2.6,-20 40,69,3.2,2.8', { shadow: 1 }],
    { head: [35, 45] },
  ],
  back: (kit) => [
    { wing: [46, 60, 0.9, -2], far: true },
    ...ring(kit, 36, 74, 10.5, 3),
    [kit.trim, 'E 25,62,3.2,2.6,20'],
    [kit.main, 'E 36,61,11,10', { glossy: true, markings: kit.skin('E 25,63,4,8', [39, 61, 0.6, 80]) }],
    { head: [36, 42] },
    ...ring(kit, 47, 78, 10.5, 2),
    ...ring(kit, 59, 81, 9.5, 1),
    { ridge: [56, 73, 0.9, 24] },
    ...ring(kit, 70, 82, 8, 0),
    { wing: [41, 66, 0.95, 22] },
    { tail: [75, 81, 0.8, -14], droop: 16 },
  ],
  headOn: ({ main, trim, skin }) => [
    [trim, 'E 9,22,1.4,1', NEAR],
    [trim, 'E 15,22,1.4,1', { role: 'farFoot' }],
    [main, 'E 12,19.6,4.4,2.6', { markings: skin('E 12,20.6,2.2,1.6') }],
    [main, 'E 12,16.4,3.8,2.2'],
  ],
  headOnHead: [11, 0.95],
};

/** Round its wrist, open upwards. */
function claw({ main, trim }: BodyKit, mount: Mount, far = false): BodyPart[] {
  const pincer = 'B 0,2 -8,-3 -9,-12 -3,-20! -2,-12 1,-9! 4,-12 6,-17! 9,-9 7,-2';
  return moveParts([[main, pincer, { glossy: true, far, markings: [[trim, 'E 0,-19,12,7']] }]], mount);
}

function crabLegs({ main }: BodyKit): BodyPart[] {
  return [
    [main, 'T 33,78,2.6 21,79,2.2 16,88,1 + T 60,78,2.6 73,79,2.2 79,88,1', FAR],
    [main, 'T 36,80,2.8 27,83,2.4 24,91,1', NEAR],
    [main, 'T 58,80,2.8 67,83,2.4 70,91,1', NEAR],
    [main, 'T 40,82,2.6 35,86,2.2 34,92,1 + T 54,82,2.6 59,86,2.2 60,92,1', { role: 'farFoot' }],
  ];
}

export const crab: BodyPlan = {
  front: (kit) => [
    { wing: [38, 62, 0.8, -8, 'flipped'], far: true },
    { wing: [57, 62, 0.85, -6] },
    { tail: [60, 59, 0.85, -24], droop: 0 },
    { ridge: [56, 53, 1.05, 22] },
    ...crabLegs(kit),
    [kit.main, 'T 28,73,3 18,71,2.6 15,65,2.6', { far: true }],
    ...claw(kit, [15, 66, 0.85, 8, 'flipped'], true),
    {
      head: [46, 66, 1.05],
      mass: { shape: 'B 22,72! 30,60 62,60 71,72! 62,83 46,86 31,83', markings: kit.skin('E 43,86,17,6') },
    },
    [kit.main, 'T 66,76,3.2 75,75,2.8 78,69,2.8', { joint: [64, 76, 4], blend: true }],
    ...claw(kit, [78, 70, 1, 8]),
  ],
  back: (kit) => [
    [kit.main, 'T 64,72,3 74,68,2.6 76,63,2.6', { far: true }],
    ...claw(kit, [76, 64, 0.85, 8], true),
    { wing: [55, 62, 0.8, -16], far: true },
    ...crabLegs(kit),
    [kit.main, 'T 28,75,3.2 17,74,2.8 14,68,2.8'],
    ...claw(kit, [14, 69, 1, 8, 'flipped']),
    {
      head: [46, 66, 1.05],
      mass: {
        shape: 'B 22,72! 30,60 62,60 71,72! 62,83 46,86 31,83',
        markings: kit.skin(undefined, [52, 80, 0.6, 170]),
      },
    },
    { ridge: [59, 68, 0.95, 48] },
    { wing: [52, 73, 0.85, 12] },
    { tail: [58, 82, 0.8, 10], droop: 14 },
  ],
  headOn: ({ main, trim }) => [
    [main, 'T 9,19,.9 6,20,.8 5.4,22,.6 + T 14,20,.8 15.4,22.2,.6', NEAR],
    [main, 'T 15,19,.9 18,20,.8 18.6,22,.6 + T 10,20,.8 8.6,22.2,.6', { role: 'farFoot' }],
    [main, pair('T 7,18,1 4,17,1 + E 3.6,14,2.1,2.8'), { markings: [[trim, pair('E 3.6,11.6,3,1.8')]] }],
    [main, 'E 12,18,6,3'],
  ],
  headOnHead: [15.4, 1],
};
