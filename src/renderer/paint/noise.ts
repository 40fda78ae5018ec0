/** A stable number in [0, 1) for a point, so that baking twice gives the same files. */
export function hash(x: number, y: number, seed = 0): number {
  let mixed = Math.imul(x | 0, 374761393) + Math.imul(y | 0, 668265263) + Math.imul(seed + 1, 1442695041);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 1274126177);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** An endless, repeatable run of numbers in [0, 1). */
export function sequence(seed: number): () => number {
  let drawn = 0;
  return () => hash(drawn++, seed, 77);
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Smooth value noise in [0, 1), with one bump per unit. */
export function noise(x: number, y: number, seed = 0): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = ease(x - left);
  const down = ease(y - top);
  const upper = hash(left, top, seed) * (1 - across) + hash(left + 1, top, seed) * across;
  const lower = hash(left, top + 1, seed) * (1 - across) + hash(left + 1, top + 1, seed) * across;
  return upper * (1 - down) + lower * down;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
