/** Across and down, each from -1 to 1. */
export type Lean = readonly [x: number, y: number];

/** A single axis gives the eight directions, clockwise from up, in equal steps from -1 to 1. */
const STEP = 2 / 7;
/** At rest it lies a step or more past the end, where no stick goes. */
const AT_REST = 1 + STEP / 2;

/**
 * Finds the cross of a pad whose layout the browser does not know. It then comes as axes and not as buttons:
 * a single one on Windows and macOS, and the last two on Linux. Sticks and triggers are axes too, and a
 * trigger rests at -1, so the cross is told from them by the values that each axis has been seen to take.
 */
export class RawCross {
  private single: number | undefined;
  private readonly gradual = new Set<number>();

  read(axes: readonly number[]): Lean {
    axes.forEach((value, rank) => {
      if (value > AT_REST) this.single = rank;
      if (!Number.isInteger(value)) this.gradual.add(rank);
    });
    if (this.single !== undefined) return leanAt(axes[this.single] ?? Infinity);
    const [across, down] = [axes.length - 2, axes.length - 1];
    if (this.gradual.has(across) || this.gradual.has(down)) return [0, 0];
    return [axes[across] ?? 0, axes[down] ?? 0];
  }
}

function leanAt(value: number): Lean {
  if (value > AT_REST) return [0, 0];
  const angle = (Math.round((value + 1) / STEP) * Math.PI) / 4;
  return [Math.round(Math.sin(angle)), Math.round(-Math.cos(angle))];
}
