import type { Direction } from '../../model/geometry';
import { RawCross, type Lean } from './RawCross';

/** What the controller needs of a browser's gamepad. */
export interface Pad {
  readonly index: number;
  readonly id: string;
  /** `standard` when the browser knows its layout. */
  readonly mapping: string;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

export interface PadListener {
  /** A button's rank, or the way that the stick or a raw cross leans. `source` names it until it is released. */
  padDown(source: string, input: number | Direction, padName: string, padIndex: number): void;
  /** Each frame, before any press. */
  notePads?(pads: readonly Pad[]): void;
  release(source: string): void;
}

/** The gap between the two keeps a stick on the threshold from chattering. */
const LEAN = { toStart: 0.55, toStop: 0.35 } as const;

/** A pad has no events: this compares each frame with the last. One that is unplugged lets go of everything. */
export class Gamepads {
  private down = new Set<string>();
  private readonly crosses = new Map<string, RawCross>();

  constructor(private readonly listener: PadListener) {}

  read(pads: readonly (Pad | null)[]): void {
    const before = this.down;
    this.down = new Set();
    const plugged = pads.filter((each) => each !== null);
    this.listener.notePads?.(plugged);
    for (const pad of plugged) {
      const sourceOf = (input: number | Direction): string => `pad ${pad.index} ${input}`;
      const pressed = pad.buttons.flatMap((button, rank) => (button.pressed ? [rank] : []));
      const leant = leaning(this.leanOf(pad), (direction) => before.has(sourceOf(direction)));
      for (const input of [...pressed, ...leant]) {
        this.down.add(sourceOf(input));
        if (!before.has(sourceOf(input))) this.listener.padDown(sourceOf(input), input, pad.id, pad.index);
      }
    }
    for (const source of before) if (!this.down.has(source)) this.listener.release(source);
  }

  /** A raw cross comes before the stick. */
  private leanOf({ index, id, mapping, axes }: Pad): Lean {
    const stick: Lean = [axes[0] ?? 0, axes[1] ?? 0];
    if (mapping === 'standard') return stick;
    const name = `${index} ${id}`;
    const cross = this.crosses.get(name) ?? new RawCross();
    this.crosses.set(name, cross);
    const lean = cross.read(axes);
    return lean.some((side) => side !== 0) ? lean : stick;
  }
}

/** One direction at most. On a diagonal, the one already held wins. */
function leaning([x, y]: Lean, wasHeld: (direction: Direction) => boolean): Direction[] {
  const leans: readonly (readonly [Direction, number])[] = [
    ['left', -x],
    ['right', x],
    ['up', -y],
    ['down', y],
  ];
  return leans
    .map(([direction, lean]) => ({
      direction,
      excess: lean - (wasHeld(direction) ? LEAN.toStop : LEAN.toStart),
    }))
    .filter(({ excess }) => excess > 0)
    .sort((one, other) => other.excess - one.excess)
    .slice(0, 1)
    .map(({ direction }) => direction);
}
