import type { Language } from '../content/Text';
import { USUAL_BUTTONS, USUAL_KEYS, type Bindings, type Key } from './bindings';

export const TEXT_SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export const ANIMATION_SPEEDS = [1, 2, 3, 4] as const;
export const WINDOW_SCALES = ['fit', 1, 2, 3, 4, 5, 6] as const;
export const LOUDEST = 10;

export interface Settings {
  readonly language: Language;
  readonly textSpeed: (typeof TEXT_SPEEDS)[number];
  readonly animationSpeed: (typeof ANIMATION_SPEEDS)[number];
  /** Duels are shown in brief, and their messages pass by themselves. No rule changes. */
  readonly quickDuels: boolean;
  /** From 0 to `LOUDEST`. */
  readonly musicVolume: number;
  readonly effectsVolume: number;
  readonly windowScale: (typeof WINDOW_SCALES)[number];
  readonly fullScreen: boolean;
  /** The picture is enlarged only by whole numbers, which may leave a wide border. */
  readonly wholePixels: boolean;
  readonly easyMode: boolean;
  readonly reducedMotion: boolean;
  readonly flashes: boolean;
  /** On a touch screen, the cross and its two buttons show. */
  readonly touchPad: boolean;
  readonly keys: Bindings<Key>;
  /** Ranks in a gamepad's standard layout. */
  readonly buttons: Bindings<number>;
  /** The title opens on it. */
  readonly lastPack?: string;
}

/** What the player's system asks for. It holds until the player chooses otherwise. */
export type SystemWishes = Pick<Settings, 'language' | 'reducedMotion'>;

export function defaultSettings({ language, reducedMotion }: SystemWishes): Settings {
  return {
    language,
    textSpeed: 'normal',
    animationSpeed: 1,
    quickDuels: false,
    musicVolume: 7,
    effectsVolume: 7,
    windowScale: 'fit',
    fullScreen: false,
    wholePixels: false,
    easyMode: false,
    reducedMotion,
    flashes: !reducedMotion,
    touchPad: true,
    keys: USUAL_KEYS,
    buttons: USUAL_BUTTONS,
  };
}
