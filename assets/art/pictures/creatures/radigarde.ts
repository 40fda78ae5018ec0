import { creaturePictures } from '../../creature/creaturePictures';
import { pair } from '../../creature/headOn';
import type { HeadOn, View } from '../../creature/source';
import type { Pictures } from '../../kit/Canvas';
import { RAMPS } from '../../kit/palette';
import { radish, root } from './radinou';

const { cream, gold, leaf, moss, pink, wood } = RAMPS;

const front: View = {
  neck: [50, 50],
  parts: [
    [root, 'E 64,72,4.4,4 + T 66,72,2 72,70,1.2 74,66,.6 + T 66,73,1.5 72,76,.6', { fine: true }],
    [root, 'T 47,72,4 43,80,2.8 45,88,2.4 + E 40,89,8,2.5', { role: 'farFoot', far: true }],
    [leaf, 'B 44,49! 59,48! 67,58 70,70! 65,67! 63,72! 56,66!', { far: true }],
    [
      radish,
      'B 45,49 56,49 62,60 61,72 52,80 42,74 39,61',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [root, 'B 36,68! 41,65! 44,69! 48,65! 52,69! 56,64! 64,67! 60,84 40,84'],
          [wood, 'T 58,51,1.5 49,60,1.5 39,64,1.5'],
          [gold, 'E 49,60,2.2,2.2', 3],
        ],
      },
    ],
    [
      root,
      'E 57,74,5.4,7,-15 + T 58,78,3.2 62,84,2.4 60,89,2.4 + E 55,90,9,2.6',
      {
        role: 'nearFoot',
        joint: [55, 68, 5],
        blend: true,
        markings: [[-1, 'L 49,90 49,92 + L 52,90 52,92']],
      },
    ],
    [
      leaf,
      'B 19,36! 13,24 5,14! 13,15 19,25! 18,13 21,2! 25,13 23,25! 28,18 33,16! 28,26 24,36!',
      { markings: [[moss, 'L 21,33 21,8 + L 19,31 12,19', 4]] },
    ],
    [
      cream,
      'T 21.5,33,2.8 22,60,2.8 22,82,3.2 22,85,4 + T 20,88,.8 17,91,.6 + T 22,88,.8 22,92,.6 + T 24,88,.8 27,91,.6',
      {
        markings: [
          [moss, 'B 15,28! 28,28! 28,47! 22,43! 15,48!', 4],
          [moss, 'B 15,47! 22,43! 28,47! 28,53! 22,50! 15,54!', 5],
        ],
      },
    ],
    [
      root,
      'T 42,55,2.8 34,61,2.2 26,59,2.2 + E 23,58,4,3.4',
      { joint: [43, 54, 3], markings: [[-1, 'L 20,57 23,57 + L 20,59 23,59']] },
    ],
    [root, 'T 59,53,2.8 68,59,2.2 62,66,2.2 + E 61,66,3,2.8', { fine: true }],
    [
      leaf,
      'B 45,29! 39,21 38,11 43,2! 49,10 50,20 48,29!',
      { role: 'head', markings: [[moss, 'L 46,28 44,16 43,6 + L 44,18 41,14 + L 45,20 48,15', 4]] },
    ],
    [
      leaf,
      'B 53,29! 54,18 62,8 73,6 81,14! 73,14! 69,19 62,25 56,30!',
      { role: 'head', markings: [[moss, 'L 55,28 60,16 68,10 76,11 + L 59,19 65,19 + L 61,15 61,11', 4]] },
    ],
    [
      root,
      'B 33,42 37,36 41,29 50,26 59,30 62,38 66,44! 61,44! 62,48! 51,51 39,49',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [radish, 'B 34,36! 40,24 58,22 66,34 64,41! 60,38! 57,40! 54,35! 49,34! 44,39! 41,34!'],
          [pink, 'E 56,45,2.6,1.5', 3],
        ],
      },
    ],
  ],
  face: [
    [47, 37, '.....kkk kkkkkkk. kwwkkkw. kwkkkkw. .kGHGkw. ..kkk...', 'wk kk'],
    [37, 37, 'kk.. kkkk wkk. kHk.', 'k k'],
    [37, 43, 'PPP....... .P........ .r.....r.. r.rrrrr... ..rww..... ...rr.....'],
  ],
};

const back: View = {
  neck: [56, 58],
  parts: [
    [
      leaf,
      'B 90,40! 84,28 77,18! 84,18 90,29! 89,16 92,4! 97,15 95,29! 101,21 108,19! 101,30 96,40!',
      { markings: [[moss, 'L 93,37 92,10 + L 95,34 102,24', 4]] },
    ],
    [
      cream,
      'T 93,37,3.2 92,68,3.2 92,94,3.6 92,98,4.4 + T 90,101,.8 87,105,.6 + T 92,101,.8 92,106,.6 + T 94,101,.8 98,105,.6',
      {
        markings: [
          [moss, 'B 85,32! 100,32! 100,53! 93,49! 85,54!', 4],
          [moss, 'B 85,53! 93,49! 100,53! 100,59! 93,56! 85,60!', 5],
        ],
      },
    ],
    [root, 'T 49,84,5 44,93,3 45,101,2.8 + E 49,102,8,2.6', { role: 'farFoot', far: true }],
    [root, 'T 63,63,3.4 76,71,2.7 87,68,2.6 + E 91,67,4.4,3.8'],
    [root, 'T 48,63,3.2 36,70,2.6 44,78,2.6', { far: true }],
    [
      radish,
      'B 50,56 63,56 70,69 68,83 57,91 45,85 42,70',
      {
        glossy: true,
        paleMarkings: true,
        markings: [[root, 'B 38,82! 46,80! 50,84! 54,79! 59,82! 63,76! 66,79! 72,75! 72,96! 38,96!']],
      },
    ],
    [
      root,
      'E 62,87,6.4,8,20 + T 61,91,3.6 58,98,2.8 60,103,2.6 + E 67,104,10,2.8',
      { role: 'nearFoot', joint: [60, 80, 6], blend: true },
    ],
    [root, 'E 47,87,5.4,5 + T 45,88,2.4 38,90,1.4 33,88,.6 + T 45,89,2 40,95,.6'],
    [
      leaf,
      'B 48,56! 63,56! 63,66 59,73! 57,72! 53,80! 49,77! 41,83! 40,77! 36,76! 41,65',
      {
        markings: [
          [moss, 'L 55,58 50,68 42,80 + L 52,65 56,69 + L 52,64 45,65 + L 48,71 52,75 + L 48,71 41,73', 4],
        ],
      },
    ],
    [
      leaf,
      'B 60,33! 58,22 61,11 68,3! 71,13 69,24 64,33!',
      { role: 'head', far: true, markings: [[moss, 'L 62,31 65,18 68,7', 3]] },
    ],
    [
      root,
      'B 43,45 47,34 57,29 68,32 73,40 79,46 76,53 65,58 52,58 42,56! 44,53! 39,51!',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [radish, 'B 36,54! 38,28 60,22 76,37! 70,37! 65,39! 61,39! 60,47! 56,45! 53,53! 49,49! 45,55!'],
          [pink, 'E 66,51,2.8,1.6', 3],
        ],
      },
    ],
    [
      leaf,
      'B 55,35! 52,22 43,11 30,9 21,18! 30,18! 34,24 43,30 51,37!',
      { role: 'head', markings: [[moss, 'L 53,35 46,21 36,13 27,14 + L 47,24 40,24 + L 45,20 45,15', 4]] },
    ],
  ],
  face: [
    [64, 41, 'kkk...... .kkkkkkkk .wwkkwwk. .wwkkkwk. .wwkGHGk. ..wwkkk..'],
    [76, 46, 'PPP .PP'],
    [71, 52, 'r..... .rrrrr ...ww.'],
  ],
};

const headOn: HeadOn = {
  rear: [[leaf, 'B 9,14! 15,14! 16,19! 12,20! 8,19!']],
  body: [
    [root, 'T 10,18,1.2 9.5,21.8,1.3', { role: 'nearFoot' }],
    [root, 'T 14,18,1.2 14.5,21.8,1.3', { role: 'farFoot' }],
    [radish, 'E 12,16.5,3.4,3.4'],
    [cream, 'T 4,8,.9 4,22,1'],
    [leaf, 'T 4,9,1 2.6,4,.8 + T 4,9,1 5.2,4,.8'],
    [leaf, pair('E 9.8,5.4,1.6,3.2,-12'), { role: 'head' }],
    [radish, 'E 12,11,4.4,3.6', { role: 'head' }],
  ],
  fore: [[root, 'E 12,12.6,4,2.2 + T 9,16,.9 5,16,1', { role: 'head', flatTone: 3, shadow: 0 }]],
  face: [[9, 10, 'k....k k....k ..PP..']],
};

/** A lanky radish hare that stands guard with a leek for a lance. */
export const pictures: Pictures = creaturePictures('radigarde', {
  front,
  back,
  headOn,
  letters: { G: moss[2], H: moss[4] },
});
