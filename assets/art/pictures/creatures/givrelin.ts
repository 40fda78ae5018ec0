import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { blue, pink, snow } = RAMPS;
export const ice: Ramp = ['#1d3a6e', '#3c84c0', '#68b8e4', '#9ce0f4', '#d0f8fc', '#ffffff'];

const front: View = {
  neck: [35, 46],
  parts: [
    [
      snow,
      'T 66,80,4.4 79,78,4 86,67,4.6 83,54,5 86,44,2.4 90,40,.6',
      { markings: [[blue, 'B 74,57! 80,54! 83,58! 87,54! 94,57! 94,34! 76,36!', 1]] },
    ],
    [snow, 'T 34,72,3.6 29,81,2.8 28,88,2.6 + E 25,89,5,2.4', { role: 'farFoot', far: true }],
    [
      snow,
      'T 36,44,7 38,56,8 38,69,9 48,75,8 60,72,9.6 66,79,8',
      { markings: [[snow, 'B 26,50 36,54 36,68 42,80 28,80', 4]] },
    ],
    [
      snow,
      'E 65,81,7,7.4 + E 61,90,7.4,2.6 + T 68,84,3 66,89,2.8',
      { role: 'farFoot', joint: [64, 73, 7], blend: true, markings: [[ice, 'E 55,91,3.4,3']] },
    ],
    [
      snow,
      'T 43,73,4.4 42,82,3.2 41,89,2.8 + E 38,90.5,5.4,2.5',
      { role: 'nearFoot', joint: [43, 71, 6], blend: true, markings: [[ice, 'E 34,91,3.4,3']] },
    ],
    [
      ice,
      'B 44,45! 54,44 62,39 72,40! 66,43! 73,48! 63,47! 66,54! 57,50! 46,52!',
      { glossy: true, fine: true },
    ],
    [
      ice,
      'B 25,45! 36,47 47,44! 49,51! 47,61! 44,54! 40,67! 36,55! 32,63! 30,54! 26,58! 24,50!',
      { glossy: true, markings: [[ice, 'L 26,50 36,52 47,49', 2]] },
    ],
    [snow, 'E 24,24,5,5.4', { role: 'head', markings: [[ice, 'E 24,24.5,2.6,3', 2]] }],
    [
      snow,
      'B 19,36 24,27 35,23 46,27 50,35 54,39! 49,40! 50,44! 37,47 24,45 16,41',
      {
        role: 'head',
        markings: [
          [snow, 'E 30,39,15,8', 4],
          [pink, 'E 43,41,2.8,1.5', 4],
          [ice, 'B 32,25! 34,29! 32,33! 30,29!', 2],
        ],
      },
    ],
    [snow, 'E 47,24,5.6,6', { role: 'head', joint: [44, 29, 3], markings: [[ice, 'E 46.6,24.5,3,3.4', 2]] }],
  ],
  face: [
    [35, 32, '.kkkkkk kwwkkk. kwwkkk. kkkkkk. kCbbCk. .kkkk..', 'k k'],
    [22, 32, 'kkkk. .wwkk .wkkk .kkkk .kCbk ..kk.', 'k k'],
    [16, 38, 'kkk .k.', 'k'],
    [22, 42, 'k...k...k .kkk.kkk. .....w...'],
  ],
};

const back: View = {
  neck: [72, 52],
  parts: [
    [snow, 'T 76,80,4 82,91,3 83,99,2.8 + E 86,100,5.4,2.5', { role: 'farFoot', far: true }],
    [
      snow,
      'T 72,50,8 71,63,9 72,78,10 60,85,9.6 46,83,11 39,91,9.6',
      {
        markings: [
          [
            ice,
            'B 58,77! 60,80! 58,84! 56,80! + B 50,75! 52,78! 50,82! 48,78! + B 65,74! 66.6,77! 65,80! 63.4,77!',
            2,
          ],
        ],
      },
    ],
    [
      snow,
      'T 69,85,5 71,95,3.6 72,102,3 + E 75,103.5,6,2.6',
      { role: 'nearFoot', joint: [68, 83, 7], blend: true, markings: [[ice, 'E 80,104,3.6,3']] },
    ],
    [
      snow,
      'E 44,95,9,8.4 + E 49,104.5,9,2.7',
      { role: 'nearFoot', joint: [45, 86, 9], blend: true, markings: [[ice, 'E 56,105,4,3']] },
    ],
    [
      snow,
      'T 36,90,5.4 22,90,4.6 13,78,5.4 17,63,6 14,51,3 9,46,.6',
      {
        joint: [39, 89, 7],
        blend: true,
        markings: [[blue, 'B 6,66! 13,63! 16,68! 21,63! 28,66! 26,40! 4,40!', 1]],
      },
    ],
    [
      ice,
      'B 60,51! 72,53 84,50! 85,57! 83,66! 80,60! 77,72! 73,61! 68,70! 66,60! 61,66! 59,57!',
      { glossy: true, markings: [[ice, 'L 61,56 72,58 84,55', 2]] },
    ],
    [
      ice,
      'B 64,52! 52,50 43,43 30,43! 37,48! 28,53! 40,53! 36,62! 47,56! 47,65! 54,58! 64,59!',
      { glossy: true, markings: [[ice, 'L 62,55 50,53 39,48', 2]] },
    ],
    [snow, 'E 81,26,5,6', { role: 'head', far: true }],
    [
      snow,
      'B 57,40 62,30 73,26 84,30 90,37 97,42 93,48 80,52 65,52 54,48! 57,45! 53,43!',
      {
        role: 'head',
        markings: [
          [snow, 'E 84,42,12,7', 4],
          [pink, 'E 80,46,2.8,1.5', 4],
        ],
      },
    ],
    [
      snow,
      'E 64,27,6,6.6',
      { role: 'head', joint: [64, 35, 7], blend: true, markings: [[ice, 'E 69,26,2.4,4.4', 2]] },
    ],
  ],
  face: [
    [79, 35, 'kkkkkk. .kkkwwk .kkkwwk .kkkkkk .kkkkkk .kCbbCk ..kkkk.'],
    [95, 40, 'kkk kkk .k.'],
    [86, 47, 'k..... .kkkkk ...w..'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [snow, 'T 12,20,1.4 18,20.5,1.3 20.4,17,1.4 20.4,13,.9', { markings: [[blue, 'E 20.4,13,3,3', 1]] }],
  ],
  body: [
    [snow, 'E 9.5,21.7,1.8,1.3', { role: 'nearFoot' }],
    [snow, 'E 14.5,21.7,1.8,1.3', { role: 'farFoot' }],
    [snow, 'E 12,17.5,3.4,4.4'],
    [ice, 'B 7.5,13! 16.5,13! 16,18! 14,16! 12,19! 10,16! 8,18!', { flatTone: 2 }],
    [snow, pair('E 8,6.8,1.8,1.8'), { role: 'head' }],
    [snow, 'E 12,10.4,4.8,3.8', { role: 'head' }],
  ],
  fore: [],
  face: [[9, 8, '..bb.. k....k k....k ..kk..']],
};

/** A slinky ermine in a scarf of icicles. */
export const pictures: Pictures = creaturePictures('givrelin', { front, back, headOn });
