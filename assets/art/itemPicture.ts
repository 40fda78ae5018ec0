import { Canvas, grid } from '../../src/renderer/paint/Canvas';
import { INK, WHITE, type Ramp } from '../../src/renderer/paint/palette';

function lettered(letters: string, ramp: Ramp): Record<string, string> {
  return Object.fromEntries([...letters].map((letter, rank) => [letter, ramp[rank + 1] ?? INK]));
}

/** Digits take the first ramp, `a` to `e` tones 1 to 5 of the second, `p` to `t` those of the third. */
export function item(rows: string, first: Ramp, second = first, third = second): () => Canvas {
  const drawn = grid(rows, { ...lettered('abcde', second), ...lettered('pqrst', third), w: WHITE }, first);
  return () =>
    new Canvas(16, 16)
      .stamp(drawn, Math.floor((16 - drawn.width) / 2), Math.floor((16 - drawn.height) / 2))
      .outline(first[0]);
}
