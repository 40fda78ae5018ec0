import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { BodyPart, HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { coal, cream, pink, red, slate, snow, volt } = RAMPS;
const tawny: Ramp = ['#3a2024', '#74442c', '#a86c3c', '#d09858', '#ecc080', '#fce4b0'];
const jersey: Ramp = ['#5c3420', '#c08418', '#ecb41c', '#ffdc30', '#fff078', '#fffcd0'];

/** A tyre round a bright blur of spokes. */
function wheel(x: number, y: number, across: number, up: number): BodyPart {
  const spokes = [0.2, 0.72, 1.25, 1.77, 2.3, 2.82].map((angle) => {
    const [right, down] = [Math.cos(angle) * (across - 5), Math.sin(angle) * (up - 5)];
    return `L ${x - right},${y - down} ${x + right},${y + down}`;
  });
  return [
    coal,
    `E ${x},${y},${across},${up}`,
    {
      markings: [
        [snow, `E ${x},${y},${across - 3},${up - 3}`, 4],
        [volt, `E ${x},${y},${across - 4.4},${up - 4.4}`, 1],
        [volt, spokes.join(' + '), 4],
      ],
    },
  ];
}

const front: View = {
  neck: [34, 42],
  parts: [
    [
      volt,
      'B 62,90! 72,80! 73,84! 83,73! 83,78! 93,71! 85,85! 82,82! 76,90! 73,87! 70,92!',
      { flatTone: 4, fine: true },
    ],
    [tawny, 'T 58,54,5.4 65,64,3.2 62,71,2.4 + T 64,71,2.4 72,76,2.6', { role: 'farFoot', far: true }],
    wheel(52, 75, 17, 17),
    [red, 'T 52,75,1.7 59,57,1.7 + E 52,75,3,3', { glossy: true }],
    [cream, 'B 66,46 68,40! 71,42 77,39! 76,44 80,47! 75,49 74,53! 68,51'],
    [tawny, 'T 34,46,3.4 24,53,2.8 17,49,2.6', { far: true }],
    [
      slate,
      'E 14.5,47.5,4,3.4 16,44.6,1.5,1.6',
      {
        markings: [
          [cream, 'E 11,47,2.4,4', 3],
          [slate, 'L 11,47 13,47', 0],
        ],
      },
    ],
    [
      jersey,
      'B 30,42 38,36 52,37 64,42 68,51 61,57 48,54 35,52',
      {
        markings: [
          [coal, 'B 62,38! 74,44! 70,62! 53,60! 59,50'],
          [jersey, 'L 53,42 52,47 + L 56,43 55,47', 2],
        ],
      },
    ],
    [
      tawny,
      'T 60,52,6.4 45,61,4.2 + T 45,61,3.6 50,72,2.4 + T 50,74,2.8 43,77,3.2 37,77,3',
      {
        role: 'nearFoot',
        markings: [
          [coal, 'B 48,48! 70,42! 70,62! 54,65!'],
          [cream, 'E 37,77,6,6'],
          [tawny, 'L 34,77 38,76 + L 36,79 39,78', 1],
        ],
      },
    ],
    [
      tawny,
      'T 43,43,4.4 42,51,3.2 33,56,2.8',
      { joint: [43, 41, 4], markings: [[jersey, 'B 34,36! 52,36! 50,49! 36,48!']] },
    ],
    [
      slate,
      'E 30,57,4.6,3.6 31,53.6,1.6,1.6',
      {
        markings: [
          [cream, 'E 26,57,2.6,4', 3],
          [slate, 'L 26,56 28,56 + L 26,58 28,58', 0],
        ],
      },
    ],
    [
      tawny,
      'B 33,20 42,10 56,5 72,3! 64,11 51,17 40,23',
      { role: 'head', far: true, markings: [[cream, 'B 62,0! 76,0! 68,14! 59,14! 62,9! 58,8!']] },
    ],
    [
      tawny,
      'B 37,24 50,18 66,16 77,18 88,15! 81,24 66,28 52,28 40,30',
      {
        role: 'head',
        markings: [
          [pink, 'B 44,26! 56,21 73,21! 60,25.5', 3],
          [cream, 'B 77,12! 92,12! 84,28! 75,28! 78,23! 74,20!'],
        ],
      },
    ],
    [
      tawny,
      'B 10,33 15,28 20,20 31,17 40,22 43,31 47,36! 42,37 43,42! 36,41 27,43 15,41 11,38',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'B 7,33 17,32 24,36 36,35 46,34 42,48 8,44'],
          [red, 'B 17,37! 24,38 31,35! 28,41 22,42', 1],
          [snow, 'B 18,37! 23,38! 23,41! 18,41!', 4],
        ],
      },
    ],
    [
      slate,
      'B 18,24! 20,16 29,12 38,15 42,25! 30,22',
      { role: 'head', markings: [[jersey, 'T 25,22,1.4 28,16,1.4 34,12,1.4']] },
    ],
    [jersey, 'B 27,23! 18,26! 12,25 7,22! 14,20 21,20', { role: 'head', shadow: 1 }],
  ],
  face: [
    [25, 25, '.......kk ..kkkkkk. kkkkwwwk. kwkkcwwk. kwkkcww.. .wwwww...', 'kk kw'],
    [9, 32, 'PPPP .pP. ..P.', 'P'],
  ],
};

const back: View = {
  neck: [76, 46],
  parts: [
    [tawny, 'T 48,60,6 38,73,3.6 42,81,2.6 + T 40,81,2.6 32,86,2.8', { role: 'farFoot', far: true }],
    wheel(53, 86, 17, 20),
    [
      volt,
      'B 45,103! 33,91! 32,96! 20,84! 20,90! 7,82! 17,99! 21,95! 28,104! 32,100! 36,106!',
      { flatTone: 4, fine: true },
    ],
    [red, 'T 53,86,2 47,66,2 + E 53,86,3.2,3.6', { glossy: true }],
    [tawny, 'T 78,48,3.6 90,55,3 97,51,2.8', { far: true }],
    [slate, 'E 100,49.5,4.6,3.8', { markings: [[cream, 'E 104,49,2.6,4', 3]] }],
    [
      jersey,
      'B 80,46 71,38 55,40 41,48 36,60 44,68 60,63 76,58',
      {
        markings: [
          [coal, 'B 42,44! 28,52! 34,74! 56,70! 48,57'],
          [snow, 'B 50,44! 61,41! 65,53! 55,57!', 4],
          [red, 'T 54,47,.8 56,45,.9 + T 56,45,1 59,53,1', 2],
        ],
      },
    ],
    [
      tawny,
      'T 47,62,7.4 64,70,4.8 + T 64,70,4 57,83,2.8 + T 57,85,3 65,87,3.6 72,86,3.4',
      {
        role: 'nearFoot',
        markings: [
          [coal, 'B 61,56! 36,50! 36,72! 54,76!'],
          [cream, 'E 73,86,7,7'],
        ],
      },
    ],
    [cream, 'B 41,56 39,49! 35,51 28,47! 29,53 24,57! 30,59 30,65! 38,62'],
    [
      tawny,
      'T 71,48,5 73,58,3.6 83,63,3',
      { joint: [71, 46, 5], markings: [[jersey, 'B 62,40! 80,40! 80,54! 64,57!']] },
    ],
    [
      slate,
      'E 86,63.5,5,4 85,59.6,1.7,1.7',
      {
        markings: [
          [cream, 'E 90.4,63.5,2.8,4.4', 3],
          [slate, 'L 88,62 90,62 + L 88,64 90,64', 0],
        ],
      },
    ],
    [
      tawny,
      'B 103,35 97,30 92,22 80,18 70,24 66,33 63,39! 68,40 67,45! 75,44 86,46 98,44 102,40',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'B 106,35 96,35 89,39 78,40 78,50 104,48'],
          [red, 'B 98,40! 92,41 86,38! 88,44 94,45', 1],
          [snow, 'B 98,40! 94,41! 94,44! 98,44!', 4],
        ],
      },
    ],
    [jersey, 'B 88,24! 96,27! 102,26 107,23! 99,21 92,21', { role: 'head', shadow: 1 }],
    [
      slate,
      'B 95,26! 92,17 82,12 71,16 66,29! 80,25',
      { role: 'head', markings: [[jersey, 'T 84,12,1.5 76,17,1.5 72,28,1.5']] },
    ],
    [
      tawny,
      'B 75,18 65,8 50,4 32,3! 41,12 55,17 69,22',
      { role: 'head', markings: [[cream, 'B 43,0! 28,0! 36,15! 46,15! 43,10! 47,8!']] },
    ],
    [
      tawny,
      'B 72,26 58,20 41,19 28,21 15,18! 23,28 40,32 56,31 70,33',
      {
        role: 'head',
        joint: [72, 30, 4],
        markings: [
          [-1, 'L 64,28 50,25 36,25'],
          [cream, 'B 28,14! 10,14! 20,32! 30,32! 27,27! 31,23!'],
        ],
      },
    ],
  ],
  face: [
    [85, 28, 'kk....... .kkkkkk.. .kwwwkkkk .kwwckkwk ..wwckkwk ...wwwww.', 'kk wk'],
    [100, 34, 'PPPP .Pp. .P..', 'P'],
  ],
};

const headOn: HeadOn = {
  rear: [[cream, 'E 12,16.5,1.6,1.5']],
  body: [
    [coal, 'E 12,19.6,1.9,3.6', { markings: [[volt, 'T 12,18,.6 12,21,.6', 3]] }],
    [tawny, 'T 9.5,16,1.4 8.6,19.6,1.3', { role: 'nearFoot' }],
    [tawny, 'T 14.5,16,1.4 15.4,19.6,1.3', { role: 'farFoot' }],
    [jersey, 'E 12,14.6,4.4,2.6'],
    [slate, pair('E 6.4,15,1.5,1.5')],
    [
      tawny,
      'T 9.6,7,1.2 9,3.8,1.5 + T 14.4,7,1.2 15.4,3.8,1.4 19,4.6,1.2',
      { role: 'head', markings: [[pink, 'T 9,4,.5 9.4,5,.5', 3]] },
    ],
    [tawny, 'E 12,10,4.2,3.4', { role: 'head' }],
    [slate, 'E 12,7,3.8,1.9', { role: 'head', markings: [[jersey, 'T 12,5,.6 12,8,.6', 3]] }],
  ],
  fore: [[cream, 'E 12,12,2.4,1.4', { role: 'head', flatTone: 4 }]],
  face: [[9, 9, 'k....k k....k ..PP.. ..ww..']],
};

/** A hare in the yellow jersey, who sprints on one crackling wheel. */
export const pictures: Pictures = creaturePictures('lievrelo', { front, back, headOn });
