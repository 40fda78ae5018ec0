import type { BlockedReason, IAction } from '../actions';
import type { NimLevel } from '../content/tables';
import { pop, STAY, type GameState, type PlayContext, type Transition } from '../GameState';
import { chance, roll, type Random } from '../Random';
import type { NimScene, Side, Stick } from '../scenes';

export const MOST_STICKS = 40;
export const MOST_TAKEN = 3;
const CHANCE_OF_BEST_MOVE: Readonly<Record<NimLevel, number>> = { random: 0, sometimes: 50, perfect: 100 };

/** The best move leaves a multiple of four; where there is none, any will do. */
export function sticksToTake(level: NimLevel, left: number, random: Random): number {
  const best = left % (MOST_TAKEN + 1);
  if (best > 0 && chance(random, CHANCE_OF_BEST_MOVE[level])) return best;
  return roll(random, 1, Math.min(MOST_TAKEN, left));
}

/** The player begins, so only a multiple of four is lost from the start, and only to a perfect opponent. */
export function canBeWon(level: NimLevel, sticks: number): boolean {
  return level !== 'perfect' || sticks % (MOST_TAKEN + 1) > 0;
}

interface NimSetup {
  readonly level: NimLevel;
  readonly sticks: number;
  readonly opponent?: NimScene['opponent'];
}

/** The player begins, and whoever takes the last stick wins. */
export class Nim implements GameState {
  private readonly sticks: Stick[];
  private turn: Side = 'player';
  private winner: Side | undefined;

  constructor(
    private readonly context: PlayContext,
    private readonly setup: NimSetup,
  ) {
    this.sticks = Array.from({ length: setup.sticks }, () => 'on');
  }

  enter(): Transition {
    this.context.emit({ type: 'nimOpened' });
    return STAY;
  }

  actions(): readonly IAction[] {
    if (this.winner) return [{ type: 'leave' }];
    const toggles = this.sticks.map((_, stick): IAction => ({ type: 'toggleStick', stick }));
    return [...toggles, { type: 'takeSticks' }, { type: 'leave' }];
  }

  refusal(action: IAction): BlockedReason | undefined {
    if (action.type === 'leave') return undefined;
    if (action.type === 'toggleStick')
      return (this.sticks[action.stick] ?? 'off') === 'off' ? 'notNow' : undefined;
    if (action.type !== 'takeSticks' || this.winner) return 'notNow';
    const selected = this.ranksOf('selected').length;
    return selected >= 1 && selected <= MOST_TAKEN ? undefined : 'oneToThree';
  }

  nextState(action: IAction): Transition {
    if (action.type === 'leave') return pop(this.winner === 'player' ? 'won' : 'lost');
    if (action.type === 'toggleStick') {
      this.toggle(action.stick);
      return STAY;
    }
    this.takeSelected();
    if (this.winner) return STAY;
    const left = this.ranksOf('on');
    const count = sticksToTake(this.setup.level, left.length, this.context.random);
    for (const stick of left.slice(-count).reverse()) this.toggle(stick);
    this.takeSelected();
    return STAY;
  }

  prompt(): NimScene {
    return this.scene();
  }

  scene(): NimScene {
    const { level, opponent } = this.setup;
    return { kind: 'nim', level, opponent, sticks: [...this.sticks], turn: this.turn, winner: this.winner };
  }

  private ranksOf(wanted: Stick): readonly number[] {
    return this.sticks.flatMap((stick, rank) => (stick === wanted ? [rank] : []));
  }

  private toggle(stick: number): void {
    this.sticks[stick] = this.sticks[stick] === 'on' ? 'selected' : 'on';
    this.context.emit({ type: 'stickToggled', side: this.turn, stick });
  }

  private takeSelected(): void {
    const side = this.turn;
    const sticks = this.ranksOf('selected');
    for (const stick of sticks) this.sticks[stick] = 'off';
    this.turn = side === 'player' ? 'foe' : 'player';
    this.context.emit({ type: 'sticksTaken', side, sticks });
    if (this.sticks.includes('on')) return;
    this.winner = side;
    this.context.emit({ type: 'nimEnded', winner: side });
  }
}
