import { arch, between, easeOut, type Point } from '../layout';

/** One picture of a swarm, at one moment. */
export interface Mote {
  /** From 0 to 1 over its life. */
  readonly age: number;
  /** Its rank in the swarm, from 0 towards 1. */
  readonly share: number;
  /** Two numbers from -1 to 1, which stay with it. */
  readonly luck: Point;
  readonly source: Point;
  readonly target: Point;
}

export type Path = (mote: Mote) => Point;

const TURN = Math.PI * 2;

/** Still, on the target. */
export function at(x = 0, y = 0, scatter = 0): Path {
  return ({ target, luck }) => ({ x: target.x + x + luck.x * scatter, y: target.y + y + luck.y * scatter });
}

/** Still, side by side across the target. */
export function row(width: number, y: number): Path {
  return ({ target, share, luck }) => ({
    x: target.x + (share - 0.42) * width,
    y: target.y + y + luck.y * 5,
  });
}

/** From the source to the target, lobbed by `lift` pixels and weaving by `weave`. */
export function stream(lift: number, weave: number, scatter: number): Path {
  return ({ age, share, luck, source, target }) => ({
    x: between(source.x + Math.sign(target.x - source.x) * 38, target.x + luck.x * scatter, age),
    y:
      between(source.y - 24, target.y + luck.y * scatter, age) -
      arch(age) * lift +
      Math.sin(age * TURN * 1.5 + Math.sign(luck.x) * 1.57 + share) * weave * Math.sqrt(arch(age)),
  });
}

/** The same way, from the target to the source. */
export function back(path: Path): Path {
  return (mote) => path({ ...mote, age: 1 - mote.age });
}

/** Outwards in all directions, then down by `weight` pixels. */
export function burst(radius: number, weight = 0, y = 0): Path {
  return ({ age, luck, target }) => {
    const reach = easeOut(age) * radius * (0.9 + luck.y * 0.2);
    const angle = luck.x * Math.PI;
    return {
      x: target.x + Math.cos(angle) * reach,
      y: target.y + y + Math.sin(angle) * reach * 0.8 + age * age * weight,
    };
  };
}

/** Across the target's width, from one height to another, swaying on the way. */
export function drift(width: number, from: number, to: number, sway = 0): Path {
  return ({ age, luck, target }) => ({
    x: target.x + luck.x * width + Math.sin(age * TURN + luck.y * 3) * sway,
    y: target.y + between(from, to, age) + luck.y * 8,
  });
}

/** Falls faster and faster from above the screen, and bounces once. */
export function drop(width: number): Path {
  return ({ age, luck, target }) => {
    const rebound = Math.max(0, (age - 0.65) / 0.35);
    const height = rebound > 0 ? arch(rebound) * 12 : (1 - (age / 0.65) ** 2) * 150;
    return { x: target.x + luck.x * (width + rebound * 22), y: target.y + 14 + luck.y * 12 - height };
  };
}

/** Thrown up from the ground. */
export function fountain(width: number, height: number): Path {
  return ({ age, luck, target }) => ({
    x: target.x + luck.x * width * (0.4 + age * 0.6),
    y: target.y + 32 - arch(age) * height * (0.75 + luck.y * 0.25),
  });
}

/** Round the target, from one height to another. */
export function orbit(radius: number, turns: number, from: number, to = from): Path {
  return ({ age, share, target }) => {
    const angle = (age * turns - share) * TURN;
    return {
      x: target.x + Math.cos(angle) * radius,
      y: target.y + between(from, to, age) + Math.sin(angle) * radius * 0.32,
    };
  };
}

/** From one offset to another, gathering speed, and staying there a moment. */
export function swoop(from: Point, to: Point): Path {
  return ({ age, target }) => {
    const along = Math.min(1, age * 1.5) ** 2;
    return { x: target.x + between(from.x, to.x, along), y: target.y + between(from.y, to.y, along) };
  };
}
