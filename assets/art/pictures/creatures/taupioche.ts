import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { ice } from './givrelin';

const { cream, fire, gold, pink, sand, slate, stone, wood } = RAMPS;
const velvet: Ramp = ['#1c1424', '#382c40', '#564458', '#786274', '#9c8690', '#c4b0b0'];

const front: View = {
  neck: [44, 62],
  parts: [
    [wood, 'T 62,76,1.8 77,32,1.8'],
    [stone, 'B 59,30! 68,25 79,26 88,33 94,45! 86,38 77,33 68,30', { glossy: true }],
    [pink, 'T 62,84,2.2 71,85,1.6 75,81,.9', { fine: true }],
    [pink, 'E 33,89.5,7,2.8', { role: 'farFoot', far: true }],
    [
      velvet,
      'B 30,58 56,56 65,70 63,84 47,90 31,85 26,72',
      {
        paleMarkings: true,
        markings: [
          [slate, 'B 24,74! 32,73! 33,66! 48,66! 51,74! 68,73! 66,92! 26,92!'],
          [slate, 'T 34,66,1.4 33,58,1.4 + T 47,66,1.4 52,58,1.4'],
          [gold, 'E 35,68,1.3,1.3 46,68,1.3,1.3', 3],
          [-1, 'L 36,74! 45,74! 44,80! 37,80! 36,74'],
        ],
      },
    ],
    [pink, 'E 52,90.5,7.4,2.7', { role: 'nearFoot' }],
    [velvet, 'T 30,66,4 21,70,3.4', { far: true }],
    [pink, 'E 18,70,5,5.4'],
    [
      cream,
      'T 15,66,1.6 11,64,.7 + T 14,70,1.6 9,70,.7 + T 15,74,1.6 11,76,.7',
      { fine: true, shadow: 0, flatTone: 4 },
    ],
    [velvet, 'T 57,64,4.6 64,68,4', { joint: [56, 62, 5] }],
    [
      pink,
      'E 66,66,5.2,5.4',
      { markings: [[cream, 'T 61,63,1 66,64,1 + T 61,66,1 66,67,1 + T 61,69,1 65,70,1', 4]] },
    ],
    [
      velvet,
      'B 26,45 32,35 46,32 58,38 62,50 56,61 42,64 29,60 17,54 18,50',
      { role: 'head', paleMarkings: true, markings: [[sand, 'B 12,50 24,50 34,53 42,57 38,66 16,60']] },
    ],
    [pink, 'E 16,51,4.4,3.8', { role: 'head', glossy: true }],
    [
      gold,
      'E 44,47,6.6,6.6 28,45,5,5.8 + T 33,45,.8 38,46,.8 + T 50,46,.8 59,44,.8',
      { role: 'head', flatTone: 3, shadow: 0, markings: [[ice, 'E 44,47,5.2,5.2 28,45,3.7,4.5', 4]] },
    ],
    [
      stone,
      'B 27,37! 31,27 44,22 57,27 61,39! 44,35 + T 23,38,1.4 44,36,2 64,41,1.5',
      { role: 'head', glossy: true },
    ],
    [
      cream,
      'B 38,13! 45,13! 45,23 47,27! 44,26! 42,30! 40,26! 36,26! 38,22',
      { role: 'head', flatTone: 4, markings: [[cream, 'B 43,13! 48,13! 48,28! 43,28!', 3]] },
    ],
    [
      fire,
      'B 41.5,13 38,9 42,2! 45,9',
      { role: 'head', flatTone: 3, shadow: 0, markings: [[fire, 'E 41.5,10,1.6,2.4', 5]] },
    ],
  ],
  face: [
    [41, 44, '....kk ..kk.. kk.... ..kk.. ....kk', 'k'],
    [26, 43, 'k... .kk. ...k .kk. k...', 'k'],
    [24, 57, 'k.......k .kkkkkkk. ..kwwk... ..kwwk... ...kk....'],
  ],
};

const back: View = {
  neck: [62, 70],
  parts: [
    [pink, 'E 74,102,8,3', { role: 'farFoot', far: true }],
    [velvet, 'T 74,74,4.6 86,78,3.8', { far: true }],
    [pink, 'E 90,77,5.6,6'],
    [cream, 'T 93,73,1.6 99,70,.6 + T 95,77,1.6 102,77,.6 + T 93,81,1.6 99,84,.6', { shadow: 0 }],
    [pink, 'E 62,104.5,8.4,2.9', { role: 'nearFoot' }],
    [
      velvet,
      'B 46,66 74,65 81,80 77,96 60,103 42,98 37,82',
      {
        markings: [
          [slate, 'B 34,85! 56,87 84,83! 82,106! 34,106!'],
          [slate, 'T 48,86,1.8 68,68,1.8 + T 66,86,1.8 48,68,1.8'],
          [gold, 'E 48,87,1.6,1.6 66,87,1.6,1.6', 3],
        ],
      },
    ],
    [pink, 'T 48,95,2.8 37,100,2.2 30,96,1'],
    [
      velvet,
      'B 42,54 47,41 62,36 76,41 82,51 95,56 94,61 81,68 64,73 48,68',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [sand, 'B 98,56 86,57 77,61 74,68 82,72 98,64'],
          [velvet, 'L 90,63 83,65 79,63', 0],
        ],
      },
    ],
    [pink, 'E 96,57,4.6,4.2', { role: 'head', glossy: true }],
    [
      gold,
      'E 78,52,5.6,7 + T 73,51,.8 60,50,.8',
      { role: 'head', flatTone: 3, shadow: 0, markings: [[ice, 'E 78.3,52,4.2,5.6', 4]] },
    ],
    [
      stone,
      'B 42,47! 46,33 60,27 74,31 79,42! 60,44 + T 39,49,1.6 60,45,2.2 85,42,1.6',
      { role: 'head', glossy: true },
    ],
    [
      cream,
      'B 58,16! 66,16! 66,27 69,31! 65,31! 63,37! 61,32! 58,34! 56,30! 58,26',
      { role: 'head', flatTone: 4, markings: [[cream, 'B 63,16! 70,16! 70,34! 63,34!', 3]] },
    ],
    [
      fire,
      'B 62,16 58,11 61,3! 66,11',
      { role: 'head', flatTone: 3, shadow: 0, markings: [[fire, 'E 62,12.5,1.9,2.8', 5]] },
    ],
    [wood, 'T 41,88,2.1 24,40,2.1'],
    [stone, 'B 44,35! 34,31 21,33 11,41 4,55! 14,46 24,41 34,37', { glossy: true }],
    [velvet, 'T 46,74,5 38,79,4.4', { joint: [47, 72, 6] }],
    [
      pink,
      'E 36,77,5.4,5.6',
      { markings: [[cream, 'T 31,74,1 35,73.5,1 + T 31,77,1 35,77,1 + T 32,80,1 36,80,1', 4]] },
    ],
  ],
  face: [[76, 49, 'kk.... ..kk.. ....kk ..kk.. kk....']],
};

const headOn: HeadOn = {
  rear: [
    [wood, 'T 18,19,.7 19.5,10,.7'],
    [stone, 'T 16.5,9.5,.6 19.5,9,1 22,11.5,.6'],
  ],
  body: [
    [pink, 'E 9,21.7,2,1.3', { role: 'nearFoot' }],
    [pink, 'E 15,21.7,2,1.3', { role: 'farFoot' }],
    [slate, 'E 12,18.4,5,3.6'],
    [pink, pair('E 6,17.6,1.7,1.7')],
    [velvet, 'E 12,13,5.4,4', { role: 'head' }],
    [stone, 'E 12,9,5.2,2.4', { role: 'head' }],
    [cream, 'B 11,4.5! 13,4.5! 13,8! 11,8!', { role: 'head', flatTone: 4 }],
    [fire, 'E 12,3.6,1.1,1.4', { role: 'head', flatTone: 3 }],
  ],
  fore: [],
  face: [[8, 11, '.yy..yy. ywkyykwy .yy..yy. ...pp... ...ww...']],
};

/** A short-sighted miner mole, with a pick and a candle on its helmet. */
export const pictures: Pictures = creaturePictures('taupioche', { front, back, headOn });
