import { clamp } from './noise';

/** `#rrggbb`. */
export type Colour = string;

/** Outline, deep, shadow, base, light, highlight. Shadows lean violet or teal, lights lean yellow. */
export type Ramp = readonly [Colour, Colour, Colour, Colour, Colour, Colour];

export const INK: Colour = '#261f3d';
export const WHITE: Colour = '#ffffff';

export const RAMPS = {
  red: ['#3a1230', '#7a1f3d', '#b5303f', '#e2503f', '#f7824f', '#ffb877'],
  gold: ['#5c2433', '#b85a32', '#e88f3a', '#fcc452', '#ffe58a', '#fffbd6'],
  fire: ['#8a2334', '#d8402f', '#f5762b', '#ffab33', '#ffdf5e', '#fffbd6'],
  coal: ['#1b1226', '#2b1e3a', '#3f2c4e', '#584064', '#7a5c82', '#a888a6'],
  cream: ['#4d3040', '#a8786c', '#d6ab8a', '#f3d9ae', '#fdf0d2', '#ffffff'],
  blue: ['#1e1738', '#38306a', '#524a96', '#726cbc', '#9c9ade', '#cccef6'],
  snow: ['#2c2c5e', '#7f86bd', '#b0badf', '#e2e9f7', '#f9fcff', '#ffffff'],
  volt: ['#155070', '#1f8fa8', '#35c4cc', '#74ecdd', '#bafff0', '#ffffff'],
  fur: ['#2a1722', '#4e2c30', '#74443a', '#9c6646', '#be8a5a', '#deb27c'],
  moss: ['#15302f', '#245440', '#387a45', '#5ca349', '#8fc957', '#c9e878'],
  pink: ['#54204a', '#9c4474', '#d06a92', '#f29bb0', '#fcc6cc', '#ffeeea'],
  stone: ['#2a2840', '#4d4d68', '#72748c', '#9b9eae', '#c3c6ca', '#e9e9e0'],
  grass: ['#1f4a3f', '#35784a', '#529c4e', '#6fb756', '#8ccb5e', '#b9e074'],
  leaf: ['#112b33', '#1b4a42', '#276b48', '#3c9049', '#64b54e', '#a2d862'],
  pine: ['#0f2230', '#153a40', '#1d554c', '#2b7557', '#479862', '#7cbf72'],
  sand: ['#6b4a3c', '#a87c54', '#cda46c', '#e4c486', '#f0d89e', '#faecc0'],
  water: ['#1d3a6e', '#2a62a6', '#3784c6', '#48a4dc', '#7cd0ec', '#e0faff'],
  wood: ['#33202a', '#5a362f', '#84523a', '#ad7749', '#d0a062', '#ecca8a'],
  roof: ['#401c30', '#7a2c3a', '#ab413f', '#d1624a', '#ec8c5c', '#f9bb80'],
  slate: ['#1a2040', '#283c68', '#35588c', '#4878ac', '#68a0c8', '#a0d0e2'],
  autumn: ['#4a2230', '#8a3c34', '#c4622f', '#e8923a', '#f9bf50', '#ffe58a'],
  amber: ['#5c2433', '#8a4228', '#b8682c', '#d98a30', '#f2b048', '#ffe58a'],
} as const satisfies Record<string, Ramp>;

export const CAVE_FLOOR: Ramp = ['#2a2038', '#54435c', '#6f5a6e', '#86707e', '#9c8690', '#bca8a8'];

/** The green of the logo, and of a shared game's name. */
export const GREEN_LETTERS: Ramp = ['#1b4a42', '#276b48', '#3c9049', '#6fc04e', '#a8e062', '#eefcb8'];

/** The colour of a computed tone, held within the ramp. */
export function tone(ramp: readonly Colour[], index: number): Colour {
  return ramp[clamp(Math.floor(index), 0, ramp.length - 1)] ?? INK;
}
