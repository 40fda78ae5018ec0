import type { Animation } from './Animation';
import { at, back, burst, drift, drop, fountain, orbit, row, stream, swoop } from './paths';

/** A blow with no type. */
export const PLAIN_BLOW: Animation = {
  milliseconds: 480,
  gesture: 'lunge',
  swarms: [
    { picture: 'impact', path: at(), span: [0.42, 1] },
    { picture: 'smoke', path: burst(40), span: [0.45, 1], count: 4 },
  ],
};

export const SCRATCH: Animation = {
  milliseconds: 560,
  gesture: 'lunge',
  swarms: [
    { picture: 'claw', path: at(), span: [0.36, 0.95] },
    { picture: 'glint', path: burst(44), span: [0.5, 1], count: 5 },
  ],
};

/** An untyped move that does no harm by itself. */
export const PLAIN_TRICK: Animation = {
  milliseconds: 400,
  gesture: 'hop',
  swarms: [{ picture: 'ring', path: ({ source }) => source, span: [0, 1], count: 3, life: 0.6 }],
};

/** By the id of the built-in type. */
export const ATTACKS: ReadonlyMap<string, Animation> = new Map(
  Object.entries<Animation>({
    normal: {
      milliseconds: 560,
      gesture: 'lunge',
      swarms: [
        { picture: 'ring', path: at(), span: [0.4, 1] },
        { picture: 'impact', path: at(0, 0, 18), span: [0.4, 1], count: 2, life: 0.4 },
        { picture: 'star', path: burst(56, 14), span: [0.42, 1], count: 8, loops: 3 },
      ],
    },
    fire: {
      milliseconds: 680,
      gesture: 'thrust',
      veil: 0x4a0c2c,
      swarms: [
        { picture: 'flame', path: stream(10, 4, 14), span: [0, 0.72], count: 16, life: 0.36, loops: 2 },
        { picture: 'blast', path: at(), span: [0.36, 0.8] },
        { picture: 'flame', path: drift(34, 28, -8), span: [0.45, 1], count: 9, life: 0.3, loops: 2 },
        { picture: 'ember', path: drift(42, 4, -54, 4), span: [0.5, 1], count: 8, life: 0.35, loops: 2 },
      ],
    },
    water: {
      milliseconds: 680,
      gesture: 'thrust',
      veil: 0x14286a,
      swarms: [
        { picture: 'drop', path: stream(38, 2, 7), span: [0, 0.75], count: 44, life: 0.38 },
        { picture: 'splash', path: at(0, 4, 10), span: [0.36, 1], count: 2, life: 0.42 },
        { picture: 'drop', path: fountain(64, 76), span: [0.42, 1], count: 12, life: 0.42 },
      ],
    },
    grass: {
      milliseconds: 700,
      gesture: 'thrust',
      swarms: [
        { picture: 'leaf', path: stream(8, 24, 20), span: [0, 0.66], count: 14, life: 0.4, loops: 2 },
        { picture: 'leaf', path: orbit(42, 1.2, 30, -38), span: [0.4, 1], count: 10, life: 0.42, loops: 2 },
        { picture: 'sparkle', path: at(0, 0, 28), span: [0.42, 0.95], count: 5, life: 0.2 },
      ],
    },
    electric: {
      milliseconds: 700,
      gesture: 'hop',
      reaction: 'shiver',
      veil: 0x140e38,
      swarms: [
        { picture: 'bolt', path: at(0, -132), span: [0.2, 0.85], loops: 2 },
        { picture: 'bolt', path: at(-26, -20), span: [0.32, 0.7], loops: 2, mirrored: true },
        { picture: 'bolt', path: at(28, -16), span: [0.45, 0.9], loops: 2 },
        { picture: 'bolt', path: at(0, -42), span: [0.2, 0.85], loops: 2 },
        { picture: 'impact', path: at(0, 4), span: [0.25, 0.7] },
        { picture: 'spark', path: burst(54), span: [0.3, 1], count: 14, life: 0.4, loops: 2 },
      ],
    },
    ice: {
      milliseconds: 720,
      gesture: 'thrust',
      veil: 0x2a5ab4,
      swarms: [
        { picture: 'snowflake', path: stream(0, 12, 26), span: [0, 0.62], count: 18, life: 0.34, loops: 2 },
        { picture: 'crystals', path: at(0, 4), span: [0.34, 0.92] },
        { picture: 'glint', path: at(0, 0, 30), span: [0.5, 0.95], count: 5, life: 0.22 },
        { picture: 'snowflake', path: burst(52, 16), span: [0.78, 1], count: 10 },
      ],
    },
    fighting: {
      milliseconds: 700,
      gesture: 'lunge',
      quake: 2,
      swarms: [
        { picture: 'blast', path: at(0, 0, 24), span: [0.26, 1], count: 3, life: 0.34 },
        { picture: 'fist', path: at(0, 0, 24), span: [0.26, 0.92], count: 3, life: 0.26 },
      ],
    },
    poison: {
      milliseconds: 700,
      gesture: 'thrust',
      veil: 0x3c1070,
      swarms: [
        { picture: 'sludge', path: stream(56, 0, 18), span: [0, 0.62], count: 6, life: 0.4 },
        { picture: 'fumes', path: at(0, 4, 26), span: [0.38, 1], count: 7, life: 0.36 },
        { picture: 'bubble', path: drift(36, 16, -40, 4), span: [0.48, 1], count: 8, life: 0.34 },
      ],
    },
    ground: {
      milliseconds: 700,
      gesture: 'hop',
      quake: 4,
      swarms: [
        { picture: 'quake', path: at(0, 34), span: [0.25, 0.95], count: 2, life: 0.45 },
        { picture: 'dust', path: drift(50, 30, 14), span: [0.3, 1], count: 10, life: 0.4 },
        { picture: 'clod', path: fountain(62, 84), span: [0.3, 1], count: 14, life: 0.5, loops: 2 },
      ],
    },
    flying: {
      milliseconds: 700,
      gesture: 'hop',
      reaction: 'sway',
      swarms: [
        { picture: 'whirlwind', path: stream(0, 6, 0), span: [0, 0.4], loops: 2 },
        { picture: 'whirlwind', path: at(), span: [0.4, 0.92], loops: 3 },
        { picture: 'feather', path: orbit(46, 1.4, 28, -46), span: [0.3, 1], count: 8, life: 0.5, loops: 2 },
      ],
    },
    psychic: {
      milliseconds: 720,
      reaction: 'ripple',
      veil: 0x4a0c6a,
      swarms: [
        { picture: 'mind-ring', path: stream(0, 0, 0), span: [0, 0.66], count: 4, life: 0.42 },
        { picture: 'mind-ring', path: at(), span: [0.42, 1], count: 3, life: 0.36 },
        { picture: 'eye', path: at(0, -50), span: [0.25, 0.95] },
      ],
    },
    bug: {
      milliseconds: 720,
      gesture: 'thrust',
      swarms: [
        { picture: 'web', path: at(), span: [0.35, 0.96] },
        { picture: 'midge', path: stream(0, 20, 24), span: [0, 0.6], count: 12, life: 0.38, loops: 5 },
        { picture: 'midge', path: orbit(40, 1.6, -22, 18), span: [0.42, 1], count: 7, life: 0.46, loops: 6 },
      ],
    },
    rock: {
      milliseconds: 700,
      gesture: 'hop',
      quake: 3,
      swarms: [
        { picture: 'rock', path: drop(32), span: [0, 0.95], count: 6, life: 0.55, loops: 2 },
        { picture: 'dust', path: row(84, 30), span: [0.38, 1], count: 6, life: 0.32 },
        { picture: 'pebble', path: fountain(64, 44), span: [0.4, 1], count: 10, life: 0.34 },
      ],
    },
    ghost: {
      milliseconds: 740,
      reaction: 'shiver',
      veil: 0x1e1738,
      swarms: [
        { picture: 'wisp', path: stream(0, 26, 20), span: [0, 0.5], count: 4, life: 0.38, loops: 2 },
        { picture: 'wisp', path: orbit(44, 0.8, 10, -16), span: [0.38, 0.86], count: 5, loops: 3 },
        { picture: 'fumes', path: burst(36), span: [0.74, 1], count: 6 },
      ],
    },
    dragon: {
      milliseconds: 720,
      gesture: 'thrust',
      veil: 0x20147a,
      quake: 2,
      swarms: [
        { picture: 'dragon-flame', path: stream(0, 16, 6), span: [0, 0.72], count: 24, life: 0.36, loops: 2 },
        { picture: 'dragon-flame', path: burst(52), span: [0.5, 1], count: 9, life: 0.36, loops: 2 },
        { picture: 'claw', path: at(), span: [0.55, 1] },
      ],
    },
    dark: {
      milliseconds: 720,
      gesture: 'thrust',
      veil: 0x140e38,
      swarms: [
        { picture: 'gloom', path: back(burst(62)), span: [0, 0.55], count: 8, life: 0.42 },
        { picture: 'impact', path: at(), span: [0.62, 1] },
        { picture: 'jaws', path: at(), span: [0.25, 0.92] },
      ],
    },
    steel: {
      milliseconds: 700,
      gesture: 'lunge',
      swarms: [
        { picture: 'blade', path: at(), span: [0.3, 0.72] },
        { picture: 'blade', path: at(), span: [0.45, 0.87], mirrored: true },
        { picture: 'cog', path: burst(54, 26), span: [0.5, 1], count: 5, loops: 3 },
        { picture: 'glint', path: at(0, 0, 30), span: [0.4, 1], count: 5, life: 0.28 },
      ],
    },
    fairy: {
      milliseconds: 720,
      gesture: 'hop',
      reaction: 'glow',
      veil: 0x8a2ca0,
      swarms: [
        { picture: 'glitter', path: stream(30, 14, 22), span: [0, 0.7], count: 18, life: 0.4, loops: 2 },
        { picture: 'moon', path: swoop({ x: -10, y: -76 }, { x: 0, y: -44 }), span: [0.2, 0.9] },
        { picture: 'heart', path: burst(56, -10), span: [0.5, 1], count: 8, life: 0.42 },
      ],
    },
  }),
);
