/** The value of each variable, by its rank. Those at 0 are left out. */
export type State = ReadonlyMap<number, number>;

/** A test of one variable, or a change to it. Two with the same `key` do the same. */
export interface Operation {
  readonly variable: number;
  readonly key: string;
  /** Nothing for a value that fails the test. */
  apply(value: number): number | undefined;
  /** It is about the value from before any change. */
  readonly comesFirst?: boolean;
}

/** All that one way through an action asks and changes: a link for each variable, in their order. */
export interface Rewrite extends Omit<Operation, 'comesFirst'> {
  readonly id: number;
  readonly rest: Rewrite | undefined;
}

/** Makes equal rewrites the same object, so that what is worked out for one serves for all. */
export class Rewrites {
  private readonly known = new Map<string, Rewrite>();

  of(operations: readonly Operation[]): Rewrite | undefined {
    const sorted = operations.toSorted((one, other) => other.variable - one.variable);
    let rest: Rewrite | undefined;
    let chain: Operation[] = [];
    sorted.forEach((operation, rank) => {
      if (operation.comesFirst) chain.unshift(operation);
      else chain.push(operation);
      if (sorted[rank + 1]?.variable !== operation.variable)
        [rest, chain] = [this.linkOf(operation, chain, rest), []];
    });
    return rest;
  }

  twice(rewrite: Rewrite): Rewrite {
    const results = new Map<number, number | undefined>();
    const apply = (value: number): number | undefined => {
      const once = results.has(value) ? undefined : rewrite.apply(value);
      if (!results.has(value)) results.set(value, once === undefined ? once : rewrite.apply(once));
      return results.get(value);
    };
    const key = `twice ${rewrite.id}`;
    const rest = rewrite.rest && this.twice(rewrite.rest);
    const doubled = this.known.get(key) ?? {
      id: this.known.size + 1,
      variable: rewrite.variable,
      key,
      apply,
      rest,
    };
    this.known.set(key, doubled);
    return doubled;
  }

  private linkOf({ variable }: Operation, chain: readonly Operation[], rest: Rewrite | undefined): Rewrite {
    const key = chain.map((operation) => operation.key).join();
    const name = `${variable} ${key} ${rest?.id}`;
    const known = this.known.get(name);
    if (known) return known;
    const rewrite = { id: this.known.size + 1, variable, key, apply: inTurn(chain), rest };
    this.known.set(name, rewrite);
    return rewrite;
  }
}

function inTurn(chain: readonly Operation[]): Rewrite['apply'] {
  return (first) => {
    let value: number | undefined = first;
    for (const operation of chain) if ((value = operation.apply(value)) === undefined) break;
    return value;
  };
}

/** Nothing if the state fails one of its tests. */
export function stateAfter(rewrite: Rewrite | undefined, before: State): State | undefined {
  const changes: (readonly [number, number])[] = [];
  for (let link = rewrite; link; link = link.rest) {
    const old = before.get(link.variable) ?? 0;
    const value = link.apply(old);
    if (value === undefined) return undefined;
    if (value !== old) changes.push([link.variable, value]);
  }
  return changes.length > 0 ? withValues(before, changes) : before;
}

export function withValues(
  state: State,
  values: readonly (readonly [variable: number, value: number])[],
): State {
  const changed = new Map(state);
  for (const [variable, value] of values) {
    if (value === 0) changed.delete(variable);
    else changed.set(variable, value);
  }
  return changed;
}
