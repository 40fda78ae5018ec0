import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { fire, gold, pink, red, snow, water } = RAMPS;
export const down: Ramp = ['#141630', '#222a50', '#2f3f6e', '#41598c', '#5f80ae', '#9cbcd8'];

const front: View = {
  neck: [46, 72],
  parts: [
    [fire, 'B 38,84! 43,85! 42,91! 36,91! 33,92! 32,90! 28,89!', { role: 'farFoot', far: true }],
    [snow, 'E 48,72,27,9,4', { markings: [[red, 'B 60,58! 72,58! 78,72! 62,72!']] }],
    [down, 'T 32,62,4.5 23,59,3.6 17,53,1.6', { far: true }],
    [down, 'E 48,74,18,15', { paleMarkings: true, markings: [[snow, 'E 42,77,13,14']] }],
    [fire, 'B 52,86! 57,86! 58,92! 53,92! 50,93! 48,92! 43,92!', { role: 'nearFoot' }],
    [down, 'T 47,38,2.6 45,31,2 40,29,.8 + T 50,38,2.4 53,32,1.8 57,31,.8', { role: 'head' }],
    [
      down,
      'B 28,54 32,42 45,36 59,39 66,50 66,58! 69,62! 65,63! 62,69 46,72 32,67',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 27,54 30,46 35,44 40,50! 45,44 53,44 59,50 60,59 54,66 42,69 30,66'],
          [pink, 'E 54.5,59,3.4,2', 3],
        ],
      },
    ],
    [
      snow,
      'T 24,71,5 32,76,5.6 48,79,6 64,78,5.6 72,73,5',
      { glossy: true, markings: [[red, 'B 30,66! 39,68! 36,88! 24,86! + B 55,68! 64,66! 70,86! 57,88!']] },
    ],
    [down, 'B 58,64 64,62 71,67 75,75! 67,74 60,70', { joint: [60, 63, 4] }],
    [
      fire,
      'B 40,53! 34,53.5 27,57 23,63! 30,66 37,66 42,64! 41,59',
      {
        role: 'head',
        glossy: true,
        markings: [
          [red, 'B 32,50! 30,59 32,68! 18,66! 18,52!'],
          [gold, 'B 38,50! 37,59 39,68! 46,66! 46,48!', 4],
          [red, 'L 24,62 33,62 38,61 41,59', 1],
        ],
      },
    ],
  ],
  face: [
    [47, 49, '.kkkk. kwwkkk kwwkkk kkkkkk kkkkkk kBkkBk kBbbBk .kkkk.', 'wk kk kk'],
    [31, 46, '.kkk. kwwkk kwwkk kkkkk kBkBk .kbk.', 'k k'],
  ],
};

const back: View = {
  neck: [58, 84],
  parts: [
    [fire, 'B 66,96! 72,95! 82,100! 78,101! 78,104! 73,103! 67,104!', { role: 'farFoot', far: true }],
    [
      snow,
      'E 58,82,32,11,-4',
      { markings: [[red, 'B 74,66! 86,68! 90,80! 72,82! + B 30,70! 40,68! 44,82! 28,82!']] },
    ],
    [fire, 'B 47,99! 55,99! 64,104! 60,105! 59,107! 54,106! 48,106!', { role: 'nearFoot' }],
    [down, 'E 57,85,21,17', { paleMarkings: true, markings: [[snow, 'E 80,88,9,14']] }],
    [down, 'T 42,73,5 32,70,4.2 24,63,1.8'],
    [
      fire,
      'B 76,53! 85,53 92,57 95,64! 89,68 78,69!',
      {
        role: 'head',
        glossy: true,
        markings: [
          [red, 'B 87,50! 89,60 87,72! 99,68! 99,52!'],
          [gold, 'B 82,50! 84,60 83,72! 70,72! 70,50!', 4],
          [red, 'L 94,63 87,64 80,62', 1],
        ],
      },
    ],
    [
      down,
      'B 37,62 42,48 56,41 71,44 79,55 79,68 72,79 57,82 44,79 38,73! 34,72! 37,68!',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        joint: [56, 82, 12],
        markings: [
          [snow, 'B 82,52 73,50 65,55 63,64 68,72 80,73'],
          [pink, 'E 70,66,3,1.8', 3],
          [-1, 'L 45,65! 47,68! 49,65 + L 52,70! 54,73! 56,70 + L 53,59! 55,62! 57,59'],
        ],
      },
    ],
    [
      down,
      'T 59,45,3 61,36,2.3 67,33,.8 + T 55,45,2.8 52,38,2 47,36,.8',
      { role: 'head', joint: [57, 47, 6], blend: true },
    ],
    [down, 'B 41,92! 52,94! 50,101 42,104! 42,101! 35,102! 37,99! 32,97!', { fine: true }],
    [
      snow,
      'T 30,83,6 40,88,6.6 58,90,7 76,87,6.6 86,80,6',
      { glossy: true, markings: [[red, 'B 39,78! 50,78! 47,100! 33,98! + B 66,78! 76,75! 84,96! 69,100!']] },
    ],
    [down, 'B 69,74 76,72 85,75 91,83! 82,84 72,81', { joint: [70, 75, 5] }],
  ],
  face: [[70, 55, '.kkkk. kkkwwk kkkwwk kkkkkk kkkkkk kkkkkk kBkkBk kBbbBk .kkkk.', 'k k']],
};

const headOn: HeadOn = {
  rear: [[down, 'E 12,20,2,1.5']],
  body: [
    [fire, 'E 9,21.7,2,1.3', { role: 'nearFoot' }],
    [fire, 'E 15,21.7,2,1.3', { role: 'farFoot' }],
    [down, 'E 12,18,5,4'],
    [snow, 'E 12,18,8,2.4', { paleMarkings: true, markings: [[red, pair('B 7,14! 9,14! 9,22! 7,22!'), 3]] }],
    [down, pair('T 12,6,.8 10,3.5,.6 + E 12,11,6.2,5.4'), { role: 'head' }],
  ],
  fore: [[snow, pair('E 9.8,12,3,3.4'), { role: 'head', flatTone: 4, shadow: 0 }]],
  face: [[8, 10, 'wk....wk kk.yy.kk ..yyyy.. p.oooo.p ...oo...']],
};

/** A puffin chick that will not go anywhere without its lifebuoy. */
export const pictures: Pictures = creaturePictures('ploufin', {
  front,
  back,
  headOn,
  letters: { B: water[2] },
});
