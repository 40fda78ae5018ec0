import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { ice } from './givrelin';

const { gold, pine, pink, red, snow, wood } = RAMPS;
const fawn: Ramp = ['#3c2438', '#84586c', '#c0908c', '#e8c0a8', '#fce0c4', '#fff8ec'];
const glass: Ramp = ['#1a2456', '#34409c', '#4c6cd0', '#74a4ec', '#b4e4fc', '#ffffff'];
const rime: Ramp = ['#2c3870', '#6c88c8', '#a4c4ec', '#d4ecfc', '#f4fcff', '#ffffff'];

const front: View = {
  neck: [60, 44],
  parts: [
    [
      fawn,
      'B 72,72! 50,78 30,74 22,62 21,50 27,42 31,35! 25,35! 26,28! 17,31 12,30! 11,35! 4,43 5,47! 2,54! 4,57! 2,68! 6,69! 7,80! 12,79! 18,89! 22,87! 32,92! 56,90 76,87',
      {
        markings: [
          [rime, 'B 0,66! 7,60! 9,67! 14,59! 18,65! 24,57! 36,34! 20,22! 0,36!'],
          [-1, 'L 10,50 12,42 18,37 + L 15,53 18,45 + L 12,72 17,80 + L 19,73 25,81'],
        ],
      },
    ],
    [
      fawn,
      'B 58,40 76,40 87,54 90,68 93,72! 89,74! 85,86 68,90 56,80',
      { paleMarkings: true, markings: [[snow, 'E 64,66,13,22']] },
    ],
    [wood, 'B 29,80! 59,80! 64,90! 44,93 24,90!', { markings: [[gold, 'T 25,87,1 44,90,1 63,87,1', 3]] }],
    [
      glass,
      'E 44,62,22,22',
      {
        flatTone: 4,
        markings: [
          [glass, 'E 44,62,20.6,20.6', 1],
          [glass, 'E 44,67,19.6,15', 2],
          [glass, 'E 44,72,16,9', 3],
          [snow, 'B 25,73! 33,71 46,73 56,70 63,71! 56,81 44,83 32,80', 4],
          [snow, 'B 30,78! 44,80 60,76! 54,82 44,84 34,82', 2],
          [pine, 'B 55,57! 59,64! 57,64! 61,72! 49,72! 53,64! 51,64!', 4],
          [wood, 'B 32,65! 40,58! 48,65! 48,74! 32,74!', 3],
          [red, 'B 44,55! 47,55! 47,62! 44,60!', 3],
          [snow, 'B 28,66! 40,55! 52,66! 49,68! 40,60! 31,68!', 4],
          [gold, 'B 34,67! 38,67! 38,71! 34,71!', 4],
          [wood, 'B 41,68! 45,68! 45,74! 41,74!', 1],
          [snow, 'E 36,53,.9,.9 50,52,.9,.9 42,49,.9,.9 28,62,.9,.9 58,55,.7,.7', 5],
          [glass, 'T 27,56,.7 30,50,1.2 35,46,.8', 5],
        ],
      },
    ],
    [fawn, 'E 79,79,9,9.6', { joint: [82, 70, 7], blend: true }],
    [
      pink,
      'E 73,90,7.4,2.8,-5',
      { role: 'nearFoot', markings: [[pink, 'L 68,89 70,89 + L 68,91 71,91', 1]] },
    ],
    [fawn, 'T 77,54,5.4 70,62,4 64,63,3', { joint: [78, 52, 6], blend: true, fine: true }],
    [
      pink,
      'E 61,63,3.2,3',
      { fine: true, shadow: 1, markings: [[pink, 'L 58,62 60,62 + L 58,64 60,64', 1]] },
    ],
    [pink, 'E 35,41,3.2,2.6,-30', { fine: true, shadow: 1 }],
    [fawn, 'E 48,13,7,7.6,-20', { role: 'head', markings: [[ice, 'E 48,13,4.2,4.8,-20', 3]] }],
    [
      fawn,
      'B 38,35 42,24 50,17 57,15! 58,10! 62,14! 66,11! 66,16! 75,21 80,31 85,36! 81,38! 83,43! 72,47 58,48 45,45 37,41! 39,39!',
      {
        role: 'head',
        markings: [
          [snow, 'B 34,38 44,35 51,31! 58,38 72,39 80,44 60,52 40,48', 4],
          [snow, 'B 44,45! 60,46 78,43! 60,52', 3],
          [pink, 'E 70,40,3.4,1.9 41,38,2,1.5', 3],
        ],
      },
    ],
    [
      fawn,
      'E 78,18,8.4,9,25',
      {
        role: 'head',
        joint: [73, 25, 5],
        markings: [
          [ice, 'E 78,18,5.2,5.8,25', 3],
          [ice, 'E 77,20,3,3.4,25', 2],
        ],
      },
    ],
  ],
  face: [
    [
      59,
      27,
      '..kkkkk.. .kkkkkkkk kkwwkkkkk kkwwkkkkk kkkkkkkkk kkkkkkwkk kkCbbbCkk .kCbbbCk. ..kkkkk..',
      'wk kk',
    ],
    [43, 26, '..kkk.. .kkkkk. kkwwkkk kkwwkkk kkkkkkk kkkkkwk kCbbbCk .kbbbk. ..kkk..', 'k k'],
    [47, 36, '..PPPP.. ...PP... k..k...k .kk.kkk. ..kppk.. ...kk...', 'P'],
    [29, 15, '...b... .b.w.b. ..www.. bww.wwb ..www.. .b.w.b. ...b...'],
    [14, 17, '.w. wbw .w.'],
  ],
};

const back: View = {
  neck: [58, 52],
  parts: [
    [
      wood,
      'B 62,88! 96,88! 101,100! 80,104 57,100!',
      { markings: [[gold, 'T 58,97,1.2 80,100,1.2 100,97,1.2', 3]] },
    ],
    [
      glass,
      'E 81,68,25,25',
      {
        flatTone: 4,
        markings: [
          [glass, 'E 81,68,23.6,23.6', 1],
          [glass, 'E 81,74,22.6,17', 2],
          [glass, 'E 82,79,18,10', 3],
          [snow, 'B 60,81! 72,79 84,81 94,78 102,79! 94,89 81,92 67,88', 4],
          [wood, 'B 78,71! 87,63! 96,71! 96,82! 78,82!', 3],
          [red, 'B 79,60! 82,60! 82,65! 79,68!', 3],
          [snow, 'B 74,72! 87,60! 100,72! 97,74! 87,65! 77,74!', 4],
          [gold, 'B 81,74! 85,74! 85,78! 81,78! + B 89,74! 93,74! 93,78! 89,78!', 4],
          [pine, 'B 71,66! 75,74! 73,74! 77,82! 65,82! 69,74! 67,74!', 4],
          [snow, 'E 93,59,.9,.9 100,66,.9,.9 86,54,.9,.9 75,58,.7,.7', 5],
          [glass, 'T 91,50,.7 97,54,1.2 101,60,.8', 5],
        ],
      },
    ],
    [pink, 'E 63,102,8,3', { role: 'nearFoot' }],
    [
      fawn,
      'B 60,46 42,46 30,60 25,78 30,96 48,102 62,96 65,78',
      { markings: [[rime, 'B 42,56! 45,61! 42,66! 39,61! + B 38,68! 42,74! 38,80! 34,74!', 3]] },
    ],
    [pink, 'E 74,65,3.6,3.4', { fine: true, shadow: 1 }],
    [fawn, 'T 55,58,6.4 63,65,4.6 70,65,3.4', { joint: [53, 57, 8], blend: true, fine: true }],
    [
      fawn,
      'B 44,88! 33,87 26,77 24,64 29,54 33,46! 27,46! 28,38! 18,41 12,40! 11,46! 4,54 5,59! 2,66! 4,70! 2,82! 7,83! 8,94! 14,93! 20,103! 25,101! 34,106! 46,101',
      {
        joint: [45, 94, 7],
        markings: [
          [rime, 'B 0,80! 8,73! 10,81! 16,72! 20,79! 27,70! 38,44! 20,32! 0,46!'],
          [-1, 'L 10,63 13,54 19,48 + L 16,66 19,57 + L 13,86 19,94 + L 22,86 29,96'],
        ],
      },
    ],
    [fawn, 'E 76,16,8,8.6,20', { role: 'head', far: true }],
    [
      fawn,
      'B 91,39 85,33 80,24 70,19! 69,13! 65,17! 60,14! 60,19! 49,24 42,35 37,41! 42,43! 40,49! 52,53 68,54 82,49',
      {
        role: 'head',
        markings: [
          [snow, 'B 95,40 84,39 76,43 66,45 62,56 84,54', 4],
          [pink, 'E 69,44,3.6,2', 3],
          [pink, 'E 90,39,2.4,2', 2],
          [fawn, 'L 86,44 82,46 79,44', 0],
        ],
      },
    ],
    [
      fawn,
      'E 47,21,9.6,10,-25',
      {
        role: 'head',
        joint: [53, 29, 6],
        markings: [[rime, 'B 34,22! 41,17! 43,20! 46,15! 50,18! 54,10! 38,8!']],
      },
    ],
  ],
  face: [
    [72, 31, '..kkkk.. .kkkkkk. kkkkwwkk kkkkwwkk kkkkkkkk kkwkkkkk kkCbbbCk .kCbbCk. ..kkkk..'],
    [97, 27, '...b... .b.w.b. ..www.. bww.wwb ..www.. .b.w.b. ...b...'],
  ],
};

const headOn: HeadOn = {
  rear: [[fawn, 'E 12,16,5.4,5.6 + T 12,20,2 5,19,2.2 3.6,13,2', { markings: [[rime, 'E 3,13,3.4,3.4']] }]],
  body: [
    [pink, 'E 7.6,22,1.8,1', { role: 'nearFoot' }],
    [pink, 'E 16.4,22,1.8,1', { role: 'farFoot' }],
    [fawn, pair('E 7,4.8,2.5,2.5'), { role: 'head' }],
    [fawn, 'E 12,8.6,5.6,3.9', { role: 'head' }],
  ],
  fore: [
    [wood, 'B 9,20! 15,20! 15.5,23! 8.5,23!'],
    [
      glass,
      'E 12,16.6,5.4,4.8',
      {
        flatTone: 2,
        markings: [
          [snow, 'E 12,21,6,2', 4],
          [wood, 'B 10,16! 14,16! 14,19! 10,19!', 3],
          [snow, 'B 9,17! 12,14! 15,17! 12,15.6!', 4],
        ],
      },
    ],
  ],
  face: [
    [
      6,
      4,
      'bb........bb .b........b. ............ ...k....k... ...k....k... ..pwwPPwwp.. ....wwww.... ............ ............ ............ ............ pp........pp',
    ],
  ],
};

/** A dormouse with a frosted tail, curled round a snow globe with a chalet in it. */
export const pictures: Pictures = creaturePictures('neigeloir', { front, back, headOn });
