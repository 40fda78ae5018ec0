import type { Trait } from '../../../../model/content/Trait';
import type { Animation } from './Animation';
import { at, back, burst, drift, orbit, row, stream, swoop, type Path } from './paths';
import type { Swarm } from './Swarms';

interface StatusLook {
  /** When it is given, and each time that it acts. */
  readonly strike: Animation;
  /** Over and over, for as long as it lasts. */
  readonly linger: readonly Swarm[];
}

/** Up from the head, towards the middle of the screen. */
const snoring: Path = ({ age, source, target }) => ({
  x: target.x + Math.sign(source.x - target.x) * (34 + age * 20),
  y: target.y - 24 - age * 30,
});

export const AILMENTS: Readonly<Record<Trait['look'], StatusLook>> = {
  poison: {
    strike: {
      milliseconds: 560,
      reaction: 'sway',
      swarms: [{ picture: 'bubble', path: drift(36, 24, -40, 5), span: [0, 1], count: 14, life: 0.55 }],
    },
    linger: [{ picture: 'bubble', path: drift(30, -6, -44, 3), span: [0, 1], count: 3, life: 0.45 }],
  },
  drainage: {
    strike: {
      milliseconds: 640,
      reaction: 'shiver',
      swarms: [
        { picture: 'leaf', path: orbit(36, 0.8, 30, 8), span: [0, 0.7], count: 6, loops: 2 },
        { picture: 'sap', path: back(stream(26, 14, 22)), span: [0.1, 1], count: 12, life: 0.55 },
      ],
    },
    linger: [{ picture: 'sap', path: orbit(40, 1, 26), span: [0, 0], count: 3, life: 1 }],
  },
  paralysie: {
    strike: {
      milliseconds: 560,
      reaction: 'shiver',
      swarms: [
        { picture: 'spark', path: at(0, 0, 36), span: [0, 1], count: 16, life: 0.3, loops: 2 },
        { picture: 'sparkle', path: burst(46), span: [0.2, 1], count: 6 },
      ],
    },
    linger: [{ picture: 'spark', path: at(0, 0, 34), span: [0, 1], count: 5, life: 0.12, loops: 2 }],
  },
  sommeil: {
    strike: {
      milliseconds: 700,
      reaction: 'sway',
      veil: 0x141c58,
      swarms: [
        { picture: 'moon', path: swoop({ x: 26, y: -36 }, { x: 26, y: -50 }), span: [0, 1] },
        { picture: 'sleep', path: snoring, span: [0, 1], count: 4, life: 0.55 },
      ],
    },
    linger: [{ picture: 'sleep', path: snoring, span: [0, 1], count: 3, life: 0.8 }],
  },
  confusion: {
    strike: {
      milliseconds: 680,
      reaction: 'ripple',
      swarms: [
        { picture: 'star', path: orbit(32, 1.5, -34), span: [0, 1], count: 5, loops: 4 },
        { picture: 'question', path: row(66, -54), span: [0.1, 1], count: 3, life: 0.55 },
      ],
    },
    linger: [{ picture: 'star', path: orbit(24, 1, -42), span: [0, 0], count: 3, life: 1, loops: 6 }],
  },
  boon: {
    strike: {
      milliseconds: 620,
      reaction: 'glow',
      swarms: [
        { picture: 'sparkle', path: orbit(42, 1.2, 34, -40), span: [0, 1], count: 10, life: 0.6, loops: 2 },
        { picture: 'glitter', path: drift(36, 20, -40, 3), span: [0.1, 1], count: 6, life: 0.5 },
      ],
    },
    linger: [{ picture: 'sparkle', path: drift(38, 24, -34, 2), span: [0, 1], count: 4, life: 0.45 }],
  },
  brulure: {
    strike: {
      milliseconds: 600,
      reaction: 'shiver',
      swarms: [
        { picture: 'flame', path: row(76, 24), span: [0, 1], count: 6, life: 0.6, loops: 3 },
        { picture: 'ember', path: drift(34, 14, -42, 4), span: [0.1, 1], count: 8, life: 0.5, loops: 3 },
      ],
    },
    linger: [{ picture: 'ember', path: drift(32, 22, -14, 2), span: [0, 1], count: 3, life: 0.4, loops: 3 }],
  },
};

export const HEALING: Animation = {
  milliseconds: 520,
  reaction: 'glow',
  swarms: [
    { picture: 'plus', path: drift(38, 26, -36), span: [0, 1], count: 8, life: 0.6 },
    { picture: 'sparkle', path: at(0, 0, 38), span: [0, 1], count: 7, life: 0.4 },
  ],
};

export const RECOVERY: Animation = {
  milliseconds: 380,
  swarms: [{ picture: 'glint', path: burst(44), span: [0, 1], count: 7 }],
};

export const GUARD: Animation = {
  milliseconds: 460,
  reaction: 'glow',
  swarms: [{ picture: 'glint', path: orbit(46, 0.5, 4), span: [0, 1], count: 9, life: 0.8 }],
};

export const STAT_RISE: Animation = {
  milliseconds: 560,
  reaction: 'glow',
  swarms: [{ picture: 'arrow-up', path: drift(42, 34, -44), span: [0, 1], count: 14, life: 0.5 }],
};

export const STAT_FALL: Animation = {
  milliseconds: 560,
  reaction: 'shiver',
  swarms: [{ picture: 'arrow-down', path: drift(42, -44, 32), span: [0, 1], count: 14, life: 0.5 }],
};

export const LEVEL_UP: Animation = {
  milliseconds: 620,
  reaction: 'glow',
  swarms: [
    { picture: 'sparkle', path: orbit(48, 1.2, 44, -54), span: [0, 1], count: 14, life: 0.6, loops: 2 },
    { picture: 'star', path: burst(64), span: [0.4, 1], count: 8, loops: 3 },
  ],
};

/** A ball opening or closing. */
export const POOF: readonly Swarm[] = [
  { picture: 'smoke', path: burst(38, -6, 12), span: [0, 1], count: 8 },
  { picture: 'sparkle', path: burst(58, 0, 6), span: [0.1, 1], count: 7 },
];

/** One hit among several. */
export const JAB: readonly Swarm[] = [{ picture: 'impact', path: at(0, 0), span: [0, 0.7] }];

export const CLICK: readonly Swarm[] = [
  { picture: 'star', path: burst(30, 8, 14), span: [0, 1], count: 5, loops: 3 },
];

export const DUST: readonly Swarm[] = [
  { picture: 'dust', path: row(90, 32), span: [0.3, 1], count: 6, life: 0.6 },
];
