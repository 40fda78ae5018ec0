// What plays on a cell of the map. Each path's target is the middle of the cell.
import type { SCENE_EFFECTS, SceneEffect } from '../../../model/content/staging';
import type { Prop, PropLook } from '../../../model/content/terrain';
import type { Sprites } from '../../Sprites';
import { blend, colours } from '../../widgets';
import { at, burst, drift, orbit, type Path } from '../duel/effects/paths';
import type { Swarm } from '../duel/effects/Swarms';
import { arch } from '../duel/layout';

export interface Spectacle {
  readonly milliseconds: number;
  readonly swarms: readonly Swarm[];
  /** A picture that pops up over someone's head. */
  readonly balloon?: string;
  /** Multiplies its colours. */
  readonly dye?: number;
  /** By how many pixels the ground shakes. */
  readonly shake?: number;
  readonly flashes?: boolean;
}

/** An author's effect plays each frame for so long, within these bounds on the whole. */
const OWN = { frame: 100, least: 500, most: 6000 } as const;
const CLEARING_MILLISECONDS = 480;
/** A dye darkens what it multiplies, so it is made paler first. */
const PALING = 0.25;
const WHOLE = [0, 1] as const;

const dozing: Path = ({ age, target }) => ({
  x: target.x + 6 + age * 10 + Math.sin(age * 9) * 2,
  y: target.y - 16 - age * 22,
});

const jolted: Path = ({ age, luck, target }) => ({
  x: target.x + luck.x * 22 + Math.sign(luck.x || 1) * 14,
  y: target.y + 3 + luck.y * 12 - arch((age * 4) % 1) * 7,
});

/** Thrown up from the cell, to fall round it. */
function tossed(width: number, height: number): Path {
  return ({ age, luck, target }) => ({
    x: target.x + luck.x * width * (0.2 + age * 0.8),
    y: target.y + (4 + luck.y * 5) * age - arch(age) * height * (0.75 + luck.y * 0.25),
  });
}

/** Outwards, along the ground. */
function spreading(radius: number): Path {
  return ({ age, share, target }) => {
    const [angle, reach] = [share * Math.PI * 2, radius * (0.4 + Math.sqrt(age) * 0.6)];
    return { x: target.x + Math.cos(angle) * reach, y: target.y + 3 + Math.sin(angle) * reach * 0.4 };
  };
}

const BUILT_IN: Readonly<Record<(typeof SCENE_EFFECTS)[number], Spectacle>> = {
  exclamation: { milliseconds: 750, swarms: [], balloon: 'tiles/alert' },
  question: { milliseconds: 900, swarms: [], balloon: 'effects/wondering' },
  hearts: {
    milliseconds: 1200,
    swarms: [{ picture: 'heart', path: drift(14, -16, -42, 3), span: WHOLE, count: 4, life: 0.6 }],
  },
  sleep: {
    milliseconds: 1600,
    swarms: [{ picture: 'sleep', path: dozing, span: WHOLE, count: 3, life: 0.6 }],
  },
  sparkle: {
    milliseconds: 1000,
    swarms: [
      { picture: 'sparkle', path: at(0, -6, 15), span: WHOLE, count: 8, life: 0.36 },
      { picture: 'twinkle', path: drift(16, 2, -24), span: WHOLE, count: 10, life: 0.5, loops: 2 },
    ],
  },
  smoke: {
    milliseconds: 700,
    swarms: [
      { picture: 'small-smoke', path: burst(22, -6, -4), span: [0.05, 1], count: 8, life: 0.85 },
      { picture: 'smoke', path: drift(0, -4, -10), span: WHOLE },
    ],
  },
  splash: {
    milliseconds: 650,
    swarms: [
      { picture: 'small-splash', path: at(0, -8), span: [0, 0.85] },
      { picture: 'droplet', path: tossed(24, 30), span: [0.1, 1], count: 9, life: 0.75 },
    ],
  },
  leaves: {
    milliseconds: 1200,
    swarms: [
      { picture: 'small-leaf', path: orbit(17, 1.5, 4, -30), span: WHOLE, count: 9, life: 0.7, loops: 2 },
    ],
  },
  fire: {
    milliseconds: 1100,
    swarms: [
      { picture: 'small-smoke', path: drift(6, -14, -34, 2), span: [0.3, 1], count: 4, life: 0.4 },
      { picture: 'flame', path: at(0, -6), span: [0.06, 0.85], loops: 3 },
      { picture: 'ember', path: spreading(11), span: [0, 0.92], count: 5, life: 0.8, loops: 3 },
    ],
  },
  lightning: {
    milliseconds: 750,
    flashes: true,
    shake: 1,
    swarms: [
      { picture: 'small-smoke', path: spreading(16), span: [0.3, 1], count: 6, life: 0.65 },
      { picture: 'bolt', path: at(0, -43), span: [0, 0.55] },
      { picture: 'sparkle', path: burst(22, 4), span: [0.05, 0.8], count: 6, life: 0.6 },
    ],
  },
  dust: {
    milliseconds: 650,
    swarms: [{ picture: 'small-dust', path: spreading(23), span: WHOLE, count: 6, life: 0.9 }],
  },
  quake: {
    milliseconds: 1200,
    shake: 3,
    swarms: [
      { picture: 'small-dust', path: spreading(34), span: WHOLE, count: 11, life: 0.55 },
      { picture: 'pebble', path: jolted, span: WHOLE, count: 6, life: 0.8 },
    ],
  },
};

export function spectacleOf(effect: SceneEffect, sprites: Sprites): Spectacle {
  if (effect.type === 'builtIn') return BUILT_IN[effect.name];
  const { width, height } = sprites.get(effect.name);
  const milliseconds = Math.min(OWN.most, Math.max(OWN.least, Math.floor(width / height) * OWN.frame));
  const picture = effect.name.slice(effect.name.indexOf('/') + 1);
  return { milliseconds, swarms: [{ picture, path: at(), span: WHOLE }] };
}

type Debris = Pick<Spectacle, 'dye'> & { readonly picture: string; readonly isDusty?: boolean };

const LEAVES: Debris = { picture: 'small-leaf' };
const STONES: Debris = { picture: 'pebble', isDusty: true };
const WOOD: Debris = { picture: 'splinter', isDusty: true };

const DEBRIS: Readonly<Record<PropLook, Debris>> = {
  ...{ tree: LEAVES, pine: LEAVES, palm: LEAVES, bush: LEAVES, pot: LEAVES },
  ...{ rock: STONES, wall: STONES, ledgeDown: STONES, ledgeLeft: STONES, ledgeRight: STONES },
  ...{ fence: WOOD, lamp: WOOD, barrel: WOOD, table: WOOD, shelf: WOOD, counter: WOOD },
  blossom: { picture: 'pale-leaf', dye: 0xffb0c8 },
  autumn: { picture: 'pale-leaf', dye: 0xffa840 },
  crystal: { picture: 'shard' },
};

/** A prop flies to pieces. Those of a dyed one are pale pieces, dyed like it. */
export function debrisOf({ look, colour }: Prop): Spectacle {
  const own = DEBRIS[look];
  const debris: Debris = colour && own !== STONES ? { picture: 'pale-leaf' } : own;
  const paint =
    colour === undefined ? undefined : blend(parseInt(colour.slice(1), 16), colours.white, PALING);
  const { picture, dye = paint, isDusty } = debris;
  const dust: Swarm = { picture: 'small-dust', path: spreading(15), span: WHOLE, count: 4, life: 0.9 };
  const pieces: Swarm = { picture, path: burst(24, 12, -6), span: WHOLE, count: 8, life: 0.9 };
  return { milliseconds: CLEARING_MILLISECONDS, dye, swarms: isDusty && !dye ? [dust, pieces] : [pieces] };
}
