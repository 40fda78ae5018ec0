import type { Wave } from './Tone';

export const CYCLE = 2048;
const MOST_HARMONICS = 24;
/** Nothing is made above this: far from half the sample rate, so nothing folds back, and soft on the ear. */
const HIGHEST_HERTZ = 9000;

type Pitched = Exclude<Wave, 'noise'>;

function listed(...strengths: readonly number[]): (rank: number) => number {
  return (rank) => strengths[rank - 1] ?? 0;
}

function pulse(width: number, softness: number): (rank: number) => number {
  return (rank) => (Math.sin(Math.PI * rank * width) / rank) * Math.exp(-rank / softness);
}

/** The strength of each harmonic, from the first. */
const HARMONICS: Readonly<Record<Pitched, (rank: number) => number>> = {
  sine: listed(1),
  flute: listed(1, 0.22, 0.14, 0.03, 0.02),
  reed: pulse(0.28, 7),
  square: pulse(0.5, 9),
  horn: listed(1, 0.6, 0.36, 0.18, 0.09, 0.04, 0.02),
  string: (rank) => Math.exp(-rank / 6) / rank,
  bell: listed(1, 0.12, 0, 0.4, 0, 0.08, 0, 0.06),
  // Its overtones are raised, so that a small speaker still gives the bass line.
  triangle: listed(1, 0.3, -0.2, 0.06, 0.06, 0, -0.03),
};

function drawCycle(wave: Pitched, harmonics: number): Float32Array {
  const strengths = Array.from({ length: MOST_HARMONICS }, (_, rank) => HARMONICS[wave](rank + 1));
  // Every wave has the power of a sine, so that a gain means the same for all.
  const scale = 1 / Math.hypot(...strengths);
  const cycle = new Float32Array(CYCLE + 1);
  strengths.slice(0, harmonics).forEach((strength, rank) => {
    for (let point = 0; strength !== 0 && point <= CYCLE; point++)
      cycle[point] =
        (cycle[point] ?? 0) + scale * strength * Math.sin((2 * Math.PI * (rank + 1) * point) / CYCLE);
  });
  return cycle;
}

/** One cycle of each wave, drawn when first needed. There are at most 24 of each, of 8 kB. */
export class Waves {
  private readonly cycles = new Map<string, Float32Array>();

  cycleOf(wave: Pitched, topHertz: number): Float32Array {
    const harmonics = Math.max(1, Math.min(MOST_HARMONICS, Math.floor(HIGHEST_HERTZ / topHertz)));
    const key = `${wave} ${harmonics}`;
    const cycle = this.cycles.get(key) ?? drawCycle(wave, harmonics);
    this.cycles.set(key, cycle);
    return cycle;
  }
}
