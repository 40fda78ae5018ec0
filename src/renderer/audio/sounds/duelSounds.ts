import type { Trait } from '../../../model/content/Trait';
import { blip, puff, run, sound, type Sound } from './Sound';

const THUD = blip('triangle', 52, 0.14, 0.2, { slide: -14 });
const POP = [blip('sine', 67, 0.07, 0.13, { slide: 17 }), puff(2400, 0.14, 0.06, { slide: -12 })];
/** The evolution's two shapes take turns for this long before the new one stays. */
const CHANGE_SECONDS = 3.2;
const CHANGE_NOTES = 28;

export const DUEL_SOUNDS = {
  attack: sound('action', puff(700, 0.22, 0.14, { slide: 22, attack: 0.09, decay: 0.3 })),
  trick: sound('action', blip('flute', 74, 0.25, 0.08, { slide: 5, vibrato: { semitones: 1.5, hertz: 14 } })),
  weakHit: sound('action', blip('triangle', 50, 0.08, 0.14, { slide: -6 }), puff(600, 0.07, 0.07)),
  hit: sound('action', THUD, puff(1600, 0.15, 0.14, { slide: -14 })),
  strongHit: sound(
    'action',
    THUD,
    puff(3200, 0.1, 0.14, { slide: -10 }),
    { ...THUD, at: 0.08, seconds: 0.25, decay: 0.14 },
    puff(1800, 0.32, 0.15, { at: 0.08, slide: -24, echo: 0.2 }),
  ),
  noEffect: sound('action', blip('sine', 62, 0.09, 0.12, { slide: -2 })),
  miss: sound(
    'action',
    puff(3400, 0.25, 0.1, { slide: -20, attack: 0.05, decay: 0.2 }),
    blip('sine', 84, 0.2, 0.04, { slide: -12 }),
  ),
  heal: sound('action', run('bell', [79, 83, 86, 93], { every: 0.07, gain: 0.07 })),
  recover: sound('action', run('harp', [76, 83, 88], { every: 0.07, gain: 0.09 })),
  rise: sound(
    'action',
    [67, 71, 74, 79].map((pitch, rank) => blip('square', pitch, 0.1, 0.08, { at: rank * 0.09, slide: 5 })),
  ),
  fall: sound(
    'action',
    [79, 75, 72, 67].map((pitch, rank) => blip('square', pitch, 0.1, 0.08, { at: rank * 0.09, slide: -5 })),
  ),
  ability: sound('trait', run('bell', [81, 88], { every: 0.06, last: 0.2, gain: 0.06 })),
  heldItem: sound('trait', run('harp', [72, 79, 84], { every: 0.045, last: 0.15, gain: 0.08 })),
  guard: sound(
    'action',
    blip('bell', 86, 0.3, 0.08, { echo: 0.3 }),
    blip('triangle', 55, 0.07, 0.14),
    puff(5200, 0.04, 0.07),
  ),
  usedUp: sound('action', blip('sine', 79, 0.1, 0.1, { slide: -12 }), puff(1800, 0.2, 0.06, { slide: -14 })),
  weather: sound('action', puff(400, 0.7, 0.1, { slide: 14, attack: 0.3, decay: 0.8, release: 0.3 })),
  useItem: sound('action', POP),
  withdraw: sound('action', blip('flute', 86, 0.28, 0.09, { slide: -19 })),
  faint: sound('action', blip('flute', 67, 0.4, 0.07, { slide: -24, decay: 0.5 }), { ...THUD, at: 0.42 }),
  flee: sound(
    'action',
    [0, 1, 2, 3, 4].map((rank) => puff(1000 + rank * 200, 0.045, 0.1 - rank * 0.017, { at: rank * 0.08 })),
  ),
  throw: sound(
    'action',
    blip('sine', 72, 0.4, 0.07, { slide: 14, attack: 0.05, decay: 0.4 }),
    puff(1200, 0.3, 0.04, { slide: 12, attack: 0.1 }),
  ),
  wobble: sound(
    'action',
    blip('triangle', 60, 0.06, 0.14, { slide: 3 }),
    blip('triangle', 56, 0.07, 0.14, { at: 0.16, slide: -3 }),
  ),
  brokeFree: sound('action', POP, puff(900, 0.25, 0.1, { at: 0.04, slide: 14 })),
  caught: sound(
    'jingle',
    blip('flute', 91, 0.03, 0.12),
    run('bell', [74, 79, 83, 81, 86, 91], { at: 0.18, every: 0.1, gain: 0.07 }),
    run('harp', [55, 62, 67], { at: 0.18, every: 0.25, gain: 0.07 }),
  ),
  experience: sound(
    'action',
    blip('flute', 72, 0.6, 0.06, { slide: 12, decay: 2, vibrato: { semitones: 0.7, hertz: 20 } }),
  ),
  level: sound(
    'jingle',
    run('square', [75, 79, 77, 82, 80, 87], { every: 0.085, last: 0.4, gain: 0.1 }),
    run('horn', [63, 68, 70], { every: 0.21, last: 0.4, gain: 0.07 }),
  ),
  evolution: sound(
    'jingle',
    Array.from({ length: CHANGE_NOTES }, (_, rank) => {
      const at = CHANGE_SECONDS * (rank / CHANGE_NOTES) ** 0.7;
      return blip('bell', 62 + 7 * (rank % 2) + 2 * Math.floor(rank / 4), 0.22, 0.08, { at, echo: 0.3 });
    }),
    run('horn', [74, 79, 83, 86], { at: CHANGE_SECONDS, every: 0.11, last: 0.8 }),
    run('square', [71, 79], { at: CHANGE_SECONDS, every: 0.33, last: 0.8, gain: 0.06 }),
    run('bass', [50, 43], { at: CHANGE_SECONDS, every: 0.33, last: 0.8 }),
  ),
} as const;

export const STATUS_SOUNDS: Readonly<Record<Trait['look'], Sound>> = {
  poison: sound(
    'action',
    [58, 63, 56, 61].map((pitch, rank) => blip('sine', pitch, 0.08, 0.14, { at: rank * 0.09, slide: 9 })),
  ),
  drainage: sound(
    'action',
    [0, 0.16, 0.32].map((at) => blip('flute', 81, 0.14, 0.14, { at, slide: -14, attack: 0.04 })),
  ),
  paralysie: sound(
    'action',
    [0, 0.13, 0.22].map((at) => blip('reed', 69, 0.09, 0.09, { at, vibrato: { semitones: 7, hertz: 55 } })),
  ),
  sommeil: sound('action', run('flute', [79, 76, 72], { every: 0.2, last: 0.3, gain: 0.07 })),
  confusion: sound(
    'action',
    blip('flute', 79, 0.55, 0.09, { slide: -4, vibrato: { semitones: 4, hertz: 7 } }),
  ),
  boon: sound(
    'action',
    run('harp', [72, 76, 79, 84], { every: 0.08, last: 0.3, gain: 0.08 }),
    blip('bell', 91, 0.3, 0.05, { at: 0.3, echo: 0.3 }),
  ),
  brulure: sound(
    'action',
    puff(800, 0.45, 0.09, { attack: 0.06, slide: 7 }),
    [0.05, 0.17, 0.23, 0.36].map((at) => puff(4200, 0.015, 0.07, { at })),
  ),
};
