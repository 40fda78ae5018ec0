import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { steam } from './theilephant';

const { fire, gold, red } = RAMPS;
export const soot: Ramp = ['#16101e', '#302638', '#483c52', '#62546a', '#847484', '#b0a0a8'];
export const ash: Ramp = ['#3a2c3c', '#8c7478', '#c0a49c', '#e8d0bc', '#f8e8d4', '#ffffff'];

const front: View = {
  neck: [38, 54],
  parts: [
    [
      steam,
      'E 45,11,3,2.6 52,7,4.4,3.6 57,8,3.4,3 67,7,2.4,2.2 + E 28,10,2.6,2.2 33,5,3,2.4',
      { fine: true },
    ],
    [
      soot,
      'T 61,70,5 63,79,2.4 60,88,1.9 + B 57,87! 62,87! 62,91! 56,91!',
      { role: 'farFoot', far: true, markings: [[fire, 'B 52,87! 66,87! 66,94! 52,94!']] },
    ],
    [
      soot,
      'T 38,66,4 26,68,2.4 25,75,2 + E 26.5,77.5,2.6,2.8',
      { role: 'farFoot', markings: [[fire, 'B 20,76! 32,74! 32,84! 20,84!']] },
    ],
    [
      fire,
      'B 70,60 71,52 75,47 75,41! 80,47 84,43! 85,51 88,51! 84,59 77,63',
      { flatTone: 2, markings: [[fire, 'B 72,61 75,53 79,50! 80,54 83,53! 80,60', 4]] },
    ],
    [
      soot,
      'B 32,50 44,50 50,56 64,54 74,59 75,68 66,74 48,76 36,72 31,62',
      {
        paleMarkings: true,
        markings: [
          [ash, 'B 28,50 38,52 41,60 39,66! 37,64! 35,71! 28,66'],
          [fire, 'E 51,60,2,1.6 58,58,2,1.5 65,58,1.8,1.4 55,65,1.8,1.5 61,63,1.4,1.2', 3],
          [fire, 'E 51,60,.9,.8 58,58,.9,.8', 5],
        ],
      },
    ],
    [
      soot,
      'E 69,67,6.4,8,-15 + T 71,72,4 77,80,2.4 77,88,2 + B 74,88! 80,88! 80,92! 73,92!',
      {
        role: 'nearFoot',
        joint: [67, 60, 7],
        blend: true,
        markings: [
          [fire, 'B 70,88! 84,88! 84,95! 70,95!'],
          [fire, 'E 70,64,1.7,1.4 68,69,1.3,1.2', 3],
        ],
      },
    ],
    [
      soot,
      'T 45,69,5 44,80,2.5 43,88,2 + B 40,88! 46,88! 46,92! 39,92!',
      {
        role: 'nearFoot',
        joint: [45, 67, 7],
        blend: true,
        markings: [[fire, 'B 36,88! 50,88! 50,95! 36,95!']],
      },
    ],
    [
      soot,
      'B 24,34 15,32 9,26 7,19! 16,20 24,26',
      { role: 'head', markings: [[fire, 'B 22,31 15,29 11,22! 18,24', 2]] },
    ],
    [
      gold,
      'B 26,27! 25.5,19! 23,15! 32,14! 31,18! 32,26!',
      { role: 'head', glossy: true, markings: [[red, 'T 23,21,1 34,20,1']] },
    ],
    [
      soot,
      'B 45,32 51,24 60,20 68,20! 65,29 57,36 48,39',
      {
        role: 'head',
        markings: [
          [fire, 'B 49,34 54,27 64,23! 60,30', 2],
          [fire, 'B 49,35 54,30 59,28! 55,33', 4],
        ],
      },
    ],
    [
      soot,
      'B 14,45 19,40 22,30 33,25 45,28 50,38 51,44! 48,45 47,49! 43,50 34,54 22,53 16,50',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [ash, 'B 11,44 21,43 28,46 36,49 44,48 40,58 12,56'],
          [red, 'B 20,49! 24,49.6 28,48! 26,52 23,52', 1],
          [fire, 'E 41,46,2.6,1.4', 2],
          [fire, 'B 29,28! 31.5,32! 29,36! 27,32!', 3],
        ],
      },
    ],
    [
      gold,
      'B 37,28! 39,20! 37.5,15! 48,17! 45,21! 44,30!',
      { role: 'head', glossy: true, shadow: 1, markings: [[red, 'T 36,22,1 48,24,1']] },
    ],
  ],
  face: [
    [
      33,
      35,
      '..kkkkk.kk .kkkkkkkk. kwwwkkkww. kwwwkkkww. kkkkkkFww. kFkkkFFww. kFyyyFFw.. .kFFFFw... ..kkkk....',
      'wk kF',
    ],
    [20, 35, 'kkkk. .wwkk .wkkk .kkkk .FkFk .kkk.', 'w F'],
    [14, 44, 'kkkk kgkk .kk.', 'k'],
  ],
};

const back: View = {
  neck: [72, 60],
  parts: [
    [
      steam,
      'E 62,11,3.2,2.8 54,7,5,4 48,8,3.6,3.2 38,8,2.6,2.4 + E 81,11,2.8,2.4 75,5,3.2,2.6',
      { fine: true },
    ],
    [
      soot,
      'T 72,74,5 86,76,2.8 87,84,2.3 + E 86,87,3,3.2',
      { role: 'farFoot', far: true, markings: [[fire, 'B 80,84! 94,85! 94,94! 80,94!']] },
    ],
    [
      soot,
      'T 34,80,6 27,91,2.8 28,99,2.2 + B 25,98! 31,98! 32,103! 25,103!',
      { role: 'farFoot', far: true, markings: [[fire, 'B 20,98! 36,98! 36,106! 20,106!']] },
    ],
    [
      soot,
      'T 67,80,5.6 69,91,2.8 70,99,2.3 + B 67,99! 73,99! 74,103! 67,103!',
      { role: 'farFoot', markings: [[fire, 'B 62,99! 78,99! 78,106! 62,106!']] },
    ],
    [
      soot,
      'B 79,54 65,54 58,62 42,63 30,69 29,80 40,87 60,87 74,82 80,70',
      {
        joint: [67, 85, 5],
        markings: [
          [ash, 'B 84,54 76,58 75,68 78,78 86,72'],
          [fire, 'E 62,66,2.2,1.8 54,67,2.3,1.8 46,67,2,1.6 66,73,2,1.6 58,74,2,1.6', 3],
          [fire, 'E 62,66,1,.9 54,67,1,.9', 5],
        ],
      },
    ],
    [
      soot,
      'E 44,80,9,10,15 + T 43,86,5 39,95,2.9 42,102,2.4 + B 39,102! 45,102! 47,107! 39,107!',
      {
        role: 'nearFoot',
        joint: [43, 70, 9],
        blend: true,
        markings: [
          [fire, 'B 34,102! 50,102! 50,110! 34,110!'],
          [fire, 'E 48,75,2,1.7 42,78,1.8,1.5 48,82,1.5,1.3', 3],
        ],
      },
    ],
    [
      fire,
      'B 36,71 35,62 30,56 30,48! 24,56 19,51! 18,61 14,61! 19,70 28,75',
      { flatTone: 2, markings: [[fire, 'B 34,72 30,63 25,59! 24,64 20,63! 24,71', 4]] },
    ],
    [soot, 'B 84,35 89,27 98,22 104,22! 101,31 93,38', { role: 'head', far: true }],
    [
      gold,
      'B 77,30! 79,21! 77,16! 87,17! 85,22! 84,31!',
      { role: 'head', glossy: true, markings: [[red, 'T 76,23,1.1 88,24,1.1']] },
    ],
    [
      soot,
      'B 99,48 93,43 89,33 76,27 63,31 57,42 55,48! 59,49 60,54! 65,55 76,59 90,57 97,53',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [ash, 'B 103,47 92,47 84,52 76,54 78,62 100,60'],
          [soot, 'L 95,53 91,54 87,53', 0],
          [fire, 'E 69,47,1.7,1.5 64,49,1.2,1.1', 3],
        ],
      },
    ],
    [
      gold,
      'B 66,33! 64,22! 61,18! 72,16! 71,21! 73,31!',
      { role: 'head', glossy: true, shadow: 1, markings: [[red, 'T 61,25,1.1 75,23,1.1']] },
    ],
    [
      soot,
      'B 66,37 58,28 47,24 39,25! 43,34 52,42 63,44',
      {
        role: 'head',
        joint: [66, 41, 4],
        markings: [[fire, 'B 36,22! 49,22! 46,28! 49,31! 44,32! 44,38!', 2]],
      },
    ],
  ],
  face: [
    [81, 39, 'kk.kkkk. .kkkkkkk .wkkwwkk .wkkwwkk .wkkkkkk .wkFkkFk ..kFyFFk ...kkkk.', 'kw Fk'],
    [96, 47, 'kkkk kkgk .kk.', 'k'],
  ],
};

const headOn: HeadOn = {
  rear: [[fire, 'B 12,14! 14,17.5 12,19.5 10,17.5', { flatTone: 3 }]],
  body: [
    [soot, 'T 9.5,18,1.2 9.5,22,1.1', { role: 'nearFoot', markings: [[fire, 'E 9.5,23,3,1.4', 3]] }],
    [soot, 'T 14.5,18,1.2 14.5,22,1.1', { role: 'farFoot', markings: [[fire, 'E 14.5,23,3,1.4', 3]] }],
    [soot, 'E 12,17,4.2,3'],
    [gold, pair('B 8.6,8! 8,4! 11,4! 10.6,8!'), { role: 'head' }],
    [
      soot,
      pair('E 5.4,8.6,3.2,1.8,30'),
      { role: 'head', markings: [[fire, pair('E 5.4,8.6,1.8,.8,30'), 2]] },
    ],
    [soot, 'E 12,11,4.8,4', { role: 'head' }],
  ],
  fore: [[ash, 'E 12,13.6,2.2,1.6 12,17,1.4,1.6', { role: 'head', flatTone: 4 }]],
  face: [[9, 10, 'wk..kw FF..FF ...... ..kk..']],
};

/** A soot-black fawn dappled with embers, whose antler buds are two little funnels. */
export const pictures: Pictures = creaturePictures('escarbiche', {
  front,
  back,
  headOn,
  letters: { F: fire[2] },
});
