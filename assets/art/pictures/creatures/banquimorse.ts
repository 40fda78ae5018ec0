import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { ice } from './givrelin';

const { coal, cream, gold, pink, red, snow, volt, water, wood } = RAMPS;
const hide: Ramp = ['#2c1c3c', '#584468', '#86688c', '#ac8ca8', '#d0b4c4', '#f0dce0'];

const front: View = {
  neck: [38, 56],
  parts: [
    [
      ice,
      'B 4,80! 92,79! 89,88! 76,92! 60,90! 44,93! 26,90! 12,91!',
      { flatTone: 2, markings: [[ice, 'B 26,80! 44,80! 44,94! 26,94! + B 76,80! 94,78! 90,92! 76,94!', 1]] },
    ],
    [snow, 'B 3,80! 14,72! 50,69! 84,72! 93,79! 76,85! 44,87! 24,85!', { flatTone: 4, shadow: 0 }],
    [hide, 'T 66,68,10 79,66,5.6 83,58,3.4 + B 82,60! 74,52 73,46! 80,49 83,53! 87,48 93,47! 91,55'],
    [hide, 'B 24,58! 14,68 8,78! 20,78 28,72!', { role: 'farFoot', far: true }],
    [
      hide,
      'B 21,48 34,36 54,38 68,52 75,68 68,79 44,82 24,78 18,64',
      {
        paleMarkings: true,
        markings: [
          [cream, 'E 34,71,14,13'],
          [-1, 'L 56,46 62,50 64,56 + L 63,60 68,64'],
        ],
      },
    ],
    [
      hide,
      'B 50,60 60,59 64,70 72,82! 65,82! 62,84! 58,82! 53,83! 51,73',
      { role: 'nearFoot', joint: [55, 60, 7] },
    ],
    [
      hide,
      'B 17,40 22,26 36,20 50,25 56,38 54,52 38,58 21,53',
      { role: 'head', joint: [52, 46, 8], blend: true },
    ],
    [
      snow,
      'B 25,24! 29,17 37,14! 41,10! 42,15 49,21 50,26! 44,24! 40,27! 35,23! 30,25!',
      { role: 'head', shadow: 1 },
    ],
    [wood, 'T 24,66,1.3 24,75,1.3 + T 39,68,1.3 39,77,1.3', { flatTone: 4, shadow: 0 }],
    [
      red,
      'T 24,50,3.6 24,66,3.9',
      {
        glossy: true,
        markings: [
          [gold, 'B 18,56! 30,56! 30,61! 18,61!'],
          [snow, 'B 18,61! 30,61! 30,72! 18,72!'],
        ],
      },
    ],
    [
      volt,
      'T 39,50,3.8 39,68,4.1',
      {
        glossy: true,
        markings: [
          [water, 'B 33,57! 46,57! 46,63! 33,63!'],
          [pink, 'B 33,63! 46,63! 46,74! 33,74!'],
        ],
      },
    ],
    [
      cream,
      'E 24,46,9,6.6,-10 39,47,10,7,10',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'E 21,46,.7,.7 25,48,.7,.7 20,49,.7,.7 38,49,.7,.7 42,47,.7,.7 43,50,.7,.7', 1],
          [cream, 'L 31,43 31,52', 1],
        ],
      },
    ],
    [coal, 'E 31,40.5,4,2.7', { role: 'head', glossy: true, shadow: 0 }],
  ],
  face: [
    [38, 29, '.......www. ...wwwwwwww wwwwwwkkk.. wwkkkkkk... .kwkkwwk... .kwkkwwk... ..kkkkk....', 'kk wk'],
    [19, 29, 'www..... wwwwww.. .kkkwwww .kwkkkw. .kwkkwk. ..kkkk..', 'kk'],
  ],
};

const back: View = {
  neck: [68, 58],
  parts: [
    [
      ice,
      'B 4,93! 108,91! 105,101! 88,106! 68,104! 50,107! 30,104! 12,104!',
      {
        flatTone: 2,
        markings: [[ice, 'B 30,93! 50,93! 50,108! 30,108! + B 88,92! 110,90! 106,106! 88,108!', 1]],
      },
    ],
    [snow, 'B 3,93! 16,82! 58,79! 98,82! 109,91! 88,98! 50,100! 28,98!', { flatTone: 4, shadow: 0 }],
    [wood, 'T 94,68,1.4 95,78,1.4', { flatTone: 4 }],
    [
      red,
      'T 93,50,4 94,67,4.3',
      {
        glossy: true,
        markings: [
          [gold, 'B 86,57! 100,57! 100,62! 86,62!'],
          [snow, 'B 86,62! 100,62! 100,74! 86,74!'],
        ],
      },
    ],
    [
      hide,
      'B 52,38 57,27 70,22 83,27 90,40 86,58 85,76 76,91 52,95 32,90 27,78 33,65 42,59! 43,53 48,50! 48,44',
      {
        markings: [
          [hide, 'L 48,49 57,53 69,53 + L 42,59 52,63 62,63', 1],
          [1, 'E 42,70,2.4,1.6 50,73,1.6,1.3 38,77,1.6,1.2'],
        ],
      },
    ],
    [
      hide,
      'B 63,72 73,71 78,82 88,93! 80,93! 77,95! 72,93! 66,94! 64,84',
      { role: 'nearFoot', joint: [68, 72, 8] },
    ],
    [
      hide,
      'T 40,84,9.6 25,84,6.4 17,75,3.8 + B 18,77! 8,72 3,63! 11,63 16,68! 19,61 27,58! 26,69',
      { joint: [42, 82, 12], blend: true, markings: [[-1, 'L 14,72 9,67 + L 19,71 23,64']] },
    ],
    [
      snow,
      'B 55,30! 58,21 66,16! 64,11! 72,15 81,21 83,27! 77,26! 72,31! 67,28! 62,33! 59,29!',
      { role: 'head', shadow: 1 },
    ],
    [wood, 'T 85,70,1.5 85,80,1.5', { flatTone: 4, shadow: 0 }],
    [
      volt,
      'T 84,52,4.2 85,69,4.5',
      {
        glossy: true,
        markings: [
          [water, 'B 78,58! 92,58! 92,64! 78,64!'],
          [pink, 'B 78,64! 92,64! 92,76! 78,76!'],
        ],
      },
    ],
    [
      cream,
      'E 88,47,12,7.4,-10',
      {
        role: 'head',
        paleMarkings: true,
        markings: [[cream, 'E 84,48,.7,.7 88,50,.7,.7 89,46,.7,.7 93,48,.7,.7', 1]],
      },
    ],
    [coal, 'E 95,40.5,4,3', { role: 'head', glossy: true, shadow: 0 }],
  ],
  face: [
    [
      73,
      32,
      '.www......... wwwwwwww..... ..kkkwwwwww.. ...kkkkkkwwww ...kwwwkkwk.. ...kwwwkkwk.. ....kkkkkk...',
    ],
  ],
};

const headOn: HeadOn = {
  rear: [[hide, 'T 12,18,2 12,20,1.2 + E 10,20.6,2,1 14,20.6,2,1']],
  body: [
    [
      ice,
      'B 1.5,20! 5,18! 19,18! 22.5,20! 20,23! 4,23!',
      { markings: [[snow, 'B 1,17! 23,17! 23,21! 1,21!', 4]] },
    ],
    [hide, 'E 5.5,18.5,2.4,1.4,-30', { role: 'nearFoot' }],
    [hide, 'E 18.5,18.5,2.4,1.4,30', { role: 'farFoot' }],
    [hide, 'E 12,15,6.4,5.4 12,10,5,4.6'],
    [snow, 'E 12,5.8,3.4,1.5'],
  ],
  fore: [
    [red, 'T 9.5,13,1 9.5,18,1.1', { flatTone: 3 }],
    [volt, 'T 14.5,13,1 14.5,18,1.1', { flatTone: 3 }],
    [cream, pair('E 10,12.4,2.6,1.8'), { flatTone: 4 }],
  ],
  face: [[8, 8, 'ww....ww .kk..kk. ........ ...kk...']],
};

/** A grumpy walrus with ice lollies for tusks, adrift on its own floe. */
export const pictures: Pictures = creaturePictures('banquimorse', { front, back, headOn });
