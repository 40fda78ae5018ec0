import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { BodyPart, HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { cream, gold, moss, pink, red, slate, snow } = RAMPS;
const down: Ramp = ['#302448', '#685890', '#9484b8', '#bcb0d8', '#dcd4ec', '#f8f4ff'];
const lavender: Ramp = ['#28144c', '#48248c', '#6c3cc0', '#9060e4', '#b88cf8', '#e0c8ff'];

/** A stalk from the root to the tip, whose last half is a spike of paired florets. */
function sprig([rootX, rootY]: readonly [number, number], tipX: number, tipY: number): BodyPart[] {
  const at = (along: number): string => `${rootX + (tipX - rootX) * along},${rootY + (tipY - rootY) * along}`;
  const tilt = (Math.atan2(tipX - rootX, rootY - tipY) * 180) / Math.PI;
  const whorls = [0.58, 0.69, 0.8, 0.9, 0.98].map(
    (along, rank) => `${at(along)},${4.2 - rank * 0.55},2.2,${tilt}`,
  );
  const florets = [0.6, 0.71, 0.82, 0.92].map((along) => `${at(along)},1.4,1`);
  return [
    [moss, `T ${at(0)},1.2 ${at(0.6)},.9`, { shadow: 0 }],
    [lavender, `E ${whorls.join(' ')}`, { shadow: 1, markings: [[lavender, `E ${florets.join(' ')}`, 5]] }],
  ];
}

const front: View = {
  neck: [34, 46],
  parts: [
    ...sprig([69, 62], 64, 20),
    ...sprig([69, 62], 76, 14),
    ...sprig([69, 62], 87, 22),
    ...sprig([69, 62], 92, 38),
    ...sprig([69, 62], 77, 30),
    [moss, 'B 72,62! 82,55 92,57! 83,61 + B 72,63! 83,63 89,70! 79,68'],
    [gold, 'T 38,78,2.4 31,84,2', { role: 'farFoot', far: true }],
    [pink, 'E 26,85,7.4,3.4,22', { role: 'farFoot', markings: [[cream, 'E 23,81,2.6,2.4', 4]] }],
    [gold, 'T 54,80,2.6 54,88,2.2', { role: 'nearFoot' }],
    [
      pink,
      'B 42,92! 44,87 51,86 58,88 58,92!',
      { role: 'nearFoot', markings: [[cream, 'E 46,87,2.6,2.4', 4]] },
    ],
    [
      down,
      'B 27,42 41,40 47,48 62,50 74,59 75,72 68,79 67,83! 62,81 50,84 33,81 22,72 20,64 18,62! 21,59 20,55! 24,52',
      {
        paleMarkings: true,
        markings: [
          [cream, 'B 16,48 34,50 41,60 43,72 52,86 16,84'],
          [cream, 'L 28,61 30,63 32,61 + L 33,68 35,70 37,68 + L 28,70 30,72', 2],
        ],
      },
    ],
    [gold, 'B 71,57! 65,50 63,56 + B 71,57! 79,58 76,64 + E 71,57,2.2,2.2', { fine: true }],
    [
      lavender,
      'B 48,60 56,57 64,61 69,68! 64,68 66,74! 60,72 59,77! 52,72 47,66',
      { markings: [[1, 'L 51,61 56,60 61,63']] },
    ],
    [
      down,
      'B 22,30 30,22 42,23 47,33 46,42 48,47! 43,46 41,51! 36,48 31,51! 28,47 23,42',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'E 30,36,12,9', 4],
          [pink, 'E 37,41,3,1.6', 3],
        ],
      },
    ],
    [
      gold,
      'B 28,41! 24,47 15,49 9,46! 17,42',
      { role: 'head', far: true, markings: [[red, 'B 27,41! 20,45 12,45! 16,41', 2]] },
    ],
    [
      gold,
      'B 26,32 17,32 10,29 4,33 3,41 6,47! 9,41 17,41 29,42! 28,36',
      {
        role: 'head',
        glossy: true,
        markings: [
          [moss, 'B 0,28! 12,26! 14,34 11,42! 8,50! 0,48!'],
          [gold, 'L 18,35 21,35', 0],
        ],
      },
    ],
    [
      snow,
      'B 23,25! 27,14 36,7 48,6 56,13 58,26! 52,18 47,18 47,30!',
      {
        role: 'head',
        markings: [
          [
            slate,
            'T 25,17,1.7 36,17,1.7 48,23,1.7 + T 32,9,1.6 41,12,1.6 47,18,1.6 + T 47,5,1.6 50,17,1.6 + T 58,15,1.4 52,20,1.4',
          ],
        ],
      },
    ],
    [snow, 'T 22,26,2.4 34,25.5,2.6 47,31,2.4', { role: 'head', shadow: 1 }],
    [gold, 'E 57,29,3.6,3.6', { role: 'head' }],
  ],
  face: [
    [30, 31, '..VVVV.. .VVVVVV. VVVVVVVV kkkkkkkk .wkkkww. .wkkkw.. ..VVV...', 'kk wk'],
    [8, 16, 'ZZZZZZ ZZZZZZ ...ZZ. ..ZZ.. .ZZ... ZZZZZZ ZZZZZZ'],
    [16, 9, 'ZZZZZ ...Z. ..Z.. .Z... ZZZZZ'],
  ],
};

const back: View = {
  neck: [76, 52],
  parts: [
    [gold, 'T 72,90,2.6 80,96,2.2', { role: 'farFoot', far: true }],
    [pink, 'E 86,96,8,3.6,-22', { role: 'farFoot', markings: [[cream, 'E 90,92,2.8,2.6', 4]] }],
    [gold, 'T 55,92,3 55,102,2.4', { role: 'nearFoot' }],
    [
      pink,
      'B 69,106! 67,100 59,99 51,102 51,106!',
      { role: 'nearFoot', markings: [[cream, 'E 65,100,2.8,2.6', 4]] },
    ],
    [
      down,
      'B 84,48 68,45 61,54 44,57 30,68 29,82 37,91 38,96! 44,93 58,97 76,92 87,80 88,63',
      {
        markings: [
          [cream, 'B 92,54 83,58 82,72 78,86 70,98 94,90', 3],
          [-1, 'L 58,61 60,63 62,61 + L 50,66 52,68 54,66 + L 46,86 48,88 50,86'],
        ],
      },
    ],
    [
      lavender,
      'B 79,69 71,65 62,69 55,77! 61,77 58,84! 65,82 66,88! 74,83 80,76',
      { markings: [[1, 'L 75,69 70,68 65,71']] },
    ],
    [moss, 'B 37,75! 24,67 11,70! 23,74 + B 37,76! 24,77 16,86! 29,83'],
    ...sprig([39, 76], 44, 28),
    ...sprig([39, 76], 29, 21),
    ...sprig([39, 76], 15, 30),
    ...sprig([39, 76], 6, 48),
    ...sprig([39, 76], 26, 38),
    [
      gold,
      'B 37,71! 46,64 47,73 + B 37,71! 27,69 30,78 + E 37,71,2.6,2.6 + T 37,72,1 40,81,1.2',
      { fine: true },
    ],
    [gold, 'B 85,45! 90,51 99,53 104,50! 96,46', { role: 'head', far: true }],
    [
      gold,
      'B 86,35 95,35 102,31 108,35 109,44 106,51! 103,45 95,45 84,46!',
      { role: 'head', glossy: true, markings: [[moss, 'B 112,30! 100,28! 98,37 101,46! 104,54! 112,52!']] },
    ],
    [
      down,
      'B 90,33 81,24 68,25 62,36 63,46 60,52! 66,51 68,57! 73,53 79,56! 82,51 89,46',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'E 87,39,9,9'],
          [pink, 'E 81,46,3,1.8', 3],
        ],
      },
    ],
    [
      snow,
      'B 89,28! 85,15 75,7 62,6 53,13 51,27! 57,19 63,19 62,35!',
      {
        role: 'head',
        markings: [
          [
            slate,
            'T 87,19,1.8 75,20,1.8 61,27,1.8 + T 80,10,1.7 70,13,1.7 63,20,1.7 + T 63,5,1.7 60,18,1.7 + T 51,15,1.5 57,21,1.5',
          ],
        ],
      },
    ],
    [snow, 'T 90,29,2.6 77,30,2.8 62,36,2.6', { role: 'head', shadow: 1 }],
    [gold, 'E 52,30,4,4', { role: 'head' }],
  ],
  face: [[80, 36, '..VVVV.. .VVVVVV. VVVVVVVV kkkkkkkk .wwwkkk. ..wwkkk. ...VVV..', 'kk kw']],
};

const headOn: HeadOn = {
  rear: [
    [moss, pair('T 12,18,.7 7,14,.6')],
    [lavender, pair('T 6.6,11,1.4 4.6,6.6,1 + T 4.6,14,1.2 2.4,11.6,.8') + ' + T 12,15,1.5 12,10.5,1'],
  ],
  body: [
    [pink, 'E 9,21.7,2.2,1.4', { role: 'nearFoot' }],
    [pink, 'E 15,21.7,2.2,1.4', { role: 'farFoot' }],
    [down, 'E 12,16.6,6.4,4.6', { markings: [[lavender, pair('E 5.6,17,1.8,2.6')]] }],
    [down, 'E 12,10,4.2,3.6', { role: 'head' }],
    [
      snow,
      'B 7.6,8! 10,3.4 15,2.4 18.6,5! 15.6,5 16.4,8!',
      { role: 'head', markings: [[slate, 'T 8,5.5,.6 16,5.5,.6', 3]] },
    ],
    [gold, 'E 18.6,6,1.2,1.2', { role: 'head' }],
  ],
  fore: [
    [cream, 'E 12,17.6,3.4,3', { flatTone: 4 }],
    [gold, 'E 12,12.4,1.9,2.6', { role: 'head', markings: [[moss, 'E 12,14.6,2,1.4', 3]] }],
  ],
  face: [[8, 10, 'kk....kk']],
};

/** A plump dodo in a nightcap and slippers, with a bouquet of lavender for a tail. */
export const pictures: Pictures = creaturePictures('lavandodo', {
  front,
  back,
  headOn,
  letters: { V: down[2], Z: lavender[2] },
});
