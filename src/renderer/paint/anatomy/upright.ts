import { pair } from '../creature/headOn';
import type { BodyPart, Shape } from '../creature/source';
import { RAMPS, type Ramp } from '../palette';
import { FAR, NEAR, toes, type BodyKit, type BodyPlan } from './BodyPlan';

const { cream, roof, wood } = RAMPS;

export function smallFeet(ramp: Ramp, apart = 2.8): BodyPart[] {
  return [
    [ramp, `E ${12 - apart},21.7,2,1.3`, NEAR],
    [ramp, `E ${12 + apart},21.7,2,1.3`, { role: 'farFoot' }],
  ];
}

export const biped: BodyPlan = {
  front: ({ main, skin, sock }) => [
    { wing: [37, 64, 0.95, 12, 'flipped'], far: true },
    { wing: [57, 63, 1.05, 10] },
    { tail: [58, 79] },
    { ridge: [62, 62, 1.05, 58] },
    [main, 'T 37,60,4 29,65,3.4 24,60,3.2 + E 23,57,4.8,4.8', { far: true, markings: sock('E 23,57,6,6') }],
    [main, 'T 41,76,6 37,83,4.4 37,87,3.6 + E 34,88.6,6.6,2.9', { ...FAR, markings: sock('E 35,89,9,5') }],
    [
      main,
      'B 37,54 55,53 60,64 61,76 53,83 41,82 35,74 34,63',
      { paleMarkings: true, markings: skin('E 43,70,8.5,11', [54, 68, 0.75, 85]) },
    ],
    [
      main,
      'T 54,77,6.6 57,84,4.6 57,88,3.8 + E 55,90.2,7,2.9',
      { ...NEAR, joint: [53, 73, 8], blend: true, markings: [...sock('E 56,91,9,5'), toes(48, 90)] },
    ],
    [
      main,
      'T 56,60,4.6 64,66,3.8 60,71,3.4 + E 57,71,4.8,4.6',
      {
        joint: [55, 58, 6],
        blend: true,
        markings: [...sock('E 56,71,6,6'), [-2, 'L 53,70 55,70 + L 53,73 55,72']],
      },
    ],
    { head: [44, 42] },
  ],
  back: ({ main, skin, sock }) => [
    { wing: [57, 59, 0.95, -4], far: true },
    [main, 'T 56,59,4.2 65,64,3.6 66,70,3.2 + E 65,72,4.4,4.4', { far: true, markings: sock('E 65,72,6,6') }],
    [main, 'T 54,76,6 58,83,4.4 58,87,3.6 + E 57,88.6,5.6,2.9', { ...FAR, markings: sock('E 57,89,9,5') }],
    [
      main,
      'B 37,53 56,53 60,64 61,76 53,84 41,83 35,75 34,63',
      { paleMarkings: true, markings: skin('E 32,70,5,11', [49, 68, 0.85, 88]) },
    ],
    [
      main,
      'T 42,78,6.6 39,85,4.6 39,89,3.8 + E 36,90.6,7,2.9',
      { ...NEAR, joint: [44, 74, 9], blend: true, markings: sock('E 37,91,9,5') },
    ],
    [
      main,
      'T 38,60,4.6 29,66,3.8 23,61,3.4 + E 22,58,4.8,4.8',
      { joint: [40, 59, 7], blend: true, markings: sock('E 22,58,6,6') },
    ],
    { head: [45, 41] },
    { ridge: [54, 66, 0.9, 78] },
    { wing: [49, 67, 1, 26] },
    { tail: [55, 79] },
  ],
  headOn: ({ main, skin }) => [
    ...smallFeet(main),
    [main, pair('T 8.6,16.4,1.2 6,18.4,1.4'), { far: true }],
    [main, 'E 12,18,4,3.6', { markings: skin('E 12,18.8,2.2,2.2') }],
  ],
  headOnHead: [11.4, 1],
};

export const bird: BodyPlan = {
  front: ({ main, trim, beak, skin, hasWings }) => [
    { wing: [38, 66, 0.9, 14, 'flipped'], far: true },
    { tail: [65, 73] },
    { ridge: [58, 62, 0.9, 38] },
    [beak, 'T 42,79,1.6 41,88,1.3 + T 34,90,1 41,88,1.4 45,89,1 + T 41,88,1.2 38,91,1', FAR],
    [beak, 'T 53,80,1.7 53,89,1.4 + T 45,91,1 53,89.5,1.5 57,91,1 + T 53,89,1.2 50,92,1', NEAR],
    [
      main,
      'B 32,56 48,53 61,61 70,72! 62,80 55,82! 53,85! 49,82! 38,80 30,69',
      {
        paleMarkings: true,
        markings: [
          ...skin('E 38,71,12,14', [56, 68, 0.75, 35]),
          [-1, 'L 35,69! 37,71! 39,69 + L 40,74! 42,76! 44,74'],
        ],
      },
    ],
    hasWings
      ? { wing: [53, 68, 1.05, 22] }
      : [
          main,
          'B 49,64 56,61 65,66 73,76! 67,76! 68,80! 61,78! 59,80! 51,74',
          {
            joint: [52, 62, 5],
            markings: [
              [trim, 'B 55,78! 60,72 66,66! 78,76! 66,84!'],
              [-1, 'L 59,72 66,76 + L 55,73 60,78'],
            ],
          },
        ],
    { head: [41, 46, 0.94] },
  ],
  back: ({ main, trim, beak, skin, hasWings }) => [
    { wing: [55, 61, 0.95, -4], far: true },
    [beak, 'T 54,80,1.6 54,88,1.3 + T 48,87,1 54,88,1.4 58,90,1', FAR],
    [beak, 'T 44,80,1.7 43,90,1.4 + T 35,89,1 43,90,1.5 47,92,1 + T 43,90,1.2 37,92,1', NEAR],
    [
      main,
      'B 33,55 50,52 62,62 66,76 58,83 44,83 34,77 30,66',
      {
        paleMarkings: true,
        markings: [
          ...skin('E 29,72,8,13', [52, 68, 0.85, 55]),
          [-1, 'L 51,64! 53,66! 55,64 + L 55,70! 57,72! 59,70'],
        ],
      },
    ],
    { head: [42, 44, 0.94] },
    { ridge: [56, 65, 0.85, 54] },
    hasWings
      ? { wing: [45, 71, 1.05, 30] }
      : [
          main,
          'B 34,64 41,61 49,68 55,81! 49,79! 48,83! 43,79! 40,80! 35,73',
          { joint: [38, 62, 5], markings: [[trim, 'B 36,78! 43,74 50,69! 60,82! 46,88!']] },
        ],
    { tail: [61, 77, 1, 12] },
  ],
  headOn: ({ main, beak, trim, skin }) => [
    ...smallFeet(beak, 2.4),
    [trim, pair('E 7,18,1.6,2.6,20')],
    [main, 'E 12,17.6,4.8,3.8', { markings: skin('E 12,18.6,2.8,2.6') }],
  ],
};

/** Its roots have broken through the pot, and it walks on them. */
function pot({ main, leaf, skin }: BodyKit, belly?: Shape): BodyPart[] {
  return [
    [main, 'E 36,89,6,2.8,-8', FAR],
    [roof, 'E 47,69,21,5.4', { flatTone: 3, markings: [[wood, 'E 47,69.5,18,4', 1]] }],
    [leaf, 'B 42,63! 31,52 14,52! 20,63 32,66', { far: true, markings: [[1, 'L 38,62 20,55']] }],
    [
      main,
      'B 41,50 53,50 52,62 56,73 38,73 42,62',
      { paleMarkings: true, markings: skin(belly, [51, 62, 0.5, 85]) },
    ],
    [leaf, 'B 51,63! 63,52 80,52! 74,63 61,66', { markings: [[leaf, 'L 55,62 76,54', 5]] }],
    [
      roof,
      'B 29,74! 65,74! 60,87! 47,90 34,87!',
      {
        markings: [
          [-2, 'L 57,78! 54,81! 56,84! 54,88'],
          [cream, 'B 42,80! 45,83.5! 42,87! 39,83.5!', 3],
        ],
      },
    ],
    [
      roof,
      'B 26,69! 36,72.5 47,73.5 58,72.5 68,69! 67,75! 58,78 47,79 36,78 27,75!',
      { flatTone: 4, markings: [[-1, 'E 68,75,10,9']] },
    ],
    [main, 'E 56,90.2,6.4,2.8,4', NEAR],
  ];
}

export const plant: BodyPlan = {
  front: (kit) => [
    { wing: [39, 58, 0.9, 0, 'flipped'], far: true },
    { wing: [56, 58, 0.95, 0] },
    { tail: [61, 83, 0.9, 24], droop: 12 },
    { ridge: [63, 48, 1, 52] },
    ...pot(kit, 'E 44,66,5,9'),
    { head: [46, 41, 1] },
  ],
  back: (kit) => [
    { wing: [57, 58, 0.9, -4], far: true },
    ...pot(kit),
    { head: [46, 40, 1] },
    { ridge: [54, 59, 0.9, 66] },
    { wing: [49, 67, 0.95, 26] },
    { tail: [57, 82, 0.9, 14], droop: 18 },
  ],
  headOn: ({ main, leaf }) => [
    ...smallFeet(main, 2.4),
    [leaf, pair('E 6,16,2.8,1.2,20')],
    [main, 'E 12,16.6,2.2,2'],
    [roof, 'B 7.4,17.6! 16.6,17.6! 15.4,21.6! 8.6,21.6!', { markings: [[1, 'E 12,18,6,1']] }],
  ],
  headOnHead: [11.2, 1],
};

export const rock: BodyPlan = {
  front: ({ main, skin, sock }) => [
    { wing: [36, 56, 0.8, 4, 'flipped'], far: true },
    { wing: [58, 56, 0.9, 8] },
    { tail: [72, 82, 0.9, 22], droop: 0 },
    { ridge: [66, 51, 1, 34] },
    [main, 'B 22,57! 30,52! 35,60! 29,70! 21,68!', { far: true }],
    [main, 'B 16,70! 24,66! 31,71! 30,82! 22,85! 15,80!', { far: true, markings: sock('E 22,83,11,7') }],
    [main, 'B 34,78! 45,78! 45,90! 31,90! 31,85!', FAR],
    [main, 'B 50,79! 62,78! 65,87! 64,92.5! 48,92.5! 48,87!', { ...NEAR, markings: [toes(50, 90)] }],
    [
      main,
      'B 31,54! 44,48! 60,49! 68,58! 66,74! 58,83! 39,83! 30,73!',
      {
        paleMarkings: true,
        markings: [
          ...skin('B 35,62! 50,62! 53,72! 48,80! 38,80! 33,72!', [57, 66, 0.75, 80]),
          [-1, 'L 36,71! 42,72! 45,70! 51,72'],
        ],
      },
    ],
    [
      main,
      'B 60,55! 69,51! 77,58! 75,69! 66,70! 60,64!',
      { glossy: true, markings: [[-2, 'L 70,52! 69,57! 72,60']] },
    ],
    [
      main,
      'B 64,72! 72,67! 81,71! 82,82! 75,87! 65,84!',
      { glossy: true, markings: [...sock('E 73,85,12,7'), [-2, 'L 69,80 69,85 + L 74,81 74,86']] },
    ],
    { head: [43, 43, 0.92] },
  ],
  back: ({ main, skin, sock }) => [
    { wing: [58, 54, 0.9, -6], far: true },
    [main, 'B 62,54! 70,51! 76,58! 74,68! 65,68!', { far: true }],
    [main, 'B 65,70! 73,66! 80,70! 80,80! 73,84! 66,81!', { far: true, markings: sock('E 73,82,11,7') }],
    [main, 'B 52,78! 63,77! 65,90! 51,90!', FAR],
    [main, 'B 34,79! 47,79! 48,92.5! 31,92.5! 31,87!', NEAR],
    { head: [42, 39, 0.92] },
    [
      main,
      'B 30,56! 42,50! 60,49! 68,58! 66,75! 58,84! 39,84! 30,74!',
      {
        markings: [
          ...skin(undefined, [50, 66, 0.95, 85]),
          [-2, 'L 44,51! 46,58! 42,62 + L 58,83! 56,76! 60,72'],
        ],
      },
    ],
    [main, 'B 20,58! 28,52! 37,57! 36,67! 29,71! 21,68!', { glossy: true }],
    [main, 'B 14,72! 22,68! 31,72! 31,83! 23,87! 14,82!', { glossy: true, markings: sock('E 22,85,12,7') }],
    { ridge: [57, 62, 1, 48] },
    { wing: [50, 65, 1, 22] },
    { tail: [57, 80, 0.9, 8] },
  ],
  headOn: ({ main, skin }) => [
    ...smallFeet(main),
    [main, 'B 7,13! 17,13! 16.4,20.6! 7.6,20.6!', { markings: skin('E 12,18,2.4,2') }],
    [main, pair('E 5.4,15.4,2,2 4.8,19,2.3,2.3')],
  ],
  headOnHead: [11, 0.9],
};
