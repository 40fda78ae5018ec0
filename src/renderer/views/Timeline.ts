type Step =
  | { readonly kind: 'tween'; readonly milliseconds: number; readonly draw: (progress: number) => void }
  | { readonly kind: 'hold' };

/** How steps are shortened: each tween to a `share` of its time, and each hold to a pause of `held` milliseconds. */
export interface Abridgement {
  readonly share: number;
  readonly held: number;
}

/** Animation steps, played one after another by the ticker: pause, speed and skip come for free. */
export class Timeline {
  private readonly steps: Step[] = [];
  private elapsed = 0;
  private abridgement: Abridgement | undefined;

  get isIdle(): boolean {
    return this.steps.length === 0;
  }

  /** Whether nothing will happen until the player confirms. */
  get isHeld(): boolean {
    return this.steps[0]?.kind === 'hold';
  }

  /** `draw` gets a progress from 0 to 1, and always ends on exactly 1, even when skipped. */
  tween(milliseconds: number, draw: (progress: number) => void): this {
    this.steps.push({ kind: 'tween', milliseconds: milliseconds * (this.abridgement?.share ?? 1), draw });
    return this;
  }

  call(act: () => void): this {
    return this.tween(0, act);
  }

  pause(milliseconds: number): this {
    return this.tween(milliseconds, () => undefined);
  }

  /** Waits for the player to confirm. */
  hold(): this {
    const { abridgement } = this;
    if (abridgement) return this.pause(abridgement.held / abridgement.share);
    this.steps.push({ kind: 'hold' });
    return this;
  }

  /** Shortens the steps that `add` adds. */
  abridge(abridgement: Abridgement | undefined, add: () => void): void {
    this.abridgement = abridgement;
    add();
    this.abridgement = undefined;
  }

  /** Returns the time left over once every step has been played. */
  advance(milliseconds: number): number {
    let left = milliseconds;
    for (let step = this.steps[0]; step; step = this.steps[0]) {
      if (step.kind === 'hold') return 0;
      const needed = step.milliseconds - this.elapsed;
      if (left < needed) {
        this.elapsed += left;
        step.draw(this.elapsed / step.milliseconds);
        return 0;
      }
      left -= needed;
      this.elapsed = 0;
      this.steps.shift();
      step.draw(1);
    }
    return left;
  }

  /** The player confirmed: passes a hold, or else jumps to the next one. */
  skip(): void {
    if (this.isHeld) this.steps.shift();
    else this.advance(Infinity);
  }

  clear(): void {
    this.steps.length = 0;
    this.elapsed = 0;
  }
}
