import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { BodyPart, HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { blue, pink, red, snow } = RAMPS;
export const ice: Ramp = ['#1d3a6e', '#3c84c0', '#68b8e4', '#9ce0f4', '#d0f8fc', '#ffffff'];

/** A flake of frost with six barbed arms. */
function flake(x: number, y: number, radius: number): BodyPart {
  const arms = Array.from({ length: 6 }, (_, arm) => {
    const at = (turn: number, reach: number): string =>
      `${x + Math.sin((arm * Math.PI) / 3 + turn) * reach * radius},${y - Math.cos((arm * Math.PI) / 3 + turn) * reach * radius}`;
    return `T ${x},${y},.8 ${at(0, 0.6)},.8 + B ${at(0, 0.4)}! ${at(0.3, 0.75)}! ${at(0, 1.1)}! ${at(-0.3, 0.75)}!`;
  });
  return [ice, arms.join(' + '), { flatTone: 4, fine: true, markings: [[ice, `E ${x},${y},2,2`, 5]] }];
}

const front: View = {
  neck: [32, 46],
  parts: [
    flake(62, 14, 10),
    [
      snow,
      'T 70,75,4.6 83,70,4.2 88,57,4.4 85,45,5.4 + B 79,46 76,37 77,29 73,22! 83,26 90,35 91,45',
      {
        markings: [
          [blue, 'B 74,43! 80,40! 82,44! 85,39! 88,43! 94,38! 92,18! 68,18!', 1],
          [ice, 'B 70,20! 84,22! 85,30! 81,28! 80,32! 74,30!', 3],
        ],
      },
    ],
    [
      snow,
      'T 56,72,5 50,80,3.6 48,87,2.8 + E 44,88.6,6,2.6',
      { role: 'farFoot', far: true, markings: [[ice, 'E 40,88,4,4']] },
    ],
    [snow, 'T 29,53,3.4 20,57,2.6 15,53,2.6', { far: true, markings: [[ice, 'E 13.6,52,3.4,3.6']] }],
    [
      snow,
      'T 33,42,6.6 32,54,7.6 35,67,7.4 45,73,7 55,68,7.4 66,70,8.4',
      { markings: [[ice, 'B 52,62! 54,65! 52,68! 50,65! + B 59,61! 61,64! 59,67! 57,64!', 2]] },
    ],
    [
      snow,
      'E 68,75,8.6,10,-15 + T 71,80,4.6 73,88,3 + E 68,89.4,7,2.8',
      {
        role: 'nearFoot',
        joint: [66, 66, 8],
        blend: true,
        markings: [
          [ice, 'E 63,90,4.6,4'],
          [ice, 'B 69,69! 71,72! 69,75! 67,72!', 2],
        ],
      },
    ],
    [
      snow,
      'T 36,57,3.8 32,65,3 25,65,2.8',
      { joint: [37, 55, 5], blend: true, markings: [[ice, 'E 23.6,65,3.6,4']] },
    ],
    [
      ice,
      'B 39,44! 47,37 55,37 64,30! 62,37! 69,37! 63,42! 67,46! 58,45! 58,50! 52,45! 49,50! 46,46!',
      { glossy: true, markings: [[-1, 'L 45,42 54,41 61,38']] },
    ],
    [
      ice,
      'B 23,42 33,43 42,39 43,47 41,55! 38,50! 35,58! 32,51! 28,56! 27,50! 23,52!',
      { glossy: true, markings: [[ice, 'L 25,46 33,47 41,44', 5]] },
    ],
    [snow, 'E 20,19,4.4,5,-20', { role: 'head', markings: [[ice, 'E 20,20,2.2,2.8', 2]] }],
    [snow, 'E 41,21,5.4,6,25', { role: 'head', markings: [[ice, 'E 41,22,3,3.6,25', 2]] }],
    [
      snow,
      'B 9,33 15,28 19,21 26,18 28,13! 31,17! 35,15! 35,19 42,25 44,32 48,36! 43,37 44,42! 37,42 27,44 17,41 11,37',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [snow, 'E 24,35,16,8', 4],
          [ice, 'B 25,20! 27,23! 25,27! 23,23!', 2],
          [pink, 'E 37,36,3,1.7', 4],
          [red, 'B 17,37! 23,38 30,35! 27,41 22,41', 1],
          [pink, 'E 25,40.6,2.4,1.4', 3],
        ],
      },
    ],
  ],
  face: [
    [29, 26, '...kkkkkk .kkkkkkk. kwwkkkkw. kwwkkkIw. kkkkkIIw. .kIbbIk.. ..kkkk...', 'wk kI'],
    [17, 27, 'kk... ..kk. .kkkk k....', 'k'],
    [9, 32, 'kkkk kgkk .kk.', 'k'],
    [26, 37, 'ww .w'],
  ],
};

const back: View = {
  neck: [76, 52],
  parts: [
    flake(40, 16, 11),
    [
      snow,
      'T 32,86,5.6 28,96,3.4 + E 31,99,6.4,3',
      { role: 'farFoot', far: true, markings: [[ice, 'E 36,99,4,4']] },
    ],
    [snow, 'T 80,60,3.8 90,64,3 96,59,3', { far: true, markings: [[ice, 'E 97.6,58,3.8,4']] }],
    [
      snow,
      'T 76,47,7.6 77,61,8.6 74,76,8.4 63,83,8 52,78,8.6 40,82,10',
      {
        markings: [
          [
            ice,
            'B 56,71! 58,74! 56,78! 54,74! + B 48,71! 50,74! 48,78! 46,74! + B 71,66! 73,69! 71,73! 69,69!',
            2,
          ],
        ],
      },
    ],
    [
      snow,
      'E 43,87,10,11.4,15 + T 40,93,5.4 38,102,3.4 + E 44,103.4,8,3',
      { role: 'nearFoot', joint: [43, 77, 9], blend: true, markings: [[ice, 'E 50,104,5,4']] },
    ],
    [
      snow,
      'T 34,82,5.4 20,78,5 13,64,5 16,50,6.2 + B 23,52 26,42 25,33 29,25! 18,29 10,39 9,51',
      {
        joint: [35, 83, 7],
        markings: [
          [blue, 'B 28,49! 22,45! 19,50! 16,44! 12,49! 6,43! 8,20! 34,20!', 1],
          [ice, 'B 32,22! 17,25! 16,34! 20,31! 22,36! 28,34!', 3],
        ],
      },
    ],
    [
      snow,
      'T 78,66,4.2 83,74,3.4 91,73,3.1',
      { joint: [77, 64, 6], blend: true, markings: [[ice, 'E 92.6,73,4,4.4']] },
    ],
    [
      ice,
      'B 87,48 76,49 66,45 65,54 67,63! 70,57! 74,66! 77,58! 82,63! 83,56! 87,58!',
      { glossy: true, markings: [[ice, 'L 85,52 76,53 67,50', 5]] },
    ],
    [
      ice,
      'B 70,50! 60,42 51,42 41,35! 43,42! 35,43! 42,48! 38,53! 48,51! 48,57! 55,51! 58,57! 62,53!',
      { glossy: true, markings: [[-1, 'L 63,48 52,46 44,44']] },
    ],
    [snow, 'E 86,21,4.6,5.6,20', { role: 'head', far: true }],
    [
      snow,
      'B 103,37 96,32 91,24 82,20 79,15! 76,20! 72,18! 71,23 65,29 63,36 59,41! 64,42 63,48! 71,48 83,50 94,46 101,42',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [snow, 'E 88,39,14,8', 4],
          [pink, 'E 80,42,3,1.8', 4],
          [red, 'B 97,42! 92,43 86,40! 88,46 93,46', 1],
        ],
      },
    ],
    [
      snow,
      'E 68,25,6,6.6,-25',
      { role: 'head', joint: [70, 31, 4], markings: [[ice, 'E 65,21,5,3.6,-35', 2]] },
    ],
  ],
  face: [
    [83, 30, 'kkkkkk... .kkkkkkk. .wkkkwwkk .wIkkwwkk .wIIkkkkk ..kIbbIk. ...kkkk..', 'kw Ik'],
    [100, 36, 'kkkk kkgk .kk.', 'k'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [
      snow,
      'T 12,20,1.5 18,19,1.4 20,14,1.8 19,9,.8',
      {
        markings: [
          [blue, 'E 20,11,4,4', 1],
          [ice, 'E 19,8.6,2,1.6', 3],
        ],
      },
    ],
  ],
  body: [
    [ice, 'E 9.4,21.8,1.9,1.3', { role: 'nearFoot' }],
    [ice, 'E 14.6,21.8,1.9,1.3', { role: 'farFoot' }],
    [snow, 'T 12,12,2.4 12,18.4,3.4'],
    [ice, 'B 8,12! 16,12! 15,16! 13.4,14.4! 12,17! 10.6,14.4! 9,16! + T 8,13,1 4,12,.7'],
    [
      snow,
      pair('E 8,5.4,1.7,1.8') + ' + E 12,9,4.8,3.6',
      { role: 'head', markings: [[ice, pair('E 8,5.4,.9,1'), 2]] },
    ],
  ],
  fore: [],
  face: [[9, 8, 'k....k I....I ..kk..']],
};

/** A slinky ermine in a scarf of icicles, who paints frost with the tip of its tail. */
export const pictures: Pictures = creaturePictures('givrelin', {
  front,
  back,
  headOn,
  letters: { I: ice[1] },
});
