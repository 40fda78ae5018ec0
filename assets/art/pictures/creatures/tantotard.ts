import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';
import { back } from './tantotard/back';
import { front } from './tantotard/front';
import { dusk, hoar, night, sunset } from './tantotard/parts';

const { cream, gold, volt } = RAMPS;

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
