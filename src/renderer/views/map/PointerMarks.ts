import { Container } from 'pixi.js';
import type { Cell } from '../../../model/geometry';
import { colours, Shapes, TONES } from '../../widgets';
import { CELL } from './picture/Stamp';

const REFUSAL = { milliseconds: 1100, fade: 300 };
const PULSE_MILLISECONDS = 260;
const ARM = 5;

/** Four corners round a cell, `spread` pixels outside it, edged so that they show on any ground. */
function corners(colour: number, spread: number, weight: number): Shapes {
  const shapes = new Shapes();
  const [near, far] = [-spread, CELL + spread];
  for (const [edge, tint] of [
    [1, colours.midnight],
    [0, colour],
  ] as const)
    for (const isLeft of [true, false])
      for (const isTop of [true, false]) {
        const bar = (width: number, height: number): Shapes =>
          shapes.box(
            (isLeft ? near : far - width) - edge,
            (isTop ? near : far - height) - edge,
            width + 2 * edge,
            height + 2 * edge,
            tint,
          );
        bar(ARM, weight);
        bar(weight, ARM);
      }
  return shapes;
}

function cross(): Shapes {
  const shapes = new Shapes();
  for (const [edge, tint] of [
    [2, colours.midnight],
    [1, colours.white],
    [0, TONES.red.face],
  ] as const)
    for (let step = 0; step < 7; step++)
      for (const x of [4 + step, 10 - step])
        shapes.box(x - edge, 4 + step - edge, 2 + 2 * edge, 2 + 2 * edge, tint);
  return shapes;
}

/** The cell under the mouse, the goal of a walk, and the cross on one that cannot be reached. In landscape pixels. */
export class PointerMarks {
  readonly root: Container = new Container();
  private readonly hovered = corners(colours.white, 0, 1);
  private readonly goals = [corners(colours.amber, 1, 2), corners(colours.amber, 0, 2)] as const;
  private readonly refusal = cross();
  private age = 0;

  constructor(private readonly isStill: boolean) {
    this.root.addChild(this.hovered, ...this.goals, this.refusal);
    for (const part of this.root.children) part.visible = false;
  }

  /** The goal is a new one. */
  restart(): void {
    this.age = 0;
  }

  show(milliseconds: number, hovered?: Cell, goal?: Cell, isReachable = true): void {
    this.age += milliseconds;
    const pulse = this.isStill ? 0 : Math.floor(this.age / PULSE_MILLISECONDS) % 2;
    const left = REFUSAL.milliseconds - this.age;
    place(this.hovered, hovered);
    this.goals.forEach((frame, rank) => place(frame, isReachable && rank === pulse ? goal : undefined));
    place(this.refusal, !isReachable && left > 0 ? goal : undefined);
    this.refusal.alpha = Math.max(0, Math.min(1, left / REFUSAL.fade));
  }
}

function place(mark: Container, cell: Cell | undefined): void {
  mark.visible = cell !== undefined;
  if (cell) mark.position.set(cell.x * CELL, cell.y * CELL);
}
