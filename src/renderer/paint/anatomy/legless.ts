// The bodies that roll, swim, float or crawl.
import { pair } from '../creature/headOn';
import type { BodyPart } from '../creature/source';

import { FAR, NEAR, toes, type BodyKit, type BodyPlan } from './BodyPlan';
import { smallFeet } from './upright';

function fin({ trim }: BodyKit, shape: string, rays: string, far = false): BodyPart {
  return [trim, shape, { flatTone: 3, far, shadow: 1, markings: [[-1, rays]] }];
}

export const round: BodyPlan = {
  front: ({ main, trim, skin }) => [
    { wing: [32, 68, 0.8, 16, 'flipped'], far: true },
    { wing: [62, 68, 0.85, 18] },
    { tail: [67, 80, 0.9] },
    { ridge: [67, 58, 1.05, 56] },
    [trim, 'E 35,88.5,7,3.4,-6', FAR],
    [main, 'T 27,71,4 18,67,3', { far: true }],
    {
      head: [46, 59, 1.15],
      mass: { shape: 'E 46,68,24,21', markings: skin('E 41,88,16,9', [62, 74, 0.6, 80]) },
    },
    [trim, 'E 56,89.6,7.6,3.4,4', { ...NEAR, markings: [toes(49, 90)] }],
    [main, 'T 64,71,4 71,77,3.2', { joint: [63, 69, 5], blend: true }],
  ],
  back: ({ main, trim, skin }) => [
    { wing: [62, 60, 0.85, -2], far: true },
    [trim, 'E 56,88.5,6.6,3.4', FAR],
    [trim, 'E 36,89.6,7.6,3.4,6', NEAR],
    {
      head: [46, 59, 1.15],
      mass: { shape: 'E 46,68,24,21', markings: skin('E 24,84,10,9', [54, 79, 0.7, 160]) },
    },
    [main, 'T 30,76,4 22,79,3.2', { joint: [32, 75, 5], blend: true }],
    { ridge: [61, 66, 0.95, 62] },
    { wing: [54, 73, 0.9, 26] },
    { tail: [61, 82, 0.9] },
  ],
  headOn: ({ main, trim, skin }) => [
    ...smallFeet(trim, 3.2),
    [main, pair('E 12,16.6,6.8,4.8 5,17,1.6,1.2'), { markings: skin('E 12,21,4,1.8') }],
  ],
  headOnHead: [14.4, 1.1],
};

export const serpent: BodyPlan = {
  front: ({ main, belly, skin }) => [
    { wing: [38, 62, 0.8, 14, 'flipped'], far: true },
    { wing: [46, 64, 0.9, 22] },
    { tail: [75, 76, 0.8, -38], droop: 0 },
    [main, 'T 58,85,6.6 70,84,5.4 76,76,4 77,70,1.6', { markings: skin(undefined, [70, 84, 0.5, -25]) }],
    { ridge: [57, 71, 0.95, 14] },
    [main, 'T 44,80,7 55,78,7.4 63,82,7', { markings: skin(undefined, [55, 80, 0.65, 5]) }],
    [
      main,
      'T 39,44,6.6 43,56,7.2 37,69,8 32,79,8 40,85,7.6 54,86,6.8 63,84,5.6',
      {
        joint: [65, 83, 6],
        paleMarkings: true,
        markings: [
          ...skin(
            'T 34,46,4.6 38,56,4.6 31,68,5 27,80,4.6 38,91,4 58,93,3',
            [46, 86, 0.6],
            [41, 64, 0.5, 105],
          ),
          [belly, 'L 34,57 40,58 + L 31,62 37,64 + L 28,68 34,70 + L 25,75 30,76', 2],
        ],
      },
    ],
    { head: [37, 38, 0.95] },
  ],
  back: ({ main, skin }) => [
    { wing: [47, 57, 0.9, 0], far: true },
    [main, 'T 40,78,7 52,76,7 61,80,6.6', { far: true }],
    [
      main,
      'T 39,42,6.6 43,55,7.2 37,68,8 33,79,8 42,86,7.6 57,86,6.8 69,83,5.2 75,76,3.6 76,70,1.6',
      {
        paleMarkings: true,
        markings: skin('T 31,46,3 35,56,3 28,68,3 25,80,3', [52, 87, 0.7], [39, 64, 0.65, 105]),
      },
    ],
    { head: [38, 36, 0.95] },
    { ridge: [44, 64, 0.8, 92] },
    { wing: [41, 66, 0.95, 26] },
    { tail: [74, 77, 0.8, -38], droop: 0 },
  ],
  headOn: ({ main, skin }) => [
    [main, 'E 12,20.6,5.6,2.3', NEAR],
    [main, 'T 12,14,2.4 12,20,2.8', { markings: skin('E 12,18.6,1.4,3.4') }],
  ],
  headOnHead: [11, 0.95],
};

export const fish: BodyPlan = {
  front: (kit) => [
    { wing: [44, 58, 0.8, -14], far: true },
    { tail: [70, 67, 1, 18], droop: 0 },
    { ridge: [55, 53, 1, 24] },
    fin(kit, 'B 30,74! 22,78 18,85! 27,84 35,79!', 'L 30,78 22,83', true),
    fin(kit, 'B 56,74! 60,82 68,84! 66,72!', 'L 61,75 65,81', true),
    {
      head: [36, 63, 1.1],
      mass: {
        shape: 'B 30,48 48,47 63,56 76,65! 76,69! 62,76 46,82 28,79',
        markings: kit.skin('E 44,84,26,9', [59, 64, 0.75, 15]),
      },
    },
    kit.hasWings
      ? { wing: [54, 70, 0.9, 34] }
      : fin(kit, 'B 50,71! 58,71 67,77! 62,79! 62,84! 57,82! 54,86! 50,79', 'L 53,74 63,77 + L 52,75 59,82'),
  ],
  back: (kit) => [
    { wing: [50, 56, 0.8, -10], far: true },
    fin(kit, 'B 54,60! 64,57 72,61! 62,68!', 'L 60,62 68,61', true),
    {
      head: [37, 60, 1.1],
      mass: {
        shape: 'B 32,45 49,46 61,58 72,71! 70,76! 56,79 42,79 28,74',
        markings: kit.skin('E 40,83,24,8,10', [57, 67, 0.75, 35]),
      },
    },
    { ridge: [54, 56, 1, 42] },
    kit.hasWings
      ? { wing: [46, 70, 0.9, 18] }
      : fin(kit, 'B 39,70! 41,78 37,87! 34,83! 29,85! 29,80! 24,79! 31,72', 'L 37,73 36,83 + L 35,73 29,81'),
    { tail: [68, 73, 1.05, 24], droop: 0 },
  ],
  headOn: ({ main, trim, skin }) => [
    [trim, 'E 5,17.6,2.6,1.3,-30', NEAR],
    [trim, 'E 19,17.6,2.6,1.3,30', { role: 'farFoot' }],
    [main, 'E 12,16,5.6,4.6', { markings: skin('E 12,20,4,2') }],
  ],
  headOnHead: [14, 1.05],
};

function arms({ main, belly }: BodyKit): BodyPart[] {
  return [
    [main, 'T 36,70,5 25,77,4 16,74,3 14,66,2.2 19,64,1.2', { far: true }],
    [main, 'T 58,70,5 69,77,4 78,73,3 80,65,2.2 75,63,1.2', { far: true }],
    [main, 'T 47,72,5 47,82,4 44,88,2.4', { far: true }],
    [
      main,
      'T 40,70,6 36,82,5 28,88,3.8 21,87,2.6 20,82,1.4',
      { ...NEAR, markings: [[belly, 'E 38,85,1.6,1.6 33,89,1.6,1.5 27,90.4,1.5,1.3', 4]] },
    ],
    [
      main,
      'T 54,70,6 58,82,5.2 66,88.6,4 74,87,2.8 75,81,1.4',
      { ...NEAR, markings: [[belly, 'E 56,85,1.6,1.6 61,89.4,1.6,1.5 67,91,1.5,1.3', 4]] },
    ],
  ];
}

export const octopus: BodyPlan = {
  front: (kit) => [
    { wing: [34, 58, 0.75, 14, 'flipped'], far: true },
    { wing: [61, 58, 0.8, 16] },
    { tail: [66, 62, 0.9, 0], droop: 0 },
    { ridge: [67, 50, 1, 58] },
    ...arms(kit),
    { head: [47, 56, 1.2], mass: { shape: 'E 48,50,21,18 47,70,15,7', markings: kit.skin(undefined) } },
  ],
  back: (kit) => [
    { wing: [62, 52, 0.8, -2], far: true },
    ...arms(kit),
    { head: [47, 56, 1.2], mass: { shape: 'E 48,50,21,18 47,70,15,7' } },
    { ridge: [61, 55, 0.9, 64] },
    { wing: [55, 66, 0.85, 24] },
    { tail: [57, 72, 0.8] },
  ],
  headOn: ({ main }) => [
    [main, pair('T 9,17,1.6 5.6,20,1.2 3.6,18.6,.8'), { far: true }],
    [main, 'T 10.4,17,1.8 9.4,21.6,1.3', NEAR],
    [main, 'T 13.6,17,1.8 14.6,21.6,1.3', { role: 'farFoot' }],
  ],
  headOnHead: [13, 1.15],
};

export const ghost: BodyPlan = {
  front: ({ main, trim, skin }) => [
    { wing: [36, 60, 0.8, 12, 'flipped'], far: true },
    { wing: [58, 60, 0.85, 14] },
    { tail: [66, 76, 0.85] },
    { ridge: [67, 53, 1.05, 62] },
    [main, 'B 31,57 22,57 14,53! 17,63 28,69', { far: true }],
    {
      head: [45, 45, 1.12],
      mass: {
        shape: 'B 26,48 45,40 64,48 66,64 75,80! 66,79 60,86! 53,81 45,87! 39,81 30,84! 28,68',
        markings: [
          ...skin('E 42,74,9,9', [58, 68, 0.6, 80]),
          [trim, 'T 26,83,3 45,86,3.6 61,84,3.4 76,79,3'],
          [-1, 'L 53,72 53,79 + L 63,69 65,76'],
        ],
      },
    },
    [main, 'B 57,62 65,61 75,58! 72,67 61,71', { joint: [57, 66, 6], blend: true }],
  ],
  back: ({ main, trim, skin }) => [
    { wing: [60, 57, 0.9, -2], far: true },
    [main, 'B 60,57 68,56 76,53! 73,62 63,68', { far: true }],
    {
      head: [45, 45, 1.12],
      mass: {
        shape: 'B 26,48 45,40 64,48 66,64 75,81! 66,80 60,87! 53,82 45,88! 39,82 30,84! 28,68',
        markings: [
          ...skin(undefined, [51, 70, 0.75, 85]),
          [trim, 'T 26,83,3 45,87,3.6 61,85,3.4 76,80,3'],
          [-1, 'L 53,72 53,80 + L 40,72 39,79'],
        ],
      },
    },
    [main, 'B 35,61 26,60 16,56! 19,66 31,71', { joint: [35, 66, 7], blend: true }],
    { ridge: [58, 64, 0.9, 76] },
    { wing: [51, 68, 0.95, 26] },
    { tail: [61, 78, 0.85] },
  ],
  headOn: ({ main, trim }) => [
    [main, pair('T 7,16,1.3 4,15,.9'), { far: true }],
    [main, pair('B 12,12! 6.6,12! 6,21! 9,19.6! 12,21.6!'), { markings: [[trim, 'E 12,21.6,8,2']] }],
  ],
  headOnHead: [11.6, 1],
};
