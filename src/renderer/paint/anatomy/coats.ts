import type { Anatomy, CoatColour } from '../../../model/content/Anatomy';
import { toRgb } from '../Canvas';
import { RAMPS, type Ramp } from '../palette';

export const COAT_RAMPS: Readonly<Record<CoatColour, Ramp>> = {
  red: RAMPS.red,
  orange: RAMPS.autumn,
  gold: RAMPS.gold,
  yellow: ['#5c3428', '#b07c2c', '#e0b43c', '#f8e060', '#fff49c', '#fffbe4'],
  cream: RAMPS.cream,
  sand: ['#3c2428', '#80503c', '#b4824c', '#dcac60', '#f4d488', '#fdf0d2'],
  brown: RAMPS.fur,
  lime: ['#24481c', '#4c8428', '#78b034', '#a8d848', '#d4f078', '#f8ffc8'],
  green: RAMPS.moss,
  teal: ['#10283c', '#17505c', '#1f7c7c', '#30a898', '#68d0b0', '#b4f0d0'],
  mint: ['#183444', '#2c6870', '#48a098', '#7cccb0', '#b0ecc8', '#e4fff0'],
  sky: ['#1d3a6e', '#3c84c0', '#68b8e4', '#9ce0f4', '#d0f8fc', '#ffffff'],
  blue: ['#182c58', '#2a62a6', '#3784c6', '#48a4dc', '#7cd0ec', '#e0faff'],
  navy: ['#141630', '#222a50', '#2f3f6e', '#41598c', '#5f80ae', '#9cbcd8'],
  indigo: RAMPS.blue,
  purple: ['#1e1230', '#3c2458', '#603884', '#8652a8', '#ac78c8', '#d8b0e8'],
  lilac: ['#38245c', '#6c54a4', '#9c80d0', '#c4acec', '#e4d4fc', '#fff4ff'],
  pink: RAMPS.pink,
  berry: ['#3c1034', '#741c50', '#a82c60', '#d84478', '#f47498', '#ffb8c8'],
  white: RAMPS.snow,
  grey: RAMPS.stone,
  steel: ['#20203c', '#3a4060', '#566482', '#7888a2', '#a0b0c0', '#d0dce0'],
  black: ['#151020', '#2b2238', '#40344e', '#584a68', '#786a88', '#a898b4'],
};

/** Of the brightness of a ramp's main tone, from 0 to 255. */
const DARK_BELOW = 125;
const YELLOWISH: readonly CoatColour[] = ['gold', 'yellow', 'orange', 'sand'];
const PALE: readonly CoatColour[] = ['white', 'cream', 'yellow'];
const GREENISH: readonly CoatColour[] = ['green', 'teal'];
const DULL: readonly CoatColour[] = ['cream', 'sand', 'brown', 'white', 'grey', 'steel', 'black', 'navy'];
/** The colours that a flame can take, each by its brightest kin. With any other it is plain fire. */
const FLAMES: Readonly<Partial<Record<CoatColour, CoatColour>>> = {
  ...{ lime: 'lime', mint: 'mint', sky: 'sky', blue: 'blue', lilac: 'lilac', purple: 'lilac', pink: 'pink' },
};

/** The paints of one creature: its three colours, and the materials that are chosen to show against them. */
export interface Coat {
  readonly main: Ramp;
  readonly belly: Ramp;
  readonly trim: Ramp;
  /** What marks the trim: the belly's colour, unless both are pale. */
  readonly lining: Ramp;
  /** Irises, gems and lamps: the trim, if that is a lively colour. */
  readonly jewel: Ramp;
  readonly flame: Ramp;
  readonly leaf: Ramp;
  readonly beak: Ramp;
  readonly bone: Ramp;
}

export function coatOf([main, belly, trim]: Anatomy['colours']): Coat {
  const flame = FLAMES[trim];
  const isYellow = YELLOWISH.includes(main);
  return {
    main: COAT_RAMPS[main],
    belly: COAT_RAMPS[belly],
    trim: COAT_RAMPS[trim],
    lining: COAT_RAMPS[trim === belly || PALE.includes(trim) ? main : belly],
    jewel: COAT_RAMPS[DULL.includes(trim) ? (isYellow ? 'sky' : 'gold') : trim],
    flame: flame ? COAT_RAMPS[flame] : RAMPS.fire,
    leaf: GREENISH.includes(main) ? COAT_RAMPS.lime : RAMPS.moss,
    beak: isYellow ? RAMPS.red : RAMPS.gold,
    bone: main === 'cream' || main === 'white' ? COAT_RAMPS.sand : RAMPS.cream,
  };
}

/** Too dark for a line of ink to show on it. */
export function isDark(ramp: Ramp): boolean {
  const [red, green] = toRgb(ramp[3]);
  return (red + 2 * green) / 3 < DARK_BELOW;
}
