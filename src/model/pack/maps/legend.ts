import type { Terrain } from '../../content/terrain';
import type { Size } from '../../geometry';

export const PLAIN_SIGN = '.';

/** Offered to an author whose sign is taken. `base` leaves them free, so that no pack's sign ever clashes with it. */
export const SPARE_SIGNS = 'ejklrz$?@(){}éèàçù§£µ';

export function bySign<T extends Terrain>(terrains: readonly (T | undefined)[]): ReadonlyMap<string, T> {
  return new Map(terrains.flatMap((one) => (one ? [...one.signs].map((sign) => [sign, one] as const) : [])));
}

export function isMark(text: string): boolean {
  return /^[A-Z\d]$/.test(text);
}

const LOOKS_BY_SIZE: readonly (readonly [width: number, height: number, looks: string])[] = [
  [5, 4, 'house-red house-blue house-green house-straw house-stone house-chalet house-shore'],
  [5, 4, 'house-shore-pink clinic shop'],
  [7, 5, 'gym-leaf gym-sea gym-stone hall'],
  [3, 3, 'lighthouse windmill'],
  [3, 2, 'fountain boat stall'],
  [2, 2, 'well'],
  [2, 1, 'bench desk machine sofa cart'],
  [1, 2, 'bed'],
  [1, 1, 'sign mailbox boulder stump gate hedge statue crate stove chair fireplace window painting'],
  [1, 1, 'lever-off lever-on pedestal campfire scarecrow parasol'],
];

/** With its size known, a row of one mark is several gates, and a house drawn too short is noticed. */
export const OBJECT_SIZES: ReadonlyMap<string, Size> = new Map(
  LOOKS_BY_SIZE.flatMap(([width, height, looks]) =>
    looks.split(' ').map((look) => [look, { width, height }] as const),
  ),
);
