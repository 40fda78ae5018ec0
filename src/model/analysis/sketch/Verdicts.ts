import type { Board, MoveGuard } from './Board';
import type { ValueList } from './ValueLists';
import type { Values } from './Values';

/** Bits of a verdict. Some values pass the tests, all do, and a link gives a value that its variable has not had. */
export const [MAY_PASS, MUST_PASS, BRINGS_NEWS] = [1, 2, 4];

/**
 * How each guard of a board stands with some values. One stage differs from the last in a few variables, so it takes
 * over those verdicts and judges again only the guards that ask about them.
 */
export class Verdicts {
  readonly byGuard: Uint8Array;
  /** By slot, what they were judged on. */
  private readonly lists: (ValueList | undefined)[];

  constructor(
    private readonly board: Board,
    earlier?: Verdicts,
  ) {
    this.byGuard = earlier?.byGuard.slice() ?? new Uint8Array(board.guardCount).fill(MAY_PASS | MUST_PASS);
    this.lists = earlier?.lists.slice() ?? board.guardsBySlot.map(() => undefined);
  }

  /** Gives the guards that may now do more. */
  update(values: Values): readonly MoveGuard[] {
    const stale = new Set<MoveGuard>();
    this.board.guardsBySlot.forEach((guards, slot) => {
      if (this.lists[slot] === values.listAt(slot)) return;
      this.lists[slot] = values.listAt(slot);
      for (const guard of guards) stale.add(guard);
    });
    this.board.graph.subject.budget.spend('steps', stale.size);
    for (const guard of stale) this.byGuard[guard.id] = verdictOn(guard, values);
    return [...stale];
  }
}

function verdictOn({ links }: MoveGuard, values: Values): number {
  let verdict = MAY_PASS | MUST_PASS;
  for (const link of links) {
    const { passing, passesAll, results } = values.effectOf(link);
    if (passing === undefined) return 0;
    if (!passesAll) verdict &= ~MUST_PASS;
    if (results.some((result) => !values.of(link.variable).includes(result))) verdict |= BRINGS_NEWS;
  }
  return verdict;
}
