import type { SCENE_SOUNDS } from '../../../model/content/staging';
import type { PropLook } from '../../../model/content/terrain';
import type { Tone } from '../synth/Tone';
import { blip, puff, run, sound, type Sound } from './Sound';

/** The partials of a church bell, in semitones from its strike note, each with its gain and its length. */
const BELL = [
  [-12, 0.07, 2.6],
  [0, 0.1, 2.2],
  [3, 0.06, 1.6],
  [7, 0.03, 1.1],
  [12, 0.05, 0.9],
  [19, 0.02, 0.5],
] as const;

function rap(at: number): readonly Tone[] {
  return [blip('triangle', 52, 0.07, 0.22, { at, slide: -5, decay: 0.03 }), puff(900, 0.03, 0.11, { at })];
}

function trill(at: number, seconds: number): Tone {
  const vibrato = { semitones: 0.7, hertz: 34 };
  return blip('sine', 98, seconds, 0.09, { at, vibrato, attack: 0.015, decay: undefined, echo: 0.15 });
}

/** What `sound =` plays. */
export const SCRIPT_SOUNDS: Readonly<Record<(typeof SCENE_SOUNDS)[number], Sound>> = {
  bell: sound(
    'scene',
    puff(2800, 0.02, 0.05),
    BELL.map(([above, gain, seconds]) =>
      blip('sine', 69 + above, seconds, gain, { decay: seconds * 0.35, release: 0.3, echo: 0.2 }),
    ),
  ),
  knock: sound('scene', [0, 0.17, 0.34].flatMap(rap)),
  door: sound(
    'scene',
    puff(2200, 0.02, 0.07),
    blip('string', 70, 0.36, 0.04, {
      at: 0.06,
      slide: 6,
      attack: 0.08,
      decay: 1,
      vibrato: { semitones: 1.2, hertz: 38 },
    }),
    blip('triangle', 45, 0.14, 0.2, { at: 0.5, slide: -5 }),
    puff(500, 0.16, 0.08, { at: 0.5, echo: 0.15 }),
  ),
  click: sound(
    'scene',
    puff(3400, 0.015, 0.11),
    puff(1900, 0.025, 0.11, { at: 0.07 }),
    blip('square', 79, 0.02, 0.06, { at: 0.07 }),
  ),
  splash: sound(
    'scene',
    blip('sine', 55, 0.1, 0.16, { slide: 14 }),
    puff(2600, 0.55, 0.11, { at: 0.03, attack: 0.02, slide: -10, release: 0.15 }),
    [76, 83, 79, 86].map((pitch, rank) =>
      blip('sine', pitch, 0.05, 0.05, { at: 0.22 + rank * 0.09, slide: 8 }),
    ),
  ),
  thunder: sound(
    'scene',
    puff(3200, 0.22, 0.13, { slide: -20 }),
    [0.04, 0.4, 0.85, 1.3].map((at, rank) =>
      puff(260 - rank * 40, 1.1, 0.16 - rank * 0.028, {
        at,
        attack: 0.06,
        slide: -7,
        release: 0.4,
        echo: 0.25,
      }),
    ),
  ),
  crash: sound(
    'scene',
    blip('triangle', 43, 0.25, 0.2, { slide: -10 }),
    puff(1400, 0.45, 0.14, { slide: -12, release: 0.12 }),
    [0.16, 0.27, 0.42, 0.53].map((at, rank) => puff(3800 - rank * 550, 0.05, 0.08 - rank * 0.012, { at })),
  ),
  rumble: sound(
    'scene',
    puff(140, 1.5, 0.16, { attack: 0.3, decay: 2, release: 0.5 }),
    blip('triangle', 36, 1.5, 0.12, {
      attack: 0.3,
      decay: 2,
      release: 0.5,
      vibrato: { semitones: 2, hertz: 13 },
    }),
    [0.35, 0.7, 0.9, 1.3].map((at) => puff(650 + at * 200, 0.06, 0.045, { at })),
  ),
  whistle: sound('scene', trill(0, 0.13), trill(0.2, 0.45)),
  horn: sound(
    'scene',
    [45, 52].flatMap((pitch) => run('horn', [pitch, pitch], { every: 0.45, last: 1, gain: 0.11 })),
  ),
  magic: sound(
    'scene',
    run('bell', [76, 80, 83, 86, 88, 92, 95, 100], { every: 0.06, last: 0.5, gain: 0.05 }),
    puff(3000, 0.7, 0.025, { slide: 14, attack: 0.25, release: 0.2 }),
  ),
  coins: sound(
    'scene',
    [96, 91, 100, 98, 93, 101, 96].map((pitch, rank) =>
      blip('bell', pitch, 0.14, 0.06, { at: rank ** 0.8 * 0.09 }),
    ),
  ),
  fanfare: sound(
    'jingle',
    run('horn', [65, 69, 72], { every: 0.13 }),
    run('horn', [77, 74, 79, 81], { at: 0.39, every: 0.26, last: 0.7 }),
    run('square', [69, 70, 72, 72], { at: 0.39, every: 0.26, last: 0.7, gain: 0.06 }),
    run('bass', [53, 46, 48, 53], { at: 0.39, every: 0.26, last: 0.7 }),
  ),
  alarm: sound(
    'scene',
    [81, 76, 81, 76, 81, 76].map((pitch, rank) =>
      blip('square', pitch, 0.19, 0.07, { at: rank * 0.22, decay: 1 }),
    ),
  ),
};

export const LAND_SOUNDS = {
  cut: sound(
    'action',
    puff(5200, 0.07, 0.1, { slide: -12 }),
    [0.07, 0.15, 0.24].map((at, rank) =>
      puff(3400 - rank * 500, 0.1, 0.06 - rank * 0.012, { at, attack: 0.02 }),
    ),
  ),
  split: sound(
    'action',
    rap(0),
    [0.07, 0.16].map((at) => puff(2100 - at * 4000, 0.04, 0.08, { at })),
  ),
  crumble: sound(
    'action',
    blip('triangle', 45, 0.12, 0.17, { slide: -7 }),
    [0, 0.08, 0.17, 0.28].map((at, rank) => puff(1500 - rank * 220, 0.06, 0.1 - rank * 0.018, { at })),
  ),
  shatter: sound(
    'action',
    puff(6000, 0.12, 0.06),
    [103, 96, 100, 93].map((pitch, rank) => blip('bell', pitch, 0.1, 0.05, { at: rank * 0.04 })),
  ),
  hurt: sound('trait', blip('reed', 57, 0.08, 0.08, { slide: -7 }), puff(1300, 0.05, 0.04)),
  nightfall: sound(
    'trait',
    run('harp', [76, 72, 69, 64], { every: 0.22, last: 0.6, gain: 0.08 }),
    [1.1, 1.16, 1.22, 1.6, 1.66, 1.72].map((at) => blip('sine', 106, 0.03, 0.018, { at })),
  ),
  daybreak: sound(
    'trait',
    run('harp', [67, 71, 74, 79], { every: 0.18, last: 0.6, gain: 0.08 }),
    [0.9, 1.02, 1.3].map((at) => blip('sine', 96, 0.07, 0.035, { at, slide: 7 })),
  ),
} as const;

const { cut, split, crumble, shatter } = LAND_SOUNDS;

export const CLEARING_SOUNDS: Readonly<Record<PropLook, Sound>> = {
  ...{ tree: cut, pine: cut, blossom: cut, autumn: cut, palm: cut, bush: cut, pot: cut },
  ...{ rock: crumble, wall: crumble, ledgeDown: crumble, ledgeLeft: crumble, ledgeRight: crumble },
  ...{ fence: split, lamp: split, barrel: split, table: split, shelf: split, counter: split },
  crystal: shatter,
};

export const STORY_SOUNDS = {
  farewell: sound('jingle', run('flute', [79, 76, 77, 72], { every: 0.17, last: 0.4, gain: 0.09 })),
  renamed: sound('action', run('bell', [84, 88, 91], { every: 0.09, gain: 0.06 })),
  forgotten: sound(
    'action',
    blip('flute', 84, 0.3, 0.08, { slide: -14, echo: 0.25 }),
    puff(2400, 0.14, 0.04, { at: 0.28 }),
  ),
  questBegun: sound('jingle', run('horn', [67, 72, 74], { every: 0.13, last: 0.35, gain: 0.1 })),
} as const;
