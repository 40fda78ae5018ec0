import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, Marking, BodyPart, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { gold, snow, stone, volt } = RAMPS;
const storm: Ramp = ['#1c1e3c', '#383f66', '#566388', '#7c8cac', '#a6b6cc', '#d6e0ea'];

/** A fan of flight feathers from one root, each given by its widest point and its tip. */
function feathers(root: string, vanes: readonly string[], far = false): BodyPart[] {
  return vanes.map((vane) => {
    const [middle, tip] = vane.split(' ');
    const markings: Marking[] = [
      [gold, `E ${tip},7.5`, far ? 2 : 3],
      [gold, `E ${tip},3.5`, far ? 3 : 4],
    ];
    return [snow, `T ${root},4 ${middle},5.4 ${tip},2.6`, { far, flatTone: 3, shadow: 0, markings }];
  });
}

const front: View = {
  neck: [31, 37],
  parts: [
    [
      gold,
      'T 45,68,1.5 35,75,1.4 + T 35,75,1.7 43,81,1.1 + T 43,81,1.2 40,85,.8 + T 43,81,1.2 45,86,.8',
      { role: 'farFoot', far: true },
    ],
    [
      gold,
      'T 52,68,1.6 54,80,1.3 52,90,1.2 + E 54,80,2,2 + T 52,89.5,1.3 44,91,.9 + T 52,89.5,1.2 49,92,.9 + T 52,89.5,1.2 57,91,.9',
      { role: 'nearFoot' },
    ],
    [
      storm,
      'B 62,58! 74,63 85,71! 79,71! 83,81! 75,75! 74,84! 68,73 58,68!',
      {
        far: true,
        markings: [
          [volt, 'B 70,77! 76,76! 76,70! 82,66! 92,84! 72,90!', 2],
          [-1, 'L 67,63 78,70 + L 66,67 74,75'],
        ],
      },
    ],
    ...feathers('56,52', [
      '66,55 77,56',
      '72,49 85,47',
      '75,42 89,37',
      '75,34 90,25',
      '72,27 86,14',
      '65,23 77,8',
    ]),
    [
      storm,
      'B 32,55 44,50 58,53 68,61 62,69 56,71! 53,75! 49,71! 38,67',
      { paleMarkings: true, markings: [[snow, 'B 28,54 40,57 45,65 53,70 48,80 30,68']] },
    ],
    [
      storm,
      'B 47,59 50,46 53,30 60,18 71,11! 69,20 67,24! 73,24 73,29 70,33! 75,35 73,40 69,41! 71,46 68,49 65,48! 65,54 60,55! 57,62',
      { joint: [50, 60, 5], markings: [[gold, 'B 63,28! 55,42! 59,42! 54,54! 66,38! 61,38!', 4]] },
    ],
    [
      storm,
      'T 36,54,5 32,45,3.4 34,37,3 32,29,3.8',
      { markings: [[snow, 'T 30,50,2 29,44,2 31,37,1.8 28,31,2']] },
    ],
    [snow, 'E 42,49,5,4.6 24,50,4.6,4.4', { shadow: 1 }],
    [snow, 'E 45,55,5,4 22,55,4,3.4', { shadow: 1 }],
    [snow, 'E 29,54,5.4,5.2 37,54,5,5 33,58,5.4,3.6 40,58,3.6,3'],
    [stone, 'T 31,22,1.2 31,7,1 + E 31,16,3.6,1.1 31,12,2.6,1.1', { role: 'head', shadow: 0, glossy: true }],
    [volt, 'E 31,6,3,3', { role: 'head', glossy: true, shadow: 0 }],
    [
      storm,
      'B 19,28 23,21 31,19 38,22 47,20! 43,26! 48,28! 40,32 33,37 23,35',
      {
        role: 'head',
        joint: [34, 37, 4],
        paleMarkings: true,
        markings: [
          [snow, 'B 17,30! 23,26 31,24 38,25! 34,32 31,40! 19,38!'],
          [gold, 'B 36,22! 48,18! 50,30! 41,28!'],
        ],
      },
    ],
    [
      gold,
      'B 22,27! 12,30 3,35! 14,35 24,33!',
      { role: 'head', shadow: 1, markings: [[gold, 'L 7,34 16,32 23,31', 1]] },
    ],
    [
      volt,
      'B 24,4! 18,10! 22,10! 18,17! 26,8! 23,8! + B 38,4! 44,8! 41,10! 46,15! 37,10! 40,8!',
      { fine: true, flatTone: 4 },
    ],
  ],
  face: [[24, 24, '......kkk ..kkkkkk. kkwkkcww. .kkkkcww. .kCkCcw.. ..kcccw.. ...kkk...', 'kk wk']],
};

const back: View = {
  neck: [78, 40],
  parts: [
    [
      gold,
      'T 64,80,1.7 77,85,1.5 + T 77,85,1.9 69,94,1.2 + T 69,94,1.3 73,98,.8 + T 69,94,1.3 67,100,.8',
      { role: 'farFoot', far: true },
    ],
    [
      gold,
      'T 57,80,1.8 54,93,1.5 57,104,1.3 + E 54,93,2.3,2.3 + T 57,104,1.4 67,103,.9 + T 57,104,1.3 63,106.5,.9 + T 57,104,1.3 51,105.5,.9',
      { role: 'nearFoot' },
    ],
    ...feathers('72,66', ['84,72 93,74', '90,66 102,65', '91,59 105,54'], true),
    [storm, 'B 70,62 82,56 96,53! 92,59! 96,63! 89,66! 90,71! 74,73', { far: true }],
    [
      storm,
      'B 38,75 50,63 66,58 78,64 75,76 64,82 60,83! 57,88! 53,84! 44,83',
      { paleMarkings: true, markings: [[snow, 'B 82,64 74,69 70,77 62,82 78,85']] },
    ],
    [
      storm,
      'B 48,71! 36,73 21,84! 28,84! 22,95! 32,89! 32,100! 39,90! 42,94! 46,85 52,80',
      {
        joint: [50, 74, 7],
        blend: true,
        markings: [
          [volt, 'B 16,82! 26,79! 31,84! 30,88! 36,88! 37,92! 46,91! 34,106! 14,98!', 2],
          [-1, 'L 41,77 30,83 + L 42,81 33,89'],
        ],
      },
    ],
    [snow, 'E 84,53,5.4,5 68,52,5.4,4.8', { shadow: 1 }],
    [storm, 'T 73,60,6 79,49,3.8 76,40,3.4 78,30,4.2', { markings: [[snow, 'T 83,50,2 80,41,1.8 82,33,2']] }],
    [snow, 'E 86,59,4.6,4 62,57,5,4.4', { shadow: 1 }],
    [snow, 'E 70,58,6,5.6 79,59,5.4,5.2 74,63,6,3.8 66,62,4,3.2'],
    ...feathers('48,63', [
      '36,67 24,68',
      '29,61 14,60',
      '25,53 8,49',
      '25,44 6,36',
      '28,36 10,23',
      '35,30 21,14',
    ]),
    [
      storm,
      'B 59,70 55,56 50,39 41,25 28,17! 30,27 33,32! 26,32 26,38 30,42! 24,44 26,50 31,51! 29,57 33,60 37,59! 37,65 43,66! 48,73',
      { joint: [56, 72, 7], markings: [[gold, 'B 38,35! 48,51! 43,51! 50,65! 34,47! 40,47!', 4]] },
    ],
    [
      stone,
      'T 78,23,1.3 78,7,1.1 + E 78,16.5,3.8,1.1 78,12.5,2.8,1.1',
      { role: 'head', shadow: 0, glossy: true },
    ],
    [volt, 'E 78,6,3.2,3.2', { role: 'head', glossy: true, shadow: 0 }],
    [
      gold,
      'B 88,26! 99,27 110,31! 99,33 87,33!',
      { role: 'head', markings: [[gold, 'L 106,31 97,30 89,30', 1]] },
    ],
    [
      storm,
      'B 91,28 87,22 78,19 70,22 60,20! 64,26! 59,30! 68,33 77,38 87,36',
      {
        role: 'head',
        joint: [77, 38, 5],
        paleMarkings: true,
        markings: [
          [snow, 'B 94,29! 87,25 80,24 74,26! 78,33 80,41! 92,38!'],
          [gold, 'B 71,22! 58,17! 56,32! 66,29!'],
        ],
      },
    ],
    [
      volt,
      'B 70,3! 63,10! 67,10! 63,17! 72,8! 68,8! + B 86,4! 93,8! 90,10! 95,16! 85,10! 88,8!',
      { fine: true, flatTone: 4 },
    ],
  ],
  face: [[79, 25, 'kkkk...... .kkkkkkk.. .kwwckkwkk ..wwckkkk. ..wwcCkCk. ...wwccck. ....kkkk..', 'kk kw']],
};

const headOn: HeadOn = {
  rear: [[volt, 'B 10,16! 14,16! 15,20! 12,19! 9,20!']],
  body: [
    [gold, 'T 9.5,18,0.6 9.5,22.6,0.6', { role: 'nearFoot' }],
    [gold, 'T 14.5,18,0.6 14.5,22.6,0.6', { role: 'farFoot' }],
    [
      snow,
      pair('B 9,17! 8,12! 1.2,7! 2,12! 3,15! 5,17!'),
      { flatTone: 3, markings: [[gold, pair('T 1,7,1.2 1.6,12,1.1 3,16,1'), 3]] },
    ],
    [storm, pair('B 10,17! 8,12! 3,9! 5,14!')],
    [storm, 'E 12,15.5,3.6,3.2 + T 12,13,1.2 12,8,1.2'],
    [snow, 'E 9.5,13,2,1.6 12,13.5,2,1.8 14.5,13,2,1.6'],
    [gold, 'T 12,6,.9 12,4,.9', { role: 'head' }],
    [volt, 'E 12,3,1.3,1.1', { role: 'head' }],
    [storm, 'E 12,7.8,3.2,2.6', { role: 'head' }],
  ],
  fore: [[snow, 'E 12,8.4,3,1.7', { role: 'head', flatTone: 3, shadow: 0 }]],
  face: [[10, 7, 'k..k kyyk .yy. .oo.']],
};

/** A storm-grey crane with a lightning rod for a crest and a cloud for a ruff. */
export const pictures: Pictures = creaturePictures('voltigrue', { front, back, headOn });
