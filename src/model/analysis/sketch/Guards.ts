import type { Link } from './ValueLists';

/** The links that some moves have in common. */
export interface MoveGuard<Move> {
  readonly id: number;
  readonly links: readonly Link[];
  readonly moves: Move[];
}

/** The guards of a board, each made once. */
export class Guards<Move> {
  /** For each variable, its links, and the guards that have each. */
  readonly bySlot: Map<Link, MoveGuard<Move>[]>[] = [];
  private readonly known = new Map<string, MoveGuard<Move>>();

  get count(): number {
    return this.known.size;
  }

  of(links: readonly Link[]): MoveGuard<Move> {
    const key = links.map(({ id }) => id).join();
    const known = this.known.get(key);
    if (known) return known;
    const guard = { id: this.known.size, links, moves: [] };
    this.known.set(key, guard);
    for (const link of links) {
      const users = (this.bySlot[link.slot] ??= new Map());
      if (!users.has(link)) users.set(link, []);
      users.get(link)?.push(guard);
    }
    return guard;
  }
}
