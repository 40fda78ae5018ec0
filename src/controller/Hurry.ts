import type { Command } from '../model/settings/commands';

interface Hurriable {
  readonly isStaging: boolean;
  skip(): void;
}

/** Confirm runs on once it has been held so long over a scene. The press that closed a line of text is shorter. */
const HOLD_MS = 400;
/** About the time that it takes to see that a scene has stopped, and to stop pressing. */
const GRACE_MS = 300;

/**
 * Hurries the wordless parts of a scene. Confirm ends the one under way. Back, or confirm held down, runs on to the
 * next thing to read. A press that comes just too late is dropped, or it would pass a line or answer a question unread.
 */
export class Hurry {
  private heldFor = 0;
  private grace = 0;

  constructor(private readonly playback: Hurriable) {}

  /** Whether the press is used up. */
  takes(command: Command): boolean {
    if (command !== 'confirm' && command !== 'back') return false;
    if (!this.playback.isStaging) return this.grace > 0;
    this.grace = GRACE_MS;
    if (command === 'back') this.runOn();
    else this.playback.skip();
    return true;
  }

  tick(milliseconds: number, isConfirmHeld: boolean): void {
    const { isStaging } = this.playback;
    this.grace = Math.max(0, Math.min(GRACE_MS, this.grace + (isStaging ? milliseconds : -milliseconds)));
    if (!isConfirmHeld) this.heldFor = 0;
    else if (isStaging) this.heldFor += milliseconds;
    if (this.heldFor >= HOLD_MS) this.runOn();
  }

  private runOn(): void {
    while (this.playback.isStaging) this.playback.skip();
  }
}
