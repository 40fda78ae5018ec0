import type { Arm } from './Figure';

export const FAR_ARM = {
  gripping: [18, 54, 11, 55],
  offering: [19, 56, 12, 54],
  raised: [17, 53, 11, 48],
  reading: [21, 57, 14, 58],
  leaning: [19, 55, 14, 61],
  lap: [20, 55, 22, 59],
} as const satisfies Record<string, Arm>;

export const NEAR_ARM = {
  hip: [50, 54, 43, 61],
  down: [44, 55, 45, 64],
  chest: [45, 56, 36, 54],
  lap: [44, 56, 35, 59],
  waving: [49, 50, 55, 42],
  cheering: [50, 48, 53, 38],
  saluting: [53, 40, 49, 28],
} as const satisfies Record<string, Arm>;
