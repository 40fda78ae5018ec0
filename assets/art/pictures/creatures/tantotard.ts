import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { BodyPart, HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { cream, fur, gold, volt } = RAMPS;
const dusk: Ramp = ['#1c1240', '#38247c', '#5440b0', '#7864d8', '#a494f0', '#dcd4ff'];
const sunset: Ramp = ['#481848', '#8c2c78', '#d04884', '#fc7c78', '#ffb070', '#ffe49c'];
const night: Ramp = ['#100c30', '#181850', '#203080', '#3060b8', '#80d0f0', '#e0faff'];
const hoar: Ramp = ['#3c3068', '#a8a0d0', '#d4d0ec', '#f8f4ff', '#ffffff', '#ffffff'];

/** A clock's dial, worn as a halo. */
function dial(x: number, y: number, radius: number): BodyPart {
  const hours = Array.from({ length: 12 }, (_, hour) => (hour * Math.PI) / 6);
  const at = (angle: number, reach: number): string =>
    `${x + Math.sin(angle) * reach},${y - Math.cos(angle) * reach}`;
  const rays = hours.map(
    (angle) =>
      `B ${at(angle - 0.14, radius - 1)}! ${at(angle, radius + 4)}! ${at(angle + 0.14, radius - 1)}!`,
  );
  const ticks = hours.map((angle) => `T ${at(angle, radius - 3.4)},.7 ${at(angle, radius - 5)},.6`);
  return [
    gold,
    `E ${x},${y},${radius},${radius} + ${rays.join(' + ')}`,
    {
      flatTone: 3,
      fine: true,
      markings: [
        [gold, `E ${x},${y},${radius - 1.4},${radius - 1.4}`, 2],
        [gold, `E ${x},${y},${radius - 2.4},${radius - 2.4}`, 5],
        [gold, ticks.join(' + '), 1],
      ],
    },
  ];
}

/** The hourglass, with its waist at x, y and its sand heaped against its roof. */
function hourglass(x: number, y: number): BodyPart[] {
  const moved = (shape: string): string =>
    shape.replace(
      /(?<= )(-?[\d.]+),(-?[\d.]+)/g,
      (_, across: string, down: string) => `${x + Number(across)},${y + Number(down)}`,
    );
  return [
    [
      night,
      moved(
        'B -12,-21! 12,-21! 13.4,-13 9,-5.4 3,0 9,5.4 13.4,13 12,21! -12,21! -13.4,13 -9,5.4 -3,0 -9,-5.4 -13.4,-13',
      ),
      {
        flatTone: 4,
        markings: [
          [
            night,
            moved(
              'B -11,-21! 11,-21! 12.4,-13 8,-5.8 2,0 8,5.8 12.4,13 11,21! -11,21! -12.4,13 -8,5.8 -2,0 -8,-5.8 -12.4,-13',
            ),
            1,
          ],
          [night, moved('E 0,16,10,8'), 2],
          [night, moved('E 0,19,7,5'), 3],
          [gold, moved('B -11,-21! 11,-21! 12,-13! 6,-11 0,-6! -6,-11 -12,-13! + T 0,-8,.9 0,5,.7'), 4],
          [gold, moved('B 5,-21! 11,-21! 12,-13! 6,-11 0,-6!'), 3],
          [
            gold,
            moved(
              'B 0,5! 2.4,10! 0,8.6! -2.4,10! + E -3.5,13.5,.7,.7 2.5,12.5,.7,.7 -0.5,15.5,.7,.7 5.5,16.5,.7,.7 -6.5,17.5,.7,.7',
            ),
            5,
          ],
          [night, moved('T -10,13,.7 -7,8,.7'), 5],
        ],
      },
    ],
    [
      gold,
      moved('T -16,-21,1.2 -16,21,1.2 + T 16,-21,1.2 16,21,1.2 + E -16,0,2.2,2.8 16,0,2.2,2.8'),
      { flatTone: 3, shadow: 0 },
    ],
    [
      gold,
      moved('T -17,-22,2.6 17,-22,2.6 + T -17,22,2.8 17,22,2.8'),
      { glossy: true, markings: [[volt, moved('E 0,22,2.2,1.6 -10,22,1.3,1.3 10,22,1.3,1.3'), 2]] },
    ],
  ];
}

const front: View = {
  parts: [
    [
      sunset,
      'B 28,46! 9,26! 3,38 2.4,58! 7,53 10,64! 14,57 22,62!',
      {
        flatTone: 2,
        fine: true,
        markings: [
          [sunset, 'B 0,48! 10,47 26,52! 24,68! 0,68!', 3],
          [sunset, 'B 0,54! 10,54 26,58! 24,68! 0,68!', 4],
          [sunset, 'L 9,28 8,45 10,62', 1],
        ],
      },
    ],
    [dusk, 'T 24,42,2.2 9,26,1.8 + T 9,26,1.6 4,38,1.2 2.6,57,.6', { fine: true, shadow: 0 }],
    [
      sunset,
      'B 56,38! 67,6! 81,5 93,11! 88,16 94,27! 88,28 92,42! 85,40 84,52! 76,46',
      {
        flatTone: 5,
        markings: [
          [sunset, 'E 62,16,27,32', 4],
          [sunset, 'E 62,14,22,27', 3],
          [sunset, 'E 62,12,17,22', 2],
          [sunset, 'E 62,10,11,16', 1],
          [sunset, 'L 68,7 83,15 92,26 + L 68,8 81,23 90,40 + L 67,9 76,29 83,50', 1],
          [gold, 'E 78,10,1,1 78,16.5,1,1 75,22,1,1 69,28,1,1 84,22,.8,.8', 5],
        ],
      },
    ],
    [dusk, 'T 58,36,3 62,20,2.2 67,6,2 + T 67,6,1.9 81,5,1.4 92,10.5,.6', { shadow: 0 }],
    dial(35, 26, 20),
    [gold, 'B 7,67! 3.4,73 5,80 12,83 19,80 21,73! 16,77 10,76 7.6,72', { glossy: true }],
    [
      volt,
      'B 14,66! 16.6,70! 14,74! 11.4,70!',
      { flatTone: 3, fine: true, markings: [[volt, 'E 13.4,69,1,1.4', 5]] },
    ],
    [
      gold,
      'B 84,47! 93,48! 89,55! + B 88,56! 94.6,61! 90,65! + B 89,66! 94,73! 87,75! + B 87,76! 90,85! 81,83! + B 21,86! 24,80! 28,85!',
      { flatTone: 3, fine: true },
    ],
    [
      dusk,
      'T 46,35,8 62,34,7 77,42,6.6 85,58,6.2 83,75,6 70,86,5.6 50,87,5 32,88,4 19,87,3 12,81,2',
      {
        glossy: true,
        markings: [
          [night, 'T 76,48,2.4 80,60,2.6 78,73,2.4', 1],
          [volt, 'E 83,47,.8,.8 88,62,.8,.8 84,62,.7,.7 28,89,.7,.7 37,88,.8,.8', 4],
          [
            gold,
            'B 64,29! 66,32! 64,35! 62,32! + B 77,37! 79,40! 77,43! 75,40! + B 86,52! 88,55! 86,58! 84,55! + B 86,67! 88,70! 86,73! 84,70! + B 77,80! 79,83! 77,86! 75,83! + E 32,87,1.2,1.2 23,87,1,1',
            4,
          ],
        ],
      },
    ],
    ...hourglass(58, 63),
    [dusk, 'T 84,68,5.4 79,75,4.4 75,74,3.4', { role: 'nearFoot', joint: [86, 66, 6] }],
    [
      cream,
      'T 73,71,1.1 69,71,.9 67,74,.6 + T 73,74.5,1.1 70,75.5,.9 69,78,.6',
      { flatTone: 4, fine: true, shadow: 0 },
    ],
    [
      dusk,
      'T 48,31,6 58,33,5.4 68,35,4.2 74,39,3.8 + B 54,29! 59,25! 60,28! 66,27! 66,32!',
      {
        joint: [47, 32, 8],
        markings: [
          [gold, 'T 70,30,1.2 66,41,1.2'],
          [gold, 'B 58,30! 60,33! 58,36! 56,33! + E 63,33,.8,.8', 4],
        ],
      },
    ],
    [
      cream,
      'T 72,42,1.2 72,47,1 70,50,.6 + T 75,42,1.2 76,47,1 74,51,.6 + T 77.5,40,1.2 80,44,1 79,49,.6',
      { flatTone: 4, fine: true, shadow: 0 },
    ],
    [
      volt,
      'T 30,22,1.4 24,13,.7 + B 20,7! 27,11! 22,15! + T 39,22,1.4 46,8,.7 + B 49,2! 49,10! 43,7!',
      { role: 'head', flatTone: 3, shadow: 0 },
    ],
    [
      hoar,
      'B 17,42 42,40 42,51 37,60 35,68 38,75 35,81 28,81! 32,77 28,71 25,65 22,69! 20,59 16,61! 17,53 12,52!',
      { markings: [[-1, 'L 23,51 24,58 28,65 + L 30,51 30,61 32,71 + L 37,49 34,58']] },
    ],
    [
      dusk,
      'B 18,31 22,23 29,20 32,17! 35,20 44,22 48,26 56,24! 52,31 56,35! 50,37 52,43! 42,45 26,46 18,41',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'B 16,33 22,26 29,28 36,25 44,29 46,38 39,47 18,46', 4],
          [dusk, 'T 35,33,3.6 40,34.5,3.4 46,39,1.8 + T 23,32,3.2 18,35,2', 1],
          [volt, 'B 30,21! 32.4,24! 30,27.4! 27.6,24!', 3],
        ],
      },
    ],
    [
      cream,
      'B 14,39 19,35.6 27,35 33,39 34,44 26,47 17,45',
      {
        role: 'head',
        flatTone: 4,
        shadow: 1,
        joint: [31, 39, 9],
        markings: [
          [cream, 'B 12,44! 24,45 35,42! 30,50 14,48', 3],
          [fur, 'L 19,43! 21,44! 29,44! 32,41!', 0],
        ],
      },
    ],
    [
      hoar,
      'T 35,28,1.2 42,27,1.6 48,30,1.3 51,37,.6 + T 25,27,1.1 20,27,1.5 16,30,1.3 14,36,.6',
      { role: 'head', flatTone: 4, fine: true, shadow: 1 },
    ],
  ],
  face: [
    [33, 30, '.VVVVVV.. VVVVVVVV. kkkkkkkkk wcckkccw. .wckkcw.. ..cccc...', 'kk cc'],
    [20, 29, '.VVVV. VVVVVV kkkkkk wckkc. .ccc..', 'k c'],
    [16, 37, '.kkkkk. kggkkkk .kkkkk. ..kkk..', 'kk'],
  ],
};

const back: View = {
  parts: [
    dial(82, 28, 22),
    [
      sunset,
      'B 84,56! 102,44! 108,56 109.6,76! 105,71 101,81! 97,73 90,76!',
      {
        flatTone: 2,
        fine: true,
        markings: [
          [sunset, 'B 112,65! 100,64 86,68! 86,86! 112,86!', 3],
          [sunset, 'B 112,72! 100,71 86,73! 86,86! 112,86!', 4],
          [sunset, 'L 102,46 103,62 101,79', 1],
        ],
      },
    ],
    [dusk, 'T 84,54,2.4 102,44,1.9 + T 102,44,1.7 107,56,1.2 109.4,75,.6', { fine: true, shadow: 0 }],
    [
      hoar,
      'B 100,46 78,46 79,58 84,68 85,78 82,86 85,92 92,92! 88,87 92,80 93,72 97,75! 97,65 101,66! 100,58 104,55!',
      { markings: [[-1, 'L 95,55 94,64 91,72 + L 89,56 90,68 87,80']] },
    ],
    ...hourglass(60, 73),
    [gold, 'B 105,82! 109,88 107,96 99,99 92,96 90,89! 95,93 102,92 104.6,87', { glossy: true }],
    [
      volt,
      'B 98,81! 101,85.6! 98,90! 95,85.6!',
      { flatTone: 3, fine: true, markings: [[volt, 'E 97.4,84.6,1,1.4', 5]] },
    ],
    [
      gold,
      'B 24,56! 15,61! 22,66! + B 22,67! 14,73! 22,77! + B 22,78! 16,87! 26,87! + B 26,88! 23,98! 34,96! + B 33,97! 33,106! 44,103!',
      { flatTone: 3, fine: true },
    ],
    [
      dusk,
      'T 76,38,10 60,39,8.4 42,44,7.6 29,60,7.6 30,82,7.6 42,97,7 60,101,5.6 76,102,4.6 90,102,3.4 99,97,2.2',
      {
        glossy: true,
        markings: [
          [
            gold,
            'B 30,62! 32,65! 30,68! 28,65! + B 29,76! 31,79! 29,82! 27,79! + B 39,92! 41,95! 39,98! 37,95! + B 53,97! 55,100! 53,103! 51,100! + B 68,98! 70,101! 68,104! 66,101! + E 82,101,1.2,1.2',
            4,
          ],
        ],
      },
    ],
    [dusk, 'T 32,78,7 40,85,5 45,83,3.8', { role: 'nearFoot', joint: [30, 76, 8] }],
    [
      cream,
      'T 47,80,1.3 52,79,1.1 55,82,.6 + T 48,83.5,1.3 52,84,1.1 54,87,.6',
      { flatTone: 4, fine: true, shadow: 0 },
    ],
    [dusk, 'T 68,43,6 75,50,5 79,56,4', { joint: [64, 42, 8], markings: [[gold, 'T 82,49,1.3 72,56,1.3']] }],
    [
      cream,
      'T 77,60,1.3 76,65,1.1 73,68,.6 + T 80.5,60,1.3 81,65,1.1 78,70,.6',
      { flatTone: 4, fine: true, shadow: 0 },
    ],
    [
      sunset,
      'B 56,44! 41,6! 22,4 4,10! 10,17 2.4,30! 10,31 5,47! 14,45 15,60! 25,51 34,55! 42,46',
      {
        flatTone: 5,
        markings: [
          [sunset, 'E 46,16,36,38', 4],
          [sunset, 'E 46,14,30,32', 3],
          [sunset, 'E 46,12,23,26', 2],
          [sunset, 'E 46,10,15,18', 1],
          [sunset, 'L 40,7 19,15 4,29 + L 40,8 21,25 7,45 + L 41,9 27,32 16,58 + L 42,10 37,32 34,53', 1],
          [gold, 'E 27,9,1,1 26,17,1,1 31,21,1,1 34,29,1,1 43,30,1,1 18,22,.8,.8 21,33,.8,.8', 5],
        ],
      },
    ],
    [dusk, 'T 55,43,4 47,24,2.8 41,6,2.3 + T 41,6,2.2 22,4,1.6 5,9.5,.6', { shadow: 1, joint: [56, 45, 5] }],
    [
      volt,
      'T 87,24,1.5 93,15,.8 + B 97,8! 90,12! 95,17! + T 78,25,1.5 71,10,.8 + B 68,3! 68,12! 74,9!',
      { role: 'head', flatTone: 3, shadow: 0 },
    ],
    [
      dusk,
      'B 98,34 94,26 85,22 82,19! 79,22 71,25 66,30 58,28! 63,35 58,40! 65,42 63,48! 75,49 90,50 103,48 107,41',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'B 110,36 96,28 87,29 82,36 83,45 88,53 110,52', 4],
          [dusk, 'T 93,36,3.6 88,38,3.4 82,43,1.8', 1],
          [fur, 'L 104,46 98,47 93,46 91,44', 0],
          [-1, 'L 75,32 70,35 + L 76,40 71,43'],
        ],
      },
    ],
    [hoar, 'T 95,31,1.2 88,30,1.7 81,33,1.4 77,41,.6', { role: 'head', flatTone: 4, fine: true, shadow: 1 }],
  ],
  face: [
    [88, 33, '..VVVVVV. .VVVVVVVV kkkkkkkkk .wccckkcw ..wcckkw. ...cccc..', 'kk cc'],
    [102, 39, '.kkkkk kggkkk .kkkk. ..kk..', 'k'],
  ],
};

const sideOn: View = {
  parts: [
    [
      sunset,
      'B 13,11! 16,3! 22.4,4! 21,7 22.4,11!',
      {
        flatTone: 2,
        markings: [
          [sunset, 'E 23,10,5,6', 3],
          [sunset, 'E 23,11,2.6,5', 5],
        ],
      },
    ],
    [dusk, 'T 10,9,2.2 17,10,1.9 20.6,15,1.8 19,21,1.5 9,22,1.1 3.4,20.4,.8'],
    [
      night,
      'B 10,13! 18,13! 15,17! 18,21! 10,21! 13,17!',
      { flatTone: 2, markings: [[gold, 'B 10,13! 18,13! 14,17! + T 14,15,.5 14,19,.5', 4]] },
    ],
    [gold, 'T 10,21.4,.8 18,21.4,.8', { flatTone: 3 }],
    [
      gold,
      'E 9,7.4,5,4.8',
      { role: 'head', flatTone: 4, markings: [[volt, 'T 7.6,6,.6 6.4,3.6,.6 + T 10.4,6,.6 11.6,3.6,.6', 1]] },
    ],
    [hoar, 'B 3.6,12! 10,12! 7,19!', { role: 'head', flatTone: 4 }],
    [dusk, 'E 8,9.4,5,3.6', { role: 'head', markings: [[cream, 'E 6,10.4,4,2.8', 4]] }],
  ],
  face: [[3, 9, '...kk. ...ckk kk....']],
};

const headOn: HeadOn = {
  rear: [[dusk, 'T 12,10,2.6 14,15,2.4 12,20,1.6', { markings: [[gold, 'E 13,13,.8,.8 13.6,17,.8,.8', 4]] }]],
  body: [
    [
      sunset,
      pair('B 9,14! 4,4! 1.4,8 1.4,16! 4,14 6,17!'),
      {
        flatTone: 2,
        markings: [
          [sunset, 'B 0,10! 24,10! 24,18! 0,18!', 3],
          [sunset, 'B 0,13! 24,13! 24,18! 0,18!', 5],
        ],
      },
    ],
    [dusk, 'T 16,12,2 19,17,1.8 17,21.4,1.4 7,22,1 4,20,.8'],
    [
      night,
      'B 8,13! 16,13! 13,17! 16,21! 8,21! 11,17!',
      { flatTone: 2, markings: [[gold, 'B 8,13! 16,13! 12,17! + T 12,15,.5 12,19,.5', 4]] },
    ],
    [gold, 'T 8,21.4,.8 16,21.4,.8', { flatTone: 3 }],
    [
      gold,
      'E 12,7.6,5.4,5',
      { role: 'head', flatTone: 4, markings: [[volt, pair('T 10.6,6,.6 9.4,3.6,.6'), 1]] },
    ],
    [dusk, 'E 12,9.4,5,3.6', { role: 'head' }],
  ],
  fore: [
    [hoar, 'B 9,12! 14,12! 9,18!', { role: 'head', flatTone: 4 }],
    [cream, 'E 12,10,4,2.6', { role: 'head', flatTone: 4 }],
  ],
  face: [[8, 9, '.kk..kk. kck..kck ...kk...']],
};

/** The drowsy sloth-dragon of all that is put off, draped round an hourglass whose sand falls upwards. */
export const pictures: Pictures = creaturePictures('tantotard', {
  front,
  back,
  headOn,
  sideOn,
  letters: { V: dusk[4] },
});
