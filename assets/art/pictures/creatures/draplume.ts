import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';

const { blue, gold, pink, red, sand, snow, stone, water, wood } = RAMPS;

const front: View = {
  parts: [
    [
      sand,
      'T 33,22,.7 20,25,.7 11,19,.7 4,22,.7 + T 56,21,.7 70,24,.7 80,18,.7 90,22,.7',
      { fine: true, shadow: 0 },
    ],
    [red, 'B 73,23! 79,20! 82,30 87,33 85,37 78,35', { fine: true, markings: [[snow, 'T 73,27,1 81,24,1']] }],
    [
      snow,
      'B 30,44! 19,42 8,44 4,52! 9,53! 10,60! 16,59! 20,66! 30,64!',
      { far: true, markings: [[water, 'T 9,44,1.1 14,54,1.1 24,64,1.1']] },
    ],
    [
      snow,
      'B 25,42 28,28 31,22! 44,24 58,21! 64,34 67,52 76,64 92,66! 85,75 75,77! 70,85 59,82! 50,89 41,83! 31,87 21,81! 25,64',
      {
        markings: [
          [
            water,
            'T 22,75,1.5 32,80,1.5 42,77,1.5 51,82,1.5 60,76,1.5 69,78,1.5 76,71,1.5 88,67,1.5 + T 23,70,.6 32,75,.6 42,72,.6 51,77,.6 60,71,.6 68,73,.6 75,66,.6',
          ],
          [-1, 'L 40,66 41,82 + L 55,64 59,81 + L 33,25 36,30 + L 56,24 53,29'],
          [pink, 'E 53,50,3.4,1.9 28,50,2.2,1.7', 3],
        ],
      },
    ],
    [
      snow,
      'B 59,45! 70,41 82,42 87,50! 82,51! 81,58! 75,57! 71,63! 61,60!',
      { joint: [59, 54, 8], blend: true, markings: [[water, 'T 82,42,1.1 77,52,1.1 68,61,1.1']] },
    ],
    [
      wood,
      'B 31,28! 24,9! 27.5,8! 31,16! 30,7! 34,7! 35,27!',
      {
        flatTone: 4,
        shadow: 1,
        markings: [
          [stone, 'T 29,19,1.2 34,18,1.2', 2],
          [wood, 'L 31,16 33,27', 1],
        ],
      },
    ],
    [
      wood,
      'B 54,26! 56,6! 60,6! 59,15! 63,7! 66.5,9! 58,28!',
      {
        flatTone: 4,
        shadow: 1,
        markings: [
          [stone, 'T 55,17,1.2 61,19,1.2', 2],
          [wood, 'L 59,15 56,27', 1],
        ],
      },
    ],
  ],
  face: [
    [44, 37, '..kkk.. .kkkkk. kkkkkkk kkwwkkk kkwwkkk kkkkkkk kkkkkkk kkVkVkk .kVVVk. ..kkk..', 'k k'],
    [29, 37, '..kk.. .kkkk. kkkkkk kwwkkk kwwkkk kkkkkk kkkkkk kVkkVk .kVVk. ..kk..', 'k k'],
    [37, 49, 'kkkkkk kRRRRk kRppRk .kppk. ..kk..', 'k'],
  ],
};

const back: View = {
  parts: [
    [sand, 'T 50,26,.8 36,30,.8 22,22,.8 7,27,.8 + T 78,27,.8 91,30,.8 100,23,.8 108,26,.8', { shadow: 0 }],
    [red, 'B 29,28! 22,23! 18,34 12,38 14,43 23,40', { markings: [[snow, 'T 20,28,1.2 28,32,1.2']] }],
    [
      snow,
      'B 80,52! 93,49 105,52 109,61! 103,62! 102,70! 95,69! 91,77! 80,74!',
      { far: true, markings: [[water, 'T 104,52,1.2 98,63,1.2 87,75,1.2']] },
    ],
    [
      snow,
      'B 86,50 83,34 79,27! 64,28 48,25! 41,40 37,61 26,75 6,77! 14,88 26,90! 32,99 45,96! 56,104 67,97! 79,102 90,94! 86,75',
      {
        markings: [
          [
            water,
            'T 89,87,1.7 78,94,1.7 66,90,1.7 55,96,1.7 44,89,1.7 33,91,1.7 25,83,1.7 11,79,1.7 + T 88,81,.7 78,88,.7 66,84,.7 55,90,.7 44,83,.7 34,85,.7 26,77,.7',
          ],
          [-1, 'L 69,80 67,96 + L 51,70 45,95 + L 50,29 54,37 + L 77,30 74,35 + L 38,72 27,89'],
          [gold, 'B 55,62! 68,62! 68,75! 55,75!', 4],
          [gold, 'T 59,62,.9 59,74,.9 + T 64,62,.9 64,74,.9 + T 56,66,.9 67,66,.9 + T 56,71,.9 67,71,.9', 3],
          [
            wood,
            'L 57,60 57,63 + L 66,60 66,63 + L 66,68 70,68 + L 53,68 56,68 + L 57,73 57,76 + L 66,73 66,76',
            2,
          ],
          [pink, 'E 77,58,3,1.8', 3],
        ],
      },
    ],
    [
      snow,
      'B 46,53! 33,48 19,49 13,58! 19,59! 20,67! 27,66! 32,73! 44,70!',
      { joint: [46, 63, 9], blend: true, markings: [[water, 'T 19,49,1.2 25,60,1.2 35,71,1.2']] },
    ],
    [
      wood,
      'B 48,33! 39,11! 43,9! 47,18! 46,8! 51,8! 53,31!',
      {
        flatTone: 4,
        shadow: 1,
        markings: [
          [stone, 'T 45,22,1.4 51,20,1.4', 2],
          [wood, 'L 47,18 50,31', 1],
        ],
      },
    ],
    [
      wood,
      'B 74,31! 77,9! 81,9! 80,19! 85,10! 89,12! 79,33!',
      {
        flatTone: 4,
        shadow: 1,
        markings: [
          [stone, 'T 76,21,1.4 82,23,1.4', 2],
          [wood, 'L 80,19 76,32', 1],
        ],
      },
    ],
  ],
  face: [[77, 43, '..kkk.. .kkkkk. kkkkkkk kkkwwkk kkkwwkk kkkkkkk kkkkkkk kkkkkkk kkVkVkk .kVVVk. ..kkk..']],
};

const headOn: HeadOn = {
  rear: [[gold, 'B 10,11! 14,11! 14,14! 10,14!', { flatTone: 3, shadow: 0 }]],
  body: [
    [
      snow,
      'B 7,7! 12,7.5 17,7! 18,12! 22,11! 19,16! 19.5,21! 16,20! 12,22 8,20! 4.5,21! 5,16! 2,11! 6,12!',
      { markings: [[water, 'B 3,18! 21,18! 21,19! 3,19!', 3]] },
    ],
    [wood, pair('T 8,8,.9 7,3.4,1'), { flatTone: 4 }],
  ],
  fore: [],
  face: [[9, 11, 'k....k k....k ..kk..']],
};

/** A bedsheet escaped from the line, with clothes pegs for ears. */
export const pictures: Pictures = creaturePictures('draplume', {
  front,
  back,
  headOn,
  letters: { V: blue[3] },
});
