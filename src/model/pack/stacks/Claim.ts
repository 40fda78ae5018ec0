import type { Place } from '../../content/Place';

/** What one pack says of one part of one thing. Packs that say different things of the same part may clash. */
export interface Claim {
  readonly kind: 'key' | 'blend' | 'chart' | 'file' | 'fact';
  /** Such as `species` or `maps`. Only so many clashes are told in each. */
  readonly family: string;
  /** The same for every spelling of the thing's name. */
  readonly thing: string;
  readonly part: string;
  /** The thing and the part, as this pack writes them. */
  readonly title: string;
  readonly label?: string;
  readonly place: Place;
  /** Worked out only if another pack has a claim too. With none, the claim only settles those of the pack's bases. */
  readonly value?: () => string;
}
