import type { GroundLook } from '../../../model/content/terrain';
import type { Tone } from '../synth/Tone';
import { blip, puff, run, sound, type Sound } from './Sound';

const SOFT = [puff(1500, 0.06, 0.035)];
const STONE = [puff(2600, 0.025, 0.03), blip('sine', 57, 0.03, 0.05)];
const WOOD = [blip('triangle', 50, 0.05, 0.075, { slide: -3 }), puff(1100, 0.02, 0.02)];
const RUSTLE = [puff(3600, 0.1, 0.05, { attack: 0.02 }), puff(2400, 0.08, 0.04, { at: 0.06 })];

const FOOTFALLS: Readonly<Record<GroundLook, readonly Tone[]>> = {
  grass: SOFT,
  flowers: [...SOFT, puff(4200, 0.05, 0.015, { at: 0.03 })],
  tallGrass: RUSTLE,
  crops: RUSTLE,
  path: [puff(800, 0.045, 0.045), blip('sine', 48, 0.03, 0.03)],
  paving: STONE,
  tiles: STONE,
  sand: [puff(2000, 0.1, 0.032, { attack: 0.025, slide: -7 })],
  water: [blip('sine', 70, 0.06, 0.05, { slide: 9 })],
  bridge: [...WOOD, blip('flute', 62, 0.04, 0.03, { at: 0.02 })],
  floor: WOOD,
  carpet: [puff(380, 0.06, 0.05)],
  cave: STONE.map((tone) => ({ ...tone, echo: 0.35 })),
  rubble: [0, 0.035, 0.08].map((at, rank) => puff(1700 - rank * 300, 0.03, 0.05, { at, echo: 0.2 })),
  ice: [blip('bell', 96, 0.05, 0.02), puff(5000, 0.03, 0.02)],
  void: SOFT,
};
/** Brings the footfalls up to where they are just heard through the music. */
const TREAD = 1.7;
const OTHER_FOOT = 0.88;

export function footstep(ground: GroundLook, isLeftFoot: boolean): Sound {
  return sound(
    'step',
    FOOTFALLS[ground].map((tone) => ({
      ...tone,
      gain: tone.gain * TREAD,
      hertz: tone.hertz * (isLeftFoot ? OTHER_FOOT : 1),
    })),
  );
}

export const WORLD_SOUNDS = {
  spray: sound(
    'action',
    [0, 0.22].map((at) => puff(5600, 0.16, 0.08, { at, attack: 0.02, decay: 0.3 })),
  ),
  bump: sound('step', blip('triangle', 48, 0.1, 0.16, { slide: -6 }), puff(400, 0.05, 0.05)),
  jump: sound('action', blip('flute', 67, 0.13, 0.11, { slide: 12 }), puff(500, 0.07, 0.08, { at: 0.3 })),
  slide: sound('step', puff(4800, 0.14, 0.022, { attack: 0.04, decay: 0.3 })),
  door: sound(
    'action',
    puff(1800, 0.02, 0.06),
    blip('triangle', 52, 0.09, 0.13, { at: 0.07, slide: -4 }),
    puff(600, 0.12, 0.05, { at: 0.07 }),
  ),
  warp: sound(
    'action',
    blip('flute', 64, 0.4, 0.1, { slide: 24, vibrato: { semitones: 2, hertz: 18 }, echo: 0.3 }),
  ),
  spotted: sound('jingle', run('square', [81, 88, 87, 93], { every: 0.06, last: 0.2, gain: 0.11 })),
  encounter: sound(
    'jingle',
    puff(500, 0.5, 0.06, { slide: 36, attack: 0.2, decay: 1 }),
    run('square', [57, 64, 60, 67, 63, 70, 66, 73], { every: 0.055, gain: 0.09 }),
  ),
  item: sound(
    'jingle',
    run('bell', [79, 84, 81, 88], { every: 0.11, gain: 0.08 }),
    run('harp', [60, 64, 65, 67], { every: 0.11, gain: 0.05 }),
  ),
  handOver: sound('action', run('harp', [79, 72], { every: 0.08 })),
  coins: sound(
    'action',
    [96, 91, 100, 98].map((pitch, rank) => blip('bell', pitch, 0.12, 0.06, { at: rank * 0.055 })),
  ),
  journal: sound(
    'action',
    [0, 0.09, 0.15].map((at) => puff(3800, 0.06, 0.035, { at, slide: 5 })),
  ),
  rest: sound(
    'jingle',
    run('bell', [77, 81, 79, 84, 82, 86, 89], { every: 0.15, gain: 0.08 }),
    run('flute', [65, 64, 70, 69], { every: 0.3, last: 0.5, gain: 0.06 }),
  ),
  badge: sound(
    'jingle',
    run('horn', [67, 72, 74, 79, 77, 81], { every: 0.15 }),
    run('horn', [83, 84], { at: 0.9, every: 0.3, last: 0.8 }),
    run('square', [64, 67, 69, 74, 76], { every: 0.3, last: 0.8, gain: 0.06 }),
    run('bass', [48, 52, 53, 43, 48], { every: 0.3, last: 0.8 }),
    run('bell', [84, 88, 91, 96], { at: 1.3, every: 0.08, gain: 0.04 }),
  ),
  defeat: sound(
    'jingle',
    run('flute', [76, 72, 74, 71, 69], { every: 0.26, last: 0.7 }),
    run('bass', [45, 40, 45], { every: 0.52, last: 0.7 }),
  ),
  success: sound(
    'jingle',
    run('square', [72, 77, 81, 79, 82, 84], { every: 0.1, last: 0.45, gain: 0.1 }),
    run('bass', [53, 48, 53], { every: 0.25, last: 0.45 }),
  ),
  stick: sound('action', blip('flute', 81, 0.04, 0.13, { slide: -2 }), puff(2500, 0.015, 0.04)),
  sticksTaken: sound(
    'action',
    [79, 83, 76].map((pitch, rank) => blip('flute', pitch, 0.04, 0.12, { at: rank * 0.05 })),
    puff(1500, 0.2, 0.04, { slide: 12, attack: 0.05 }),
  ),
} as const;

export const MENU_SOUNDS = {
  opened: sound('menu', blip('flute', 76, 0.05, 0.08), blip('flute', 83, 0.07, 0.08, { at: 0.045 })),
  moved: sound('menu', blip('flute', 83, 0.035, 0.07)),
  chosen: sound('menu', blip('square', 81, 0.045, 0.07), blip('square', 88, 0.08, 0.07, { at: 0.045 })),
  refused: sound('menu', blip('reed', 55, 0.07, 0.11), blip('reed', 52, 0.12, 0.11, { at: 0.1 })),
  closed: sound('menu', blip('flute', 79, 0.05, 0.08), blip('flute', 72, 0.07, 0.08, { at: 0.045 })),
  letter: sound('text', blip('flute', 74, 0.025, 0.055)),
  page: sound('menu', blip('flute', 79, 0.045, 0.055, { slide: 2 })),
} as const;
