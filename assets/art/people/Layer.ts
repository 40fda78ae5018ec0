/**
 * A piece of a walker, typed 14 pixels wide from the row `top` down; the outline is added later.
 * The right view mirrors the left. See `walkerColours` for the letters.
 */
export interface Layer {
  readonly top: number;
  readonly down?: string;
  readonly left?: string;
  readonly up?: string;
}
