import type { Board, BoardMove } from './Board';
import type { MoveGuard } from './Guards';
import type { Link, ValueList } from './ValueLists';
import type { Values } from './Values';

/** Bits of a verdict. Some values pass the tests, all do, and a link gives a value that its variable has not had. */
export const [MAY_PASS, MUST_PASS, BRINGS_NEWS] = [1, 2, 4];

/**
 * How each guard of a board stands with some values. One stage differs from the last in a few variables, so it takes
 * over those verdicts and judges again only what asks about them.
 */
export class Verdicts {
  readonly byGuard: Uint8Array;
  private readonly byLink: Uint8Array;
  /** By slot, what they were judged on. */
  private readonly lists: (ValueList | undefined)[];

  constructor(
    private readonly board: Board,
    earlier?: Verdicts,
  ) {
    const unasked = (count: number): Uint8Array => new Uint8Array(count).fill(MAY_PASS | MUST_PASS);
    this.byGuard = earlier?.byGuard.slice() ?? unasked(board.guards.count);
    this.byLink = earlier?.byLink.slice() ?? unasked(board.lists.linkCount);
    this.lists = earlier?.lists.slice() ?? board.guards.bySlot.map(() => undefined);
  }

  /** Gives the guards that may now do more. */
  update(values: Values): ReadonlySet<MoveGuard<BoardMove>> {
    const { guards, graph } = this.board;
    const stale = new Set<MoveGuard<BoardMove>>();
    guards.bySlot.forEach((users, slot) => {
      if (this.lists[slot] === values.listAt(slot)) return;
      this.lists[slot] = values.listAt(slot);
      graph.subject.budget.spend('steps', users.size);
      users.forEach((some, link) => {
        const verdict = verdictOn(link, values);
        if (verdict !== this.byLink[link.id] || verdict & BRINGS_NEWS)
          for (const guard of some) stale.add(guard);
        this.byLink[link.id] = verdict;
      });
    });
    for (const { id, links } of stale)
      this.byGuard[id] = links.reduce(
        (all, link) => joined(all, this.byLink[link.id] ?? 0),
        MAY_PASS | MUST_PASS,
      );
    return stale;
  }
}

function verdictOn(link: Link, values: Values): number {
  const { passing, passesAll, results } = values.effectOf(link);
  if (passing === undefined) return 0;
  const bringsNews = results.some((result) => !values.of(link.variable).includes(result));
  return MAY_PASS | (passesAll ? MUST_PASS : 0) | (bringsNews ? BRINGS_NEWS : 0);
}

function joined(one: number, other: number): number {
  return (one & other) | ((one | other) & BRINGS_NEWS);
}
