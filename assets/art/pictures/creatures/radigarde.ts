import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';
import { radish, root } from './radinou';

const { cream, gold, leaf, moss, pink, wood } = RAMPS;

const front: View = {
  neck: [50, 54],
  parts: [
    [root, 'E 66,74,4.4,4 + T 68,74,1.8 75,72,1.1 78,67,.6', { fine: true }],
    [
      leaf,
      'B 46,52! 59,51! 70,55 80,66! 73,65! 72,71! 66,67! 58,70!',
      { far: true, markings: [[moss, 'L 60,55 70,61 77,65', 3]] },
    ],
    [
      root,
      'T 47,74,2.8 43,81,2.2 44,88,2.2 + E 38,89,8.4,2.8',
      { role: 'farFoot', far: true, markings: [[radish, 'B 26,85! 52,85! 52,94! 26,94!']] },
    ],
    [
      root,
      'T 56,75,3 60,82,2.3 59,89,2.3 + E 54,90,9,3',
      {
        role: 'nearFoot',
        markings: [
          [radish, 'B 42,86! 66,86! 66,95! 42,95!'],
          [-1, 'L 48,90 48,92 + L 51,90 51,92'],
        ],
      },
    ],
    [
      radish,
      'B 45,53 56,53 62,63 60,73 51,80 42,74 39,63',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [root, 'B 36,70! 41,67! 44,71! 48,67! 52,71! 56,66! 64,69! 60,84 40,84'],
          [wood, 'T 58,54,1.5 49,62,1.5 39,66,1.5', 1],
          [gold, 'E 49,62,2.2,2.2', 3],
        ],
      },
    ],
    [
      leaf,
      'B 16,36! 10,25 3,18! 11,17 16,26! 15,13 18,2! 22,13 20,26! 24,19 30,17! 25,27 21,36!',
      { markings: [[moss, 'L 18,33 18,8 + L 16,31 10,21', 4]] },
    ],
    [
      cream,
      'T 18.5,33,2.6 19,60,2.6 19,82,3 19,85,3.8 + T 17,88,.8 14,91,.6 + T 19,88,.8 19,92,.6 + T 21,88,.8 24,91,.6',
      {
        markings: [
          [moss, 'B 12,28! 25,28! 25,47! 19,43! 12,48!', 4],
          [moss, 'B 12,47! 19,43! 25,47! 25,53! 19,50! 12,54!', 5],
        ],
      },
    ],
    [
      root,
      'T 41,58,2.4 32,64,2 23,62,2 + E 20,61,4,3.6',
      { markings: [[-1, 'L 17,60 20,60 + L 17,62 20,62']] },
    ],
    [root, 'T 60,57,2.5 68,62,2 62,68,2 + E 61,68,3,2.8', { fine: true }],
    [
      leaf,
      'B 44,30! 37,22 36,11 40,1.5! 47,9 49,20 47,30!',
      { role: 'head', markings: [[moss, 'L 45,28 42,16 40,6 + L 42,18 39,15 + L 43,20 47,15', 4]] },
    ],
    [
      leaf,
      'B 53,29! 54,17 62,7 74,4 84,13! 75,13! 71,19 63,25 56,30!',
      { role: 'head', markings: [[moss, 'L 55,28 60,16 68,9 78,10 + L 59,19 66,19 + L 61,15 61,10', 4]] },
    ],
    [
      radish,
      'B 32,44 35,34 42,27 50,25 59,29 64,38 68,45! 64,46! 66,50! 57,53 46,55 36,52',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        markings: [
          [root, 'B 28,40! 35,36! 39,34! 44,38! 49,33! 54,35! 58,35! 61,41! 70,42! 68,58 30,58'],
          [pink, 'E 57,47,3,1.7', 3],
        ],
      },
    ],
  ],
  face: [
    [48, 37, '.....kkk .kkkkkk. kwwkkk.. kwwkkk.. kkkkkk.. kGkkGk.. kGHHGk.. .kkkk...', 'wk kk'],
    [35, 37, 'kk.... .kkkk. .wwkkk .wwkkk .kkkkk .kGHGk ..kkk.', 'k k'],
    [38, 45, '...PPP.... ....P..... r...r....r .rrrrrrrr. ...rwwr... ...rwwr... ....rr....'],
  ],
};

const back: View = {
  neck: [56, 60],
  parts: [
    [
      leaf,
      'B 90,40! 84,28 77,18! 84,18 90,29! 89,16 92,4! 97,15 95,29! 101,21 108,19! 101,30 96,40!',
      { markings: [[moss, 'L 93,37 92,10 + L 95,34 102,24', 4]] },
    ],
    [
      cream,
      'T 93,37,3 92,68,3 92,94,3.4 92,98,4.4 + T 90,101,.8 87,105,.6 + T 92,101,.8 92,106,.6 + T 94,101,.8 98,105,.6',
      {
        markings: [
          [moss, 'B 85,32! 100,32! 100,53! 93,49! 85,54!', 4],
          [moss, 'B 85,53! 93,49! 100,53! 100,59! 93,56! 85,60!', 5],
        ],
      },
    ],
    [
      root,
      'T 62,86,3.2 67,93,2.6 66,100,2.6 + E 73,101,9.6,3',
      { role: 'farFoot', far: true, markings: [[radish, 'B 58,97! 86,97! 86,106! 58,106!']] },
    ],
    [
      root,
      'T 52,87,3.4 48,95,2.7 49,103,2.7 + E 56,104,10,3.2',
      { role: 'nearFoot', markings: [[radish, 'B 42,100! 70,100! 70,109! 42,109!']] },
    ],
    [root, 'T 66,66,3 77,73,2.4 87,70,2.4 + E 91,69,4.4,4'],
    [
      radish,
      'B 50,59 63,59 70,71 68,84 57,92 46,86 42,72',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [root, 'B 38,83! 46,81! 50,85! 54,80! 59,83! 63,77! 66,80! 72,76! 72,96! 38,96!'],
          [wood, 'T 62,62,1.7 70,74,1.7', 1],
        ],
      },
    ],
    [root, 'E 46,86,5.4,5 + T 44,87,2.2 36,90,1.3 30,87,.6'],
    [
      leaf,
      'B 47,59! 63,59! 61,68 56,75! 53,73! 47,80! 44,76! 35,80! 34,75! 24,75! 34,64',
      {
        markings: [
          [moss, 'L 55,61 44,68 28,74 + L 49,65 53,70 + L 48,65 40,64 + L 43,69 46,76 + L 38,71 37,77', 4],
        ],
      },
    ],
    [
      leaf,
      'B 60,33! 58,22 61,11 68,2! 72,13 70,24 64,33!',
      { role: 'head', far: true, markings: [[moss, 'L 62,31 65,18 68,7', 3]] },
    ],
    [
      radish,
      'B 41,46 46,35 57,29 69,32 76,41 80,49 76,57 64,62 51,61 40,58! 42,55! 37,53!',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        markings: [
          [
            root,
            'B 34,57! 44,56! 48,59! 52,53! 56,55! 59,47! 63,46! 64,39! 69,40! 72,37! 84,42! 80,66 40,66',
          ],
          [pink, 'E 66,54,3,1.7', 3],
        ],
      },
    ],
    [
      leaf,
      'B 54,35! 51,22 42,10 28,7 17,17! 27,17! 32,24 42,30 50,37!',
      { role: 'head', markings: [[moss, 'L 52,35 45,21 35,12 24,13 + L 46,24 38,24 + L 44,20 44,14', 4]] },
    ],
  ],
  face: [
    [66, 43, 'kkk..... ..kkkkk. .kkkkwwk .kkkkwwk .kkkkkkk .kkkkkkk .kGkkkGk .kGHHHGk ..kkkkk.'],
    [78, 48, 'PPP .PP'],
    [72, 54, 'r..... .rrrrr ..rww. ...rr.'],
  ],
};

const headOn: HeadOn = {
  rear: [[leaf, 'B 9,14! 15,14! 16,19! 12,20! 8,19!']],
  body: [
    [radish, 'T 10,19,1 9.5,21.8,1.3', { role: 'nearFoot' }],
    [radish, 'T 14,19,1 14.5,21.8,1.3', { role: 'farFoot' }],
    [radish, 'E 12,16.8,3.4,3.4', { markings: [[root, 'E 12,20,4,2', 3]] }],
    [cream, 'T 3.5,8,.7 3.5,22,.9'],
    [moss, 'T 3.5,11,1 3.5,7,1.2 3.5,3,.6'],
    [leaf, pair('T 10.4,8,.8 9.4,5,1.5 8.6,2.4,.7'), { role: 'head' }],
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
