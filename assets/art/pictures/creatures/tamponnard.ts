import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { coal, cream, leaf, pink, red, slate, snow, wood } = RAMPS;
const hide: Ramp = ['#40242c', '#8c5858', '#c08878', '#e4b098', '#f8d4b8', '#fff0dc'];
const plate: Ramp = ['#282038', '#544c68', '#7c748c', '#a09cb0', '#c4c0cc', '#ece8ec'];
const ink: Ramp = ['#200c3c', '#3c1870', '#5c28a8', '#8040d4', '#a874ec', '#dcc0fc'];

const front: View = {
  neck: [42, 44],
  parts: [
    [
      ink,
      'E 17,90,11,2.4 31,91,2.4,1.2 + B 10,70! 12,76 10,78.4 8,76 + E 13,83,1.4,1.9',
      { flatTone: 3, fine: true, markings: [[ink, 'L 11,89 16,89', 5]] },
    ],
    [
      plate,
      'T 66,78,5.4 79,84,3.8 88,81,2.4 92,73,.9',
      { markings: [[-1, 'L 75,78 72,87 + L 80,80 80,88 + L 85,80 87,85 + L 88,77 92,79']] },
    ],
    [hide, 'T 42,74,6 35,81,4.4 35,87,3.6 + E 32,88,6.4,2.8', { role: 'farFoot', far: true }],
    [
      plate,
      'B 46,36 60,34 74,43 82,58 80,73 72,82! 50,76',
      {
        glossy: true,
        markings: [
          [
            -2,
            'L 58,48 66,42 70,41 + L 60,55 70,51 76,50 + L 60,62 70,60 82,59 + L 60,68 70,68 81,68 + L 60,74 68,76 74,77',
          ],
          [1, 'L 66,52 74,51 + L 68,61 77,60 + L 68,69 76,69'],
        ],
      },
    ],
    [
      hide,
      'B 35,46 50,42 61,50 65,64 62,78 49,82 37,77 32,62',
      {
        paleMarkings: true,
        markings: [
          [snow, 'B 30,42! 66,42! 68,70! 48,73 30,70!'],
          [slate, 'B 28,69! 48,72 68,69! 66,86! 30,86!', 2],
          [slate, 'T 53,45,1.1 56,58,1.1 55,71,1.1 + T 35,48,1 34,70,1', 2],
          [ink, 'B 40,46! 45,46! 44,50! 46,63! 41,68! 38,62! 41,50!', 3],
          [ink, 'E 50,64,2,1.6 52,68,1,1', 3],
        ],
      },
    ],
    [
      hide,
      'T 57,76,6.4 60,83,4.6 60,88,3.8 + E 57,89.4,7.4,2.9',
      {
        role: 'nearFoot',
        joint: [56, 73, 6],
        markings: [
          [slate, 'B 46,66! 68,66! 68,82! 50,84!', 2],
          [hide, 'L 53,89 53,92 + L 56,89 56,92', 1],
        ],
      },
    ],
    [snow, 'T 36,52,4.6 26,57,4', { markings: [[coal, 'T 29,50,1.2 32,61,1.2']] }],
    [wood, 'E 22,57,4.4,5 + T 21,57,2.6 15,57,2.6', { glossy: true }],
    [wood, 'B 10,46! 17,47! 17,67! 10,68!', { flatTone: 3, markings: [[1, 'L 11,47 16,48']] }],
    [
      ink,
      'B 4,48! 11,46! 11,68! 10,71 8,68! 4,66!',
      { flatTone: 3, shadow: 0, markings: [[ink, 'L 6,52 9,62 + L 9,52 6,62', 5]] },
    ],
    [
      snow,
      'T 58,51,5 70,47,4.4 74,37,4',
      { joint: [56, 52, 5], markings: [[coal, 'T 63,43,1.2 66,55,1.2']] },
    ],
    [wood, 'E 75,31,5.4,4.8 + T 75,30,2.8 77,21,2.8', { glossy: true }],
    [
      wood,
      'B 65,13! 90,17! 89,24! 64,20!',
      {
        flatTone: 3,
        markings: [
          [-1, 'B 84,14! 92,14! 92,26! 83,26!'],
          [cream, 'B 72,17! 81,18.4! 80.6,21! 71.6,19.6!', 4],
        ],
      },
    ],
    [
      ink,
      'B 66,9! 90,13! 90,17! 88,22 86,17! 70,14.6! 68,18 66,14!',
      { flatTone: 3, shadow: 0, markings: [[ink, 'L 68,10 80,12', 5]] },
    ],
    [hide, 'B 31,24 26,14 27,5! 34,11 37,21', { role: 'head', far: true }],
    [
      hide,
      'B 43,22 46,11 54,4! 56,14 51,25',
      { role: 'head', markings: [[pink, 'B 47,21 49,13 53,9! 52,18', 2]] },
    ],
    [
      hide,
      'B 9,37 18,33 27,24 38,19 49,23 53,33 48,43 36,45 24,42 11,42',
      {
        role: 'head',
        markings: [
          [plate, 'B 14,33! 26,22 38,16 52,21! 54,28! 40,26 28,31 18,36!'],
          [red, 'B 25,40! 34,38 41,41! 38,43 31,42', 0],
          [snow, 'B 31,39! 36,39! 36,41! 31,41!', 4],
          [pink, 'E 9,39,4,4.4', 2],
        ],
      },
    ],
    [
      leaf,
      'B 51,23! 52,26! 38,25! 27,29! 13,27! 27,20! 38,21!',
      {
        role: 'head',
        flatTone: 3,
        shadow: 1,
        markings: [
          [leaf, 'B 17,26! 27,21! 33,22! 25,27!', 5],
          [coal, 'B 37,19! 54,21! 54,28! 38,27!', 2],
        ],
      },
    ],
  ],
  face: [
    [
      31,
      27,
      '........kkk .....kkkkk. .kkkkkkk... kwkkwwwwk.. kwkkwwwwk.. kwkkwwwk... .kwwwwk.... ..kkkk.....',
      'kk kw',
    ],
  ],
};

const back: View = {
  neck: [68, 48],
  parts: [
    [ink, 'E 96,101,11,2.6 + B 104,78! 106,84 104,86.4 102,84 + E 101,92,1.5,2', { flatTone: 3, fine: true }],
    [
      hide,
      'T 68,86,6.6 75,93,5 75,99,4 + E 79,100,7,3',
      { role: 'farFoot', far: true, markings: [[slate, 'B 58,78! 84,78! 84,93! 62,97!', 3]] },
    ],
    [snow, 'T 72,59,5.4 86,63,4.4', { markings: [[coal, 'T 81,56,1.3 78,68,1.3']] }],
    [wood, 'E 91,63,4.8,5.4 + T 92,63,2.8 99,63,2.8', { glossy: true }],
    [ink, 'B 108,53! 102,51! 102,75! 104,78 106,75! 108,73!', { flatTone: 3 }],
    [wood, 'B 104,51! 97,52! 97,74! 104,75!', { flatTone: 3, shadow: 0 }],
    [snow, 'T 44,56,5.4 31,51,4.8 27,41,4.4', { markings: [[coal, 'T 37,46,1.3 33,59,1.3']] }],
    [wood, 'E 26,35,6,5.2 + T 26,34,3 24,24,3', { glossy: true }],
    [
      wood,
      'B 37,15! 9,19! 10,27! 38,23!',
      { flatTone: 3, markings: [[-1, 'B 32,14! 40,14! 40,26! 33,26!']] },
    ],
    [
      ink,
      'B 36,10! 9,14! 9,19! 11,25 13,19! 32,16.4! 34,20 36,16!',
      { flatTone: 3, shadow: 0, markings: [[ink, 'L 12,15 24,13', 5]] },
    ],
    [hide, 'B 74,24 77,13 83,6! 85,16 81,26', { role: 'head', far: true }],
    [
      hide,
      'B 103,39 94,35 84,26 72,21 60,25 55,36 60,47 74,49 88,45 101,44',
      {
        role: 'head',
        markings: [
          [plate, 'B 98,35! 86,24 72,18 56,22 52,42! 64,40 72,31 84,32 94,38!'],
          [hide, 'L 95,43 88,43 82,43 79,45', 0],
          [pink, 'E 103,41,4,4.6', 2],
        ],
      },
    ],
    [leaf, 'B 56,32! 56,35! 72,30 86,32 98,29! 88,23 73,25', { role: 'head', shadow: 1 }],
    [hide, 'B 68,26 64,13 55,5! 53,16 59,29', { role: 'head', markings: [[-1, 'L 63,25 58,14']] }],
    [
      hide,
      'T 50,90,7 49,97,5 49,102,4.2 + E 53,103.4,8,3.1',
      { role: 'nearFoot', markings: [[slate, 'B 38,80! 62,80! 60,98! 38,97!', 2]] },
    ],
    [snow, 'E 68,70,11,19', { markings: [[slate, 'B 56,80! 82,78! 82,92! 56,92!', 2]] }],
    [
      plate,
      'B 60,43 45,45 33,56 29,73 34,88 48,94 64,90 72,76 73,56',
      {
        glossy: true,
        markings: [
          [-2, 'L 34,56 52,60 72,56 + L 30,64 51,68 73,64 + L 29,72 50,76 72,72 + L 31,80 49,84 69,81'],
          [1, 'L 35,58 52,61 64,60 + L 32,66 51,69 63,68 + L 31,74 50,77 61,76'],
          [-1, 'E 46,52,1.4,1.1 53,54,1.4,1.1 60,52,1.4,1.1 53,48,1.4,1.1 66,51,1.4,1.1'],
          [ink, 'E 60,72,2.6,2.2 64,76,1.1,1.1'],
        ],
      },
    ],
    [
      plate,
      'T 42,88,6 28,97,4.4 17,95,2.8 11,85,1',
      { markings: [[-1, 'L 32,89 37,98 + L 27,92 28,101 + L 22,93 19,99 + L 17,91 13,94']] },
    ],
  ],
  face: [
    [
      76,
      33,
      'kkk........ .kkkkk..... ...kkkkkkk. ..kwwwwkkwk ..kwwwwkkwk ...kwwwkkwk ....kwwwwk. .....kkkk..',
      'kk wk',
    ],
  ],
};

const headOn: HeadOn = {
  rear: [
    [
      plate,
      'E 12,15.4,6,5.4 + T 12,19,1.4 13,22,.8',
      { markings: [[-1, 'T 6,13.5,.5 18,13.5,.5 + T 6,16.5,.5 18,16.5,.5']] },
    ],
  ],
  body: [
    [hide, 'E 9,21.7,2,1.4', { role: 'nearFoot' }],
    [hide, 'E 15,21.7,2,1.4', { role: 'farFoot' }],
    [
      wood,
      pair('T 7,14,1.2 4,14,1.2 + B 1.6,15! 6.4,15! 6.4,19! 1.6,19!'),
      { markings: [[ink, 'B 0,17! 24,17! 24,20! 0,20!', 3]] },
    ],
    [hide, pair('T 9.5,7,1.3 8,3,1') + ' + E 12,9.4,4.2,3.4', { role: 'head' }],
    [leaf, 'E 12,7,4.8,1.2', { role: 'head' }],
  ],
  fore: [
    [snow, 'E 12,16.6,4,3.8', { markings: [[ink, 'T 12,14,.7 12,18,.9', 3]] }],
    [hide, 'E 12,12,1.7,2.2', { role: 'head', flatTone: 4 }],
  ],
  face: [[9, 9, 'kk..kk wk..kw ...... ...... ..PP..']],
};

/** An armadillo clerk, who refuses everything with two rubber stamps. */
export const pictures: Pictures = creaturePictures('tamponnard', { front, back, headOn });
