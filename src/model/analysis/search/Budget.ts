/** What one search may spend. docs/cli.md gives these figures. */
export const LIMITS = {
  /** Flags, counters, items, trainers and the like that the story depends on. */
  facts: 2000,
  /** Actions tried in the game's model. */
  trials: 100_000,
  /** Cells sorted into regions, again for each way that a map's people can stand. */
  cells: 50_000_000,
  /** Steps taken through the sets of states. */
  steps: 60_000_000,
  /** Entries kept for those sets, at 24 bytes each. */
  entries: 4_000_000,
} as const;

export type Limit = keyof typeof LIMITS;
export type Limits = Readonly<Record<Limit, number>>;

export class LimitPassed extends Error {
  constructor(readonly limit: Limit) {
    super(`The search has passed its limit of ${limit}.`);
  }
}

/** Limits count work and not time, so that a pack gets the same answer on every machine. */
export class Budget {
  readonly spent: Record<Limit, number> = { facts: 0, trials: 0, cells: 0, steps: 0, entries: 0 };

  constructor(
    private readonly limits: Limits = LIMITS,
    share = 1,
  ) {
    this.spent.trials = limits.trials * (1 - share);
    this.renew(share);
  }

  /** Leaves just this share of the work on sets. */
  renew(share: number): void {
    for (const limit of ['steps', 'entries'] as const) this.spent[limit] = this.limits[limit] * (1 - share);
  }

  spend(limit: Limit, amount = 1): void {
    if ((this.spent[limit] += amount) > this.limits[limit]) throw new LimitPassed(limit);
  }
}

/** The result of some work, or the limit that stopped it. */
export function within<T>(work: () => T): T | LimitPassed {
  try {
    return work();
  } catch (error) {
    if (error instanceof LimitPassed) return error;
    throw error;
  }
}
