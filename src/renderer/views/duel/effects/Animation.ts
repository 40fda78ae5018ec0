import type { Swarm } from './Swarms';

export interface Animation {
  readonly milliseconds: number;
  readonly swarms: readonly Swarm[];
  /** How the one who acts moves: across to the target, a short thrust, or a jump on the spot. */
  readonly gesture?: 'lunge' | 'thrust' | 'hop';
  /** How the target takes it. */
  readonly reaction?: 'ripple' | 'shiver' | 'sway' | 'glow';
  /** A colour laid over the backdrop. */
  readonly veil?: number;
  /** Pixels by which the ground shakes. */
  readonly quake?: number;
}
