import { LANGUAGES } from '../content/Text';
import { ANIMATION_SPEEDS, LOUDEST, TEXT_SPEEDS, WINDOW_SCALES, type Settings } from '../settings/Settings';

export const OPTIONS = [
  'language',
  'textSpeed',
  'animationSpeed',
  'quickDuels',
  'easyMode',
  'musicVolume',
  'effectsVolume',
  'windowScale',
  'fullScreen',
  'wholePixels',
  'reducedMotion',
  'flashes',
] as const;
export type Option = (typeof OPTIONS)[number];

const VOLUMES = Array.from({ length: LOUDEST + 1 }, (_, volume) => volume);

/** From left to right. `undefined` follows the system. */
export const OPTION_VALUES: { readonly [O in Option]: readonly (Settings[O] | undefined)[] } = {
  language: LANGUAGES,
  textSpeed: TEXT_SPEEDS,
  animationSpeed: ANIMATION_SPEEDS,
  quickDuels: [false, true],
  easyMode: [false, true],
  musicVolume: VOLUMES,
  effectsVolume: VOLUMES,
  windowScale: WINDOW_SCALES,
  fullScreen: [false, true],
  wholePixels: [false, true],
  reducedMotion: [false, undefined, true],
  flashes: [false, undefined, true],
};

/** One row of the Options screen. */
export interface OptionScene {
  readonly option: Option;
  /** The value in force. */
  readonly value: Settings[Option];
  /** In `OPTION_VALUES`. */
  readonly rank: number;
}
