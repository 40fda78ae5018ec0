import type { WeatherLook } from '../../../model/content/Trait';

/** Copies of one picture that cross the screen together. */
export interface SkyLayer {
  /** `effects/NAME`: a row of square frames. */
  readonly picture: string;
  /** So many scattered about, or laid edge to edge, or each frame in the top left corner, fading in by turns. */
  readonly spread: number | 'tiled' | 'corner';
  /** Pixels a second. */
  readonly speed?: readonly [x: number, y: number];
  /** Pixels to either side. */
  readonly sway?: number;
  /** The seconds that its frames take. */
  readonly period?: number;
  /** Each plays its frames once, then turns up elsewhere: anywhere, or only on the ground. */
  readonly reborn?: 'anywhere' | 'ground';
}

export interface SkyLook {
  /** A colour laid over everything, and its opacity. */
  readonly wash: readonly [colour: number, alpha: number];
  /** From the furthest. */
  readonly layers: readonly SkyLayer[];
}

export const SKIES: Readonly<Record<WeatherLook, SkyLook>> = {
  rain: {
    wash: [0x1c2858, 0.32],
    layers: [
      { picture: 'rain-splash', spread: 22, period: 0.36, reborn: 'ground' },
      { picture: 'rain-far', spread: 70, speed: [-70, 210] },
      { picture: 'rain-near', spread: 40, speed: [-115, 345] },
    ],
  },
  sun: {
    wash: [0xffa028, 0.2],
    layers: [
      { picture: 'sunbeams', spread: 'corner', period: 7 },
      { picture: 'twinkle', spread: 22, speed: [3, -6], period: 1.1, reborn: 'anywhere' },
    ],
  },
  sand: {
    wash: [0xc8843c, 0.3],
    layers: [
      { picture: 'sand-haze', spread: 'tiled', speed: [-170, 8] },
      { picture: 'sand-grain', spread: 90, speed: [-300, 24], sway: 4 },
    ],
  },
  snow: {
    wash: [0xb8ccf4, 0.24],
    layers: [
      { picture: 'snow-far', spread: 80, speed: [-6, 20], sway: 5 },
      { picture: 'snow-near', spread: 40, speed: [-11, 36], sway: 9 },
      { picture: 'snowflake', spread: 6, speed: [-16, 52], sway: 13, period: 1.4 },
    ],
  },
  fog: {
    wash: [0xb4bcd0, 0.26],
    layers: [
      { picture: 'mist', spread: 'tiled', speed: [-9, 0] },
      { picture: 'mist', spread: 'tiled', speed: [5, -1] },
    ],
  },
  wind: {
    wash: [0xc0e8e0, 0.08],
    layers: [
      { picture: 'gust', spread: 12, speed: [-110, 0], period: 0.9, reborn: 'anywhere' },
      { picture: 'petal', spread: 14, speed: [-170, 16], sway: 10, period: 0.5 },
      { picture: 'leaf', spread: 5, speed: [-230, 30], sway: 16, period: 0.7 },
    ],
  },
};
