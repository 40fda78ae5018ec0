import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { BodyPart, HeadOn, PixelPatch, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { autumn, cream, gold, leaf, moss, pink } = RAMPS;
const fluff: Ramp = ['#5c5c94', '#a0a8d4', '#ccd4ec', '#eef2fc', '#ffffff', '#ffffff'];
const seed: Ramp = ['#38245c', '#6c54a4', '#9c80d0', '#c4acec', '#e4d4fc', '#fff4ff'];

/** What is left of the clock: a crescent of tufts. `side` is -1 when it bulges to the left. */
function clock(x: number, y: number, radius: number, side: 1 | -1): BodyPart[] {
  const angles = Array.from({ length: 15 }, (_, tuft) => (tuft - 7) * 0.32);
  const at = (angle: number, reach: number): string =>
    `${x + side * Math.cos(angle - 0.3) * reach},${y - Math.sin(angle - 0.3) * reach}`;
  const girth = (angle: number): number => 1.6 + 6.4 * Math.cos(angle * 0.68);
  const crescent = angles.map((angle) => `${at(angle, radius - girth(angle))},${girth(angle)}`);
  const tufts = angles.slice(1, -1).map((angle) => `${at(angle, radius - 1.4)},3.2,3.2`);
  const sparkles = angles.slice(2, -2).map((angle, rank) => `${at(angle, radius - (rank % 2 ? 3 : 6))},1,1`);
  const stalks = [-1.5, -0.5, 0.5, 1.5].map((angle) => `T ${x},${y},.6 ${at(angle, radius - 8)},.6`);
  return [
    [fluff, stalks.join(' + '), { flatTone: 4, fine: true }],
    [
      fluff,
      `T ${crescent.join(' ')} + E ${tufts.join(' ')}`,
      {
        shadow: 0,
        markings: [
          [gold, `E ${x - side * 2},${y},${radius - 7},${radius - 5}`, 5],
          [gold, `E ${x - side * 3},${y},${radius - 9},${radius - 6}`, 4],
          [fluff, `E ${sparkles.join(' ')}`, 2],
        ],
      },
    ],
  ];
}

/** A seed on the wind, under its own small parasol. */
function stray(x: number, y: number): PixelPatch {
  return [x, y, '..FFFFF.. .FwwwwwF. FwwwwwwwF FwFwwwFwF .F.FwF.F. ...FwF... ...FyF... ...FoF... ....F....'];
}

const front: View = {
  neck: [42, 84],
  parts: [
    ...clock(44, 27, 23, -1),
    [moss, 'T 45,27,1.1 56,31,1.2 61,41,1.3 56,50,1.5 47,56,1.8'],
    [gold, 'E 45,27,3.6,3.6', { glossy: true }],
    [
      moss,
      'B 28,72! 21,73! 21,70! 14,70! 16,66! 9,63! 13,61! 9,54! 17,57! 18,55! 22,61! 25,60! 29,67!',
      { markings: [[moss, 'L 27,70 18,64 12,57', 5]] },
    ],
    [seed, 'T 46,83,2.6 50,88,2 + E 51,89.4,3.4,2.2,-20', { role: 'farFoot', far: true }],
    [seed, 'T 54,79,3 61,83,2.2 + E 63,83,2.4,3.6,20', { role: 'nearFoot' }],
    [
      seed,
      'B 27,62 42,55 56,62 59,74 53,84 39,86 27,81 23,71',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'E 38,73,14.4,11.4,8', 4],
          [pink, 'E 49,79,3,1.7 28,78,2.2,1.4', 3],
          [-1, 'L 55,68 55,75 52,81'],
        ],
      },
    ],
    [
      autumn,
      'B 36,56! 22,57! 26,60! 18,65! 29,65! 52,68! 64,72! 60,66! 66,63! 55,58!',
      { role: 'head', shadow: 0 },
    ],
    [
      gold,
      'B 46,52 35,54 28,59 25,66! 31,63! 32,67! 37,63! 41,68! 44,64! 50,70! 51,65! 58,69! 56,59',
      {
        role: 'head',
        shadow: 1,
        markings: [[-1, 'L 38,56 32,62 + L 42,57 38,62 + L 45,58 44,63 + L 49,58 51,64']],
      },
    ],
    [leaf, 'B 46,50! 52,54 54,59! 48,56! 45,59! 43,55! 38,55! 41,52', { role: 'head', shadow: 1 }],
    [
      moss,
      'B 55,74! 61,69! 63,71! 69,65! 70,68! 77,63! 77,66! 85,64! 80,71! 82,73! 74,75! 75,78! 66,78! 65,80! 56,78!',
      { markings: [[moss, 'L 58,76 70,73 81,66', 5]] },
    ],
  ],
  face: [
    [40, 70, '..kkkkk.k .kkkkkkk. kwwVVVkw. kwwVVVkw. kVVVbVkw. .kVbbk... ..kkk....', 'wk kk'],
    [27, 72, 'k.....k kk...kk .kkkkk. k.k....', 'kk'],
    [33, 78, 'r....r .rrrr. .rppr. ..rr..', 'R'],
    stray(65, 14),
    stray(78, 28),
    stray(82, 6),
  ],
};

const back: View = {
  neck: [66, 98],
  parts: [
    ...clock(62, 31, 26, 1),
    [gold, 'E 61,31,4,4', { glossy: true }],
    [
      moss,
      'B 80,84! 88,85! 88,81! 96,81! 94,77! 102,73! 97,71! 102,63! 93,66! 92,64! 87,71! 84,70! 79,78!',
      { far: true, markings: [[moss, 'L 82,81 92,74 99,66', 4]] },
    ],
    [seed, 'T 63,96,3 59,102,2.2 + E 58,103.4,3.8,2.4,20', { role: 'farFoot', far: true }],
    [
      seed,
      'B 83,72 66,64 50,72 46,86 53,97 69,100 83,94 87,83',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'E 84,85,11,12', 4],
          [pink, 'E 78,91,3,2', 3],
          [-1, 'L 53,80 52,87 56,94 + L 60,82 60,90 63,97 + L 68,82 68,90 70,97'],
        ],
      },
    ],
    [seed, 'T 53,92,3.4 45,97,2.5 + E 43,97,2.7,4,-20', { role: 'nearFoot' }],
    [
      autumn,
      'B 73,65! 89,66! 85,70! 93,75! 81,76! 54,79! 40,83! 45,76! 38,73! 51,67!',
      { role: 'head', shadow: 0 },
    ],
    [
      gold,
      'B 62,60 74,62 82,68 86,76! 79,73! 77,78! 72,74! 67,80! 63,75! 56,82! 55,76! 47,80! 50,68',
      {
        role: 'head',
        shadow: 1,
        markings: [[-1, 'L 71,65 78,72 + L 67,66 71,73 + L 63,67 63,74 + L 58,67 55,75']],
      },
    ],
    [leaf, 'B 62,58! 55,63 53,69! 60,65! 63,69! 66,64! 72,64! 68,60', { role: 'head', shadow: 1 }],
    [moss, 'T 59,32,1.3 48,36,1.4 44,46,1.5 50,56,1.7 61,62,2', { joint: [61, 62, 4] }],
    [
      moss,
      'B 52,84! 44,78! 42,81! 35,74! 34,78! 26,72! 26,76! 17,74! 22,81! 20,84! 29,86! 28,89! 38,89! 40,91! 51,89!',
      { markings: [[moss, 'L 49,87 34,83 21,76', 5]] },
    ],
  ],
  face: [
    [76, 81, 'k.kkkkk.. .kkkkkkk. .wkVVVwwk .wkVVVwwk .wkVbVVVk ...kbbVk. ....kkk..', 'kw kk'],
    stray(32, 18),
    stray(18, 36),
    stray(14, 9),
  ],
};

const headOn: HeadOn = {
  rear: [],
  body: [
    [fluff, 'B 16,3! 11,2.4 6.6,4.6 6,9 10,11.6 14,11! 10.6,8.6 11,5', { flatTone: 4 }],
    [moss, 'T 13.4,7,.6 13.6,10,.6 12,13,.7'],
    [gold, 'E 13.4,6.6,1.6,1.6'],
    [seed, 'E 10,22,1.4,1.1', { role: 'nearFoot' }],
    [seed, 'E 14,22,1.4,1.1', { role: 'farFoot' }],
    [moss, pair('T 7,18,1 4.4,17,1.4 2.6,14.6,.7')],
    [seed, 'E 12,17.6,5,4.2', { role: 'head' }],
    [gold, 'B 12,12 16,13.4 18,16! 14,15! 12,16! 10,15! 6,16! 8,13.4', { role: 'head' }],
  ],
  fore: [[cream, 'E 12,18.6,4,2.4', { role: 'head', flatTone: 4 }]],
  face: [[9, 17, 'kk..kk ....wk ..RR..']],
};

/** A sleepy dandelion seed, drifting under a clock that wishes have blown down to a crescent. */
export const pictures: Pictures = creaturePictures('pissenlune', {
  front,
  back,
  headOn,
  letters: { V: seed[1], F: fluff[0] },
});
