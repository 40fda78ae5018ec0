import type { Twist } from '../twists/Twists';

/** A switch of the New game page, or the seed of its shuffle. */
export type TwistLabel =
  | { readonly kind: 'twist'; readonly twist: Twist; readonly isOn: boolean }
  | { readonly kind: 'seed'; readonly seed: string };
