import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { cream, gold, pink, red } = RAMPS;
export const river: Ramp = ['#10283c', '#17505c', '#1f7c7c', '#30a898', '#68d0b0', '#b4f0d0'];

const front: View = {
  neck: [38, 62],
  parts: [
    [
      pink,
      'B 78,72! 72,64 73,55! 79,60! 85,53! 86,61! 92,61! 87,70',
      { flatTone: 3, fine: true, markings: [[pink, 'L 81,70 75,60 + L 82,70 84,58', 2]] },
    ],
    [pink, 'B 45,62! 54,61! 52,67! 58,70! 52,74! 44,78!', { flatTone: 3, fine: true }],
    [
      river,
      'T 40,58,6 42,68,7 37,79,8 44,86,6.6 57,84,5.6 66,80,4.8 74,84,4 81,80,3 81,70,1.8',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [cream, 'B 30,60 39,62 39,70 35,79 42,88 52,90 48,95 26,90'],
          [-1, 'L 35,68 38,69 + L 31,74 36,75 + L 29,81 34,81 + L 34,88 37,85'],
          [gold, 'E 52,82,1.5,1.5 60,79,1.4,1.4 68,78,1.3,1.3', 4],
        ],
      },
    ],
    [pink, 'B 27,48! 16,36! 17,43! 10,45! 16,49! 14,55! 26,55!', { role: 'head', flatTone: 2 }],
    [
      river,
      'B 22,49 27,39 38,35 49,39 54,49 49,59 36,63 23,60 17,55',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        markings: [
          [cream, 'B 14,54 24,53 34,54 46,54 48,60 38,68 18,64'],
          [pink, 'E 46,55,2.6,1.5', 3],
        ],
      },
    ],
    [
      pink,
      'B 49,46! 59,32! 60,40! 69,41! 63,47! 68,54! 60,54! 60,60! 50,55!',
      {
        role: 'head',
        flatTone: 3,
        shadow: 1,
        markings: [[pink, 'L 51,48 58,36 + L 52,49 65,42 + L 52,52 64,53', 2]],
      },
    ],
    [
      red,
      'B 33,33! 37,38! 33,44! 29,38!',
      { role: 'head', flatTone: 3, shadow: 1, markings: [[red, 'B 33,33! 33,39! 29,38!', 5]] },
    ],
  ],
  face: [
    [38, 45, '.kkkk. kwwkkk kwwkkk kkkkkk kkkkkk kCkkCk kCbbCk .kkkk.', 'wk kk'],
    [23, 44, '.kkk. kwwkk kwwkk kkkkk kkkkk kCbCk .kkk.', 'k k'],
    [26, 55, 'r.......r .rrrrrrr. ..rwRRr.. ...rppr.. ....rr...'],
  ],
};

const back: View = {
  neck: [66, 70],
  parts: [
    [pink, 'B 76,50! 86,36! 87,44! 94,45! 84,56!', { role: 'head', flatTone: 2 }],
    [pink, 'B 59,68! 47,68! 51,74! 44,79! 53,82! 51,88! 64,88!', { flatTone: 3 }],
    [
      river,
      'T 66,66,7 61,77,8 67,90,9 58,99,7.6 43,97,6.6 33,91,5.6 24,96,4.6 16,91,3.4 17,80,2',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [cream, 'B 76,66 68,72 68,79 73,89 68,102 80,102'],
          [gold, 'E 61,91,1.7,1.7 52,96,1.7,1.7 43,94,1.6,1.6 34,89,1.4,1.4 59,80,1.5,1.5', 4],
        ],
      },
    ],
    [
      pink,
      'B 20,82! 27,73 26,62! 19,68! 13,60! 11,69! 4,69! 10,79',
      { flatTone: 3, markings: [[pink, 'L 17,80 24,67 + L 16,80 13,66', 2]] },
    ],
    [
      red,
      'B 81,39! 86,45! 83,51! 77,46!',
      { role: 'head', flatTone: 3, markings: [[red, 'B 81,39! 82,46! 77,46!', 5]] },
    ],
    [
      river,
      'B 51,56 56,45 68,41 80,46 85,54 93,59 90,66 76,71 60,69',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        joint: [63, 71, 7],
        markings: [
          [cream, 'B 96,62 86,64 77,64 72,68 76,74 92,70'],
          [river, 'L 90,63 84,64 79,63 78,62', 0],
          [pink, 'E 73,62,2.4,1.4', 3],
          [gold, 'E 61,47,1.5,1.5', 4],
        ],
      },
    ],
    [
      pink,
      'B 67,54! 55,38! 53,47! 42,47! 48,55! 42,63! 52,63! 53,70! 66,63!',
      {
        role: 'head',
        flatTone: 3,
        shadow: 1,
        markings: [[pink, 'L 64,56 56,43 + L 63,58 46,49 + L 63,60 47,61', 2]],
      },
    ],
  ],
  face: [[74, 51, '.kkkk. kkkwwk kkkwwk kkkkkk kkkkkk kkkkkk kCkkCk kCbbCk .kkkk.']],
};

const headOn: HeadOn = {
  rear: [
    [river, 'T 12,20,1.8 17,21,1.4 19.6,18.6,.9'],
    [pink, 'E 20,17,1.6,1.8', { flatTone: 3 }],
  ],
  body: [
    [river, 'E 12,20,4.2,2.8 12,17,2.6,3'],
    [pink, pair('B 8,10! 3.5,7! 4.5,11! 3,14! 8,14!'), { role: 'head', flatTone: 3 }],
    [river, 'E 12,11.6,5,4', { role: 'head' }],
  ],
  fore: [[cream, 'E 12,19,1.6,2.6', { flatTone: 3, shadow: 0 }]],
  face: [[8, 8, '...GG... ...GG... wk....wk kk....kk ...kk...']],
};

/** A small river serpent with fin frills and a gem on its brow. */
export const pictures: Pictures = creaturePictures('vouivrette', {
  front,
  back,
  headOn,
  letters: { G: red[3] },
});
