import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { BodyPart, HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { silk } from './pebroque';
import { tin } from './sardinette';

const { coal, cream, gold, red, snow, stone, water } = RAMPS;
const sheen: Ramp = ['#101c3c', '#183c70', '#1c6498', '#2890b0', '#50c4c0', '#b0f0e0'];

/** One spoon of the tail, from its root to the middle of its bowl. */
function spoon(metal: Ramp, [rootX, rootY]: readonly [number, number], x: number, y: number): BodyPart {
  const degrees = Math.round((Math.atan2(y - rootY, x - rootX) * 180) / Math.PI);
  return [
    metal,
    `T ${rootX},${rootY},1.8 ${x},${y},1 + E ${x},${y},7.6,4.8,${degrees}`,
    {
      flatTone: 4,
      markings: [
        [metal, `E ${x},${y},6,3.3,${degrees}`, 2],
        [metal, `E ${x + 1},${y + 1},4.4,2.2,${degrees}`, 3],
        [metal, `E ${x + 2},${y + 1},1.2,1.2`, 5],
      ],
    },
  ];
}

const front: View = {
  neck: [38, 42],
  parts: [
    spoon(tin, [58, 68], 63, 24),
    spoon(tin, [58, 68], 76, 30),
    spoon(gold, [58, 68], 85, 42),
    spoon(tin, [58, 68], 86, 57),
    spoon(tin, [58, 68], 85, 71),
    [
      stone,
      'T 41,72,1.6 36,81,1.3 31,88,1.3 + T 31,89,1.3 23,86,1 + T 31,89,1.3 24,91,1 + T 31,89,1.2 35,91,1',
      { far: true, role: 'farFoot' },
    ],
    [
      stone,
      'T 50,73,1.8 53,82,1.4 51,90,1.4 + T 51,91,1.3 42,91,1.1 + T 51,91,1.2 57,91,1',
      { far: true, role: 'nearFoot' },
    ],
    [gold, 'T 10,50,.6 10,62,.6 + E 10,62,1.8,1.8', { flatTone: 3, fine: true }],
    [
      gold,
      'E 10,70,7,7',
      {
        glossy: true,
        markings: [
          [cream, 'E 10,70,4.8,4.8', 5],
          [coal, 'L 9,66 9,70! 12,71', 0],
        ],
      },
    ],
    [
      silk,
      'B 34,45 24,49 16,46 10,41! 11,46! 6,46! 9,50! 6,52! 14,55 15,61! 19,59! 22,65! 25,61! 30,65! 34,58',
      { glossy: true, markings: [[sheen, 'B 2,40! 16,42! 18,58! 2,58!']] },
    ],
    [
      silk,
      'B 30,40 46,38 56,50 64,68! 55,75 44,77 32,70 26,55',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 24,55! 30,58! 33,55! 37,59! 42,54! 52,62 54,80! 28,78!'],
          [gold, 'L 30,63 35,67 42,66 45,62', 2],
        ],
      },
    ],
    [
      sheen,
      'B 43,46 52,45 60,54 66,68! 61,67! 62,73! 56,69! 55,73! 46,62',
      {
        glossy: true,
        joint: [46, 45, 4],
        markings: [
          [snow, 'B 40,42! 56,42! 59,53! 54,52! 53,57! 49,54! 44,58!', 4],
          [-1, 'L 55,58 61,67 + L 51,60 56,69'],
        ],
      },
    ],
    [red, 'B 27,40! 37,42 48,38! 48,43! 38,47! 37,53! 32,51! 33,46! 28,45!', { shadow: 1 }],
    [
      silk,
      'B 22,29 25,19 34,14 42,13 50,8! 48,15! 55,14! 50,21! 51,31 46,40 36,43 26,39',
      { role: 'head', glossy: true, markings: [[sheen, 'B 38,10! 58,4! 58,18! 48,22! 45,17!']] },
    ],
    [stone, 'B 27,33! 13,36! 20,39 29,38!', { role: 'head', far: true }],
    [
      stone,
      'B 26,25! 15,26 6,33! 18,33 31,35!',
      { role: 'head', glossy: true, shadow: 1, markings: [[stone, 'L 21,28 23,28', 0]] },
    ],
    [
      gold,
      'E 38,27,7,7',
      { role: 'head', flatTone: 3, shadow: 0, markings: [[water, 'E 38,27,5.4,5.4', 5]] },
    ],
  ],
  face: [
    [34, 23, '......kk ..kkkkk. kkkkkk.. kwkkkk.. kkkkkk.. koyyok.. .kkkk...', 'k k'],
    [44, 32, 'y... .y.. .y.. ..y. ..y. ..y. ..y. .y..'],
  ],
};

const back: View = {
  neck: [72, 46],
  parts: [
    [
      stone,
      'T 68,82,1.8 75,92,1.5 80,100,1.5 + T 80,101,1.4 89,98,1.1 + T 80,101,1.4 88,103,1.1',
      { far: true, role: 'farFoot' },
    ],
    [
      stone,
      'T 59,84,2 56,94,1.6 59,104,1.6 + T 59,105,1.5 69,105,1.2 + T 59,105,1.4 52,105,1.1',
      { far: true, role: 'nearFoot' },
    ],
    [gold, 'T 102,54,.7 102,68,.7 + E 102,68,2,2', { flatTone: 3, fine: true }],
    [
      gold,
      'E 102,77,7.4,7.6',
      { glossy: true, markings: [[gold, 'L 102,72 107,77 102,82 97,77 102,72', 1]] },
    ],
    [
      silk,
      'B 76,50 87,54 96,50 102,45! 101,50! 107,50! 104,54! 107,57! 98,60 97,67! 92,64! 89,71! 86,66! 76,68',
      { glossy: true, markings: [[sheen, 'B 110,42! 96,46! 94,64! 110,64!']] },
    ],
    [
      silk,
      'B 80,44 62,42 51,56 43,78! 54,86 67,87 79,78 84,60',
      { glossy: true, paleMarkings: true, markings: [[snow, 'B 88,62! 78,63 68,74 60,90! 84,86!']] },
    ],
    [
      sheen,
      'B 75,52 66,50 58,60 50,78! 56,76! 55,83! 62,78! 64,82! 73,70',
      {
        glossy: true,
        joint: [71, 50, 4],
        markings: [
          [snow, 'B 79,47! 62,46! 58,60! 64,58! 65,64! 69,60! 76,65!', 4],
          [-1, 'L 62,66 56,76 + L 67,68 62,78'],
        ],
      },
    ],
    spoon(tin, [47, 78], 43, 31),
    spoon(tin, [47, 78], 28, 36),
    spoon(gold, [47, 78], 16, 48),
    spoon(tin, [47, 78], 12, 64),
    spoon(tin, [47, 78], 13, 80),
    [silk, 'B 54,72 46,70! 46,73! 40,74! 43,78! 40,82! 52,84', { joint: [54, 78, 6] }],
    [
      red,
      'B 59,42! 70,45 83,43! 83,49! 70,51 58,47! + B 61,46! 53,43! 54,49! + B 61,46! 54,53! 59,54!',
      { shadow: 1 },
    ],
    [stone, 'B 85,36! 101,38! 94,42 83,42!', { role: 'head', far: true }],
    [stone, 'B 85,26! 98,27 108,34! 95,35 83,38!', { role: 'head', glossy: true }],
    [
      silk,
      'B 89,31 86,20 76,14 66,13 57,7! 59,15! 51,14! 57,22! 56,33 61,43 72,47 84,42',
      { role: 'head', glossy: true, markings: [[sheen, 'B 70,10! 48,3! 48,19! 59,24! 63,18!']] },
    ],
    [
      gold,
      'E 79,29,6,7',
      { role: 'head', flatTone: 3, shadow: 0, markings: [[water, 'E 79,29,4.6,5.6', 5]] },
    ],
  ],
  face: [
    [76, 25, 'kkkk.... .kkkkkkk .kkkwwk. .kkkwwk. .kkkkkk. .kkkkkk. .koyyok. ..kkkk..'],
    [72, 35, '...y ..y. .y.. .y.. y... y... y... y... .y.. .y..'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [
      tin,
      pair('T 12,18,.6 4,13,.6 + E 3.6,12.6,2.2,1.5,35 + T 12,18,.6 6,8,.6 + E 5.4,7,2.2,1.5,60'),
      { flatTone: 4 },
    ],
  ],
  body: [
    [stone, 'T 10.5,19,.6 10.5,22,.6 9,22.4,.6', { role: 'nearFoot' }],
    [stone, 'T 13.5,19,.6 13.5,22,.6 15,22.4,.6', { role: 'farFoot' }],
    [silk, 'E 12,15.6,4.8,4.4', { markings: [[sheen, pair('E 7.6,16,1.8,3.6')]] }],
    [red, 'E 12,12.4,3.6,1.2', { flatTone: 3 }],
    [silk, 'E 12,8.4,4,3.6 + B 11,6! 13,2.4! 14,6!', { role: 'head', glossy: true }],
  ],
  fore: [[snow, 'E 12,17.4,2.8,2.6', { flatTone: 4 }]],
  face: [[9, 6, '....yy. .w.ywky .k.ywky ..ssyy. ..ss...']],
};

/** A magpie who deals in bric-a-brac, with a monocle, a watch and a tail of spoons. */
export const pictures: Pictures = creaturePictures('brocapie', { front, back, headOn });
