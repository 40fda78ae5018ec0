import { pair } from '../creature/headOn';
import type { BodyPart, Marking } from '../creature/source';
import { RAMPS } from '../palette';
import { FAR, NEAR, toes, type BodyKit, type BodyPlan } from './BodyPlan';

function paws({ main }: BodyKit, apart: number): BodyPart[] {
  return [
    [main, `T ${12 - apart},18,1.5 ${12 - apart},21.6,1.4`, NEAR],
    [main, `T ${12 + apart},18,1.5 ${12 + apart},21.6,1.4`, { role: 'farFoot' }],
  ];
}

function hoof(x: number, y: number): Marking {
  return [RAMPS.coal, `E ${x},${y},5,3`, 3];
}

export const beast: BodyPlan = {
  front: ({ main, skin, sock }) => [
    { wing: [50, 62, 0.9, -22], far: true },
    { tail: [73, 66] },
    [main, 'T 37,74,5 33,82,4 32,87,3.6 + E 30,88,5.4,2.8', { ...FAR, markings: sock('E 31,88,8,5') }],
    [main, 'T 64,76,5.4 63,86,3.6 + E 61,88,5,2.6', { ...FAR, markings: sock('E 62,88,8,5') }],
    { ridge: [61, 62, 1, 10] },
    [
      main,
      'B 33,62 45,57 60,60 72,61 77,72 70,81 56,81! 53,84! 50,81! 39,81 31,73',
      { paleMarkings: true, markings: skin('E 34,73,9,12 52,85,15,6', [59, 70]) },
    ],
    [
      main,
      'E 70,73,8,9.5 + T 72,78,5 75,84,3.8 74,89,3.6 + E 72,90,5.8,2.8',
      {
        ...NEAR,
        joint: [68, 66, 9],
        blend: true,
        markings: [...skin(undefined, [59, 70]), ...sock('E 73,90,8,6'), toes(66, 90)],
      },
    ],
    [
      main,
      'T 46,72,6 45,82,4.4 44,88,4 + E 42,90,6,2.9',
      { ...NEAR, joint: [46, 69, 8], blend: true, markings: [...sock('E 43,90,8,6'), toes(36, 90)] },
    ],
    { wing: [56, 64, 1, 8] },
    { head: [33, 50] },
  ],
  back: ({ main, skin, sock }) => [
    { wing: [51, 60, 0.9, -14], far: true },
    [main, 'T 46,72,4.4 45,83,3.4 + E 43,84,5,2.6', { ...FAR, markings: sock('E 44,85,8,5') }],
    [main, 'T 68,76,6 72,83,4 71,88,3.6 + E 70,89,5,2.8', { ...FAR, markings: sock('E 71,89,8,5') }],
    [main, 'T 35,68,5.6 33,78,4.2 32,85,3.8 + E 30,86,5.6,2.8', { ...NEAR, markings: sock('E 31,86,8,6') }],
    [
      main,
      'B 29,60 41,54 54,58 68,61 74,72 68,82 54,83 40,77 30,71',
      { joint: [35, 70, 7], paleMarkings: true, markings: skin('E 42,82,14,5,20', [53, 68, 1.1, 12]) },
    ],
    [
      main,
      'E 55,77,8.5,9 + T 56,80,5.4 58,86,4 57,90,3.8 + E 55,91,6,2.8',
      { ...NEAR, joint: [56, 70, 9], blend: true, markings: sock('E 56,91,8,6') },
    ],
    { head: [33, 46] },
    { ridge: [56, 62, 0.95, 16] },
    { wing: [48, 68, 1, 12] },
    { tail: [68, 70] },
  ],
  headOn: (kit) => [
    ...paws(kit, 3),
    [kit.main, 'E 12,17.6,5,3.4', { markings: kit.skin('E 12,19,2.2,2.4') }],
  ],
};

export const deer: BodyPlan = {
  front: ({ main, skin, sock }) => [
    { wing: [52, 60, 0.85, -16], far: true },
    { tail: [72, 60, 0.85] },
    [
      main,
      'T 39,66,4 32,73,2.6 33,80,2.2 36,83,2.4',
      { ...FAR, markings: [...sock('E 34,81,6,6'), hoof(37, 85)] },
    ],
    [main, 'T 63,68,5 65,78,2.6 63,88,2.3', { ...FAR, markings: [...sock('E 63,87,6,7'), hoof(63, 90)] }],
    { ridge: [61, 58, 0.85, 6] },
    [
      main,
      'B 35,58 46,55 58,57 70,56 75,65 68,73 54,73 41,72 35,66 + T 41,60,7.5 38,50,6 36,42,5.6',
      { paleMarkings: true, markings: skin('E 34,58,6,15 52,76,14,5', [58, 65, 0.85]) },
    ],
    [
      main,
      'E 69,66,6.4,8 + T 70,70,4.4 75,79,2.7 73,90,2.5',
      { ...NEAR, joint: [67, 60, 8], blend: true, markings: [...sock('E 74,89,6,7'), hoof(73, 92)] },
    ],
    [
      main,
      'T 46,67,4.8 46,79,2.7 45,90,2.5',
      { ...NEAR, joint: [46, 64, 7], blend: true, markings: [...sock('E 45,89,6,7'), hoof(45, 92)] },
    ],
    { wing: [55, 61, 0.95, 12] },
    { head: [34, 36, 0.88] },
  ],
  back: ({ main, skin, sock }) => [
    { wing: [51, 56, 0.85, -12], far: true },
    [main, 'T 45,66,4 45,76,2.5 44,84,2.3', { ...FAR, markings: [...sock('E 44,83,6,7'), hoof(44, 86)] }],
    [main, 'T 66,70,5 71,79,2.8 69,89,2.5', { ...FAR, markings: [...sock('E 70,88,6,7'), hoof(69, 91)] }],
    [main, 'T 37,63,4.6 35,75,2.7 34,86,2.4', { ...NEAR, markings: [...sock('E 34,85,6,7'), hoof(34, 88)] }],
    [
      main,
      'B 32,56 43,52 55,55 67,57 72,66 66,75 53,75 41,70 33,65 + T 39,58,7.5 37,48,6 35,40,5.6',
      {
        joint: [37, 65, 6],
        paleMarkings: true,
        markings: skin('E 29,54,4,13 43,74,12,4,20', [54, 64, 0.9, 12]),
      },
    ],
    [
      main,
      'E 56,70,7,8 + T 56,73,4.6 59,82,2.8 57,91,2.6',
      { ...NEAR, joint: [56, 64, 8], blend: true, markings: [...sock('E 58,90,6,7'), hoof(57, 93)] },
    ],
    { head: [34, 33, 0.88] },
    { ridge: [55, 58, 0.85, 14] },
    { wing: [47, 63, 0.95, 16] },
    { tail: [67, 63, 0.85] },
  ],
  headOn: ({ main, skin }) => [
    [main, 'T 9.6,17,1.2 9.6,22,1', NEAR],
    [main, 'T 14.4,17,1.2 14.4,22,1', { role: 'farFoot' }],
    [main, 'E 12,16.4,4,3.2', { markings: skin('E 12,17,1.8,2.6') }],
  ],
  headOnHead: [10.6, 0.9],
};

export const seated: BodyPlan = {
  front: ({ main, skin, sock }) => [
    { wing: [37, 70, 0.95, 16, 'flipped'], far: true },
    { wing: [57, 69, 1.05, 10] },
    { tail: [66, 85] },
    { ridge: [60, 68, 1.05, 50] },
    [main, 'E 37,83,6,7 31,89,6,2.6', { ...FAR, markings: sock('E 29,89,6,4') }],
    [
      main,
      'B 36,58 52,57 61,68 68,81 63,91 46,91 36,86 33,71',
      {
        paleMarkings: true,
        markings: skin('B 30,58! 47,58! 48,72! 45,71! 42,82! 38,76! 32,78!', [55, 75, 0.85, 55]),
      },
    ],
    [
      main,
      'T 38,74,3.8 38,87,3.2 + E 37,89.5,4.6,2.7',
      {
        ...FAR,
        far: false,
        joint: [38, 72, 6],
        blend: true,
        shadow: 1,
        markings: [...sock('E 37,89,6,6'), toes(32, 89)],
      },
    ],
    [
      main,
      'E 61,83,8.5,8 57,90.5,7,2.6',
      { joint: [64, 76, 7], blend: true, markings: [...sock('E 54,91,6,3.4'), toes(50, 90)] },
    ],
    [
      main,
      'T 49,73,4.4 47,88,3.4 + E 46,90.4,5,2.7',
      { ...NEAR, joint: [50, 71, 7], blend: true, markings: [...sock('E 46,90,7,6'), toes(41, 90)] },
    ],
    { head: [42, 47] },
  ],
  back: ({ main, skin, sock }) => [
    { wing: [57, 64, 0.95, -4], far: true },
    [main, 'T 37,70,4 33,85,3.2 + E 31,87,4.8,2.6', { ...FAR, markings: sock('E 32,87,7,6') }],
    [main, 'E 63,83,7.5,7.5', { far: true }],
    [
      main,
      'B 36,57 53,56 60,68 65,82 59,92 44,92 36,84 34,70',
      { paleMarkings: true, markings: skin('E 31,68,5,12', [50, 75, 0.95, 72]) },
    ],
    [
      main,
      'E 42,84,8.5,8 36,90.5,7,2.6',
      { ...NEAR, joint: [48, 80, 8], blend: true, markings: sock('E 32,91,6,3.4') },
    ],
    { head: [43, 46] },
    { ridge: [56, 72, 0.9, 66] },
    { wing: [49, 73, 1, 26] },
    { tail: [59, 87] },
  ],
  headOn: (kit) => [
    [kit.main, pair('E 7.4,20.6,2.2,2.2'), { far: true }],
    [kit.main, 'E 12,18.4,4.2,3.8', { markings: kit.skin('E 12,18.4,2,2.4') }],
    [kit.main, 'E 10,22,1.5,1.1', NEAR],
    [kit.main, 'E 14,22,1.5,1.1', { role: 'farFoot' }],
  ],
};

export const lizard: BodyPlan = {
  front: ({ main, bone, skin, sock }) => [
    { wing: [52, 72, 0.9, -18], far: true },
    { tail: [74, 82, 0.95, -6] },
    [main, 'T 35,80,4.4 28,83,3.6 26,88,3.2 + E 24,89,5.6,2.4', { ...FAR, markings: sock('E 24,89,8,4') }],
    { ridge: [60, 71, 1.05, 12] },
    [
      main,
      'B 31,72 43,68 58,69 70,73 79,80 76,87 60,88 42,88 32,83',
      { paleMarkings: true, markings: skin('E 50,91,26,6 33,82,7,8', [59, 79, 0.9, 8]) },
    ],
    [
      main,
      'T 68,80,6 73,85,4.2 71,89,3.4 + E 69,90.5,6.4,2.4',
      {
        ...NEAR,
        joint: [66, 77, 6],
        blend: true,
        markings: [...sock('E 69,91,9,4'), [bone, 'E 63.5,91,1.4,1.3 67,92,1.2,1.2', 4]],
      },
    ],
    [
      main,
      'T 46,79,5 51,84,4 48,89,3.4 + E 46,90.5,6.4,2.4',
      {
        ...NEAR,
        joint: [45, 76, 6],
        blend: true,
        markings: [...sock('E 46,91,9,4'), [bone, 'E 40.5,91,1.4,1.3 44,92,1.2,1.2', 4]],
      },
    ],
    { wing: [56, 74, 1, 10] },
    { head: [31, 63] },
  ],
  back: ({ main, skin, sock }) => [
    { wing: [51, 69, 0.9, -14], far: true },
    [main, 'T 64,78,5 73,80,3.8 75,85,3.2 + E 76,86,5,2.4', { ...FAR, markings: sock('E 76,86,8,4') }],
    [main, 'T 36,76,5 28,80,3.8 28,85,3.2 + E 25,86,6,2.4', { ...NEAR, markings: sock('E 25,86,8,4') }],
    [
      main,
      'B 30,68 42,64 56,68 67,75 72,84 64,89 50,88 37,82 30,76',
      { joint: [35, 76, 6], paleMarkings: true, markings: skin('E 43,89,18,5,20', [53, 77, 1, 20]) },
    ],
    [
      main,
      'T 54,82,6 47,86,4.2 48,90,3.4 + E 45,91,6.4,2.4',
      { ...NEAR, joint: [56, 80, 7], blend: true, markings: sock('E 45,91,9,4') },
    ],
    { head: [32, 57] },
    { ridge: [55, 72, 1, 24] },
    { wing: [47, 77, 1, 12] },
    { tail: [68, 84] },
  ],
  headOn: ({ main, skin }) => [
    [main, 'T 9,19,1.4 6.4,21.6,1.4', NEAR],
    [main, 'T 15,19,1.4 17.6,21.6,1.4', { role: 'farFoot' }],
    [main, 'E 12,19.2,5,2.8', { markings: skin('E 12,21,2.6,1.6') }],
  ],
  headOnHead: [14, 1],
};
