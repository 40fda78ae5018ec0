import type { Clause } from '../../gates';
import type { Happening } from '../happenings';
import type { Operation, State } from '../sets/Rewrite';
import { clamp, type Variable } from '../Variables';

/** A way through an action that has not been tried: the tests that lead into it, and the choices made up to there. */
export interface Lead {
  readonly operations: readonly Operation[];
  readonly choices: readonly number[];
  /** How many of its decisions have had their other outcomes noted already. */
  readonly settled: number;
  /** The values that earlier leads of its next decision have dealt with. */
  readonly refused?: ReadonlySet<number>;
}

export interface FactAsked extends Clause {
  readonly tests: readonly Operation[];
}

export const FIRST_LEAD: Lead = { operations: [], choices: [], settled: 0 };

/**
 * One try of an action, on one state. It notes what the action asks of each variable and does to it, which makes the
 * result hold for every state that answers alike. Each other answer and each other choice becomes a lead. A trial that
 * takes up a script halfway first hands out again the answers of the `tape` that led there.
 */
export class Trial {
  readonly operations: Operation[] = [];
  readonly leads: Lead[] = [];
  readonly happenings: Happening[] = [];
  /** Each with the happening that last changed it. */
  readonly written = new Map<Variable, Happening | undefined>();
  /** The facts that were asked about, each with the tests that it came to. */
  readonly asked: FactAsked[] = [];
  readonly tape: number[] = [];
  /** Once it is over, nothing more is noted. */
  isOver = false;
  /** Into how many ways its decisions so far could have split it. */
  breadth = 1;
  private decisions = 0;
  private readonly choices: number[] = [];
  private readonly values = new Map<Variable, number>();
  /** Those whose very value the tests so far have fixed, and the tests that need not be made twice. */
  private readonly fixed = new Set<Variable>();
  private readonly tested = new Map<Variable, Set<string>>();

  constructor(
    private readonly state: State,
    private readonly lead: Lead,
    private readonly replay: readonly number[] = [],
    private readonly action = 0,
  ) {}

  get isLive(): boolean {
    return this.tape.length >= this.replay.length && !this.isOver;
  }

  /** Two tests of a variable with the same `key` must be the same test. */
  test(variable: Variable, key: string, passes: (value: number) => boolean): boolean {
    return this.taped(() => Number(this.split(variable, key, passes))) === 1;
  }

  has(variable: Variable): boolean {
    return this.read(variable) === 1;
  }

  read(variable: Variable): number {
    return this.taped(() => {
      const value = this.valueOf(variable);
      if (!this.fixed.has(variable)) this.pin(variable, value, false);
      this.fixed.add(variable);
      return value;
    });
  }

  /** By how much a variable has changed in this trial. */
  growthOf(variable: Variable): number {
    return this.taped(() => {
      const first = this.state.get(variable.rank) ?? 0;
      if (!this.written.has(variable)) return 0;
      this.pin(variable, first, true);
      return this.valueOf(variable) - first;
    });
  }

  set(variable: Variable, to: number): void {
    if (!this.isLive) return;
    const value = clamp(to, variable);
    if (this.fixed.has(variable) && this.valueOf(variable) === value) return;
    this.write(variable, `:=${value}`, () => value);
    this.fixed.add(variable);
  }

  change(variable: Variable, key: string, to: (value: number) => number): void {
    if (!this.isLive || variable.least === variable.most) return;
    if (this.fixed.has(variable)) this.set(variable, to(this.valueOf(variable)));
    else this.write(variable, key, (value) => clamp(to(value), variable));
  }

  add(variable: Variable, amount: number): void {
    if (amount !== 0) this.change(variable, `+${amount}`, (value) => value + amount);
  }

  /** Every option is tried in its turn, whether the player or luck decides. */
  choose<T>(options: readonly T[]): T {
    const rank = options.length === 1 ? 0 : this.taped(() => this.branch(options.length));
    return options[rank] as T;
  }

  /** A name for the decision that comes next, which the other trials of its action give it too. */
  get turning(): string {
    return `${this.action} ${this.choices.join()} ${this.tape.join()}`;
  }

  /** Whether the trial ends here. The one that takes it up goes on. */
  pausesIf(isDue: boolean): boolean {
    const pauses = this.taped(() => Number(isDue)) === 1;
    if (pauses) this.tape[this.tape.length - 1] = 0;
    return pauses;
  }

  note(happening: Happening): void {
    if (this.isLive) this.happenings.push(happening);
  }

  private taped(answer: () => number): number {
    if (this.isOver) return 0;
    const value = this.replay[this.tape.length] ?? answer();
    this.tape.push(value);
    return value;
  }

  private valueOf(variable: Variable): number {
    return this.values.get(variable) ?? this.state.get(variable.rank) ?? 0;
  }

  private write(variable: Variable, key: string, apply: (value: number) => number): void {
    this.operations.push({ variable: variable.rank, key, apply, comesFirst: false });
    this.values.set(variable, apply(this.valueOf(variable)));
    this.written.set(variable, this.happenings.at(-1));
    this.tested.delete(variable);
  }

  private split(variable: Variable, key: string, passes: (value: number) => boolean): boolean {
    const outcome = passes(this.valueOf(variable));
    const tested = this.tested.get(variable) ?? new Set();
    if (this.fixed.has(variable) || tested.has(key)) return outcome;
    this.tested.set(variable, tested.add(key));
    const [taken, other] = [outcome, !outcome].map((wanted) => testOf(variable, key, passes, wanted));
    if (taken && other) this.decide(taken, other);
    return outcome;
  }

  /** A variable with many values is asked again in the lead, which gives one lead after another. */
  private pin(variable: Variable, value: number, comesFirst: boolean): void {
    if (variable.least === variable.most) return;
    const is = (wanted: number): Operation =>
      testOf(variable, `=${wanted}`, (held) => held === wanted, true, comesFirst);
    if (variable.least === 0 && variable.most === 1) return this.decide(is(value), is(1 - value));
    const refused = new Set(this.decisions === this.lead.settled ? this.lead.refused : []).add(value);
    const isOther = testOf(
      variable,
      `=${[...refused].join('|')}`,
      (held) => refused.has(held),
      false,
      comesFirst,
    );
    this.decide(is(value), isOther, refused);
  }

  private decide(taken: Operation, other: Operation, refused?: ReadonlySet<number>): void {
    const { lead, decisions } = this;
    if (decisions >= lead.settled)
      this.leads.push({
        operations: [...this.operations, other],
        choices: [...this.choices],
        settled: refused ? decisions : decisions + 1,
        refused,
      });
    this.operations.push(taken);
    this.breadth *= 2;
    this.decisions++;
  }

  private branch(count: number): number {
    const { lead, choices, decisions } = this;
    const rank = lead.choices[choices.length] ?? 0;
    for (let other = 1; decisions >= lead.settled && other < count; other++)
      this.leads.push({
        operations: [...this.operations],
        choices: [...choices, other],
        settled: decisions + 1,
      });
    choices.push(rank);
    this.breadth *= count;
    this.decisions++;
    return rank;
  }
}

function testOf(
  variable: Variable,
  key: string,
  passes: (value: number) => boolean,
  outcome: boolean,
  comesFirst = false,
): Operation {
  return {
    variable: variable.rank,
    key: outcome ? key : `not ${key}`,
    apply: (value) => (passes(value) === outcome ? value : undefined),
    comesFirst,
  };
}
