import type { Operation, Rewrite } from '../search/sets/Rewrite';
import { slotOf } from '../search/Variables';

/** Some values of a variable: those of a shorter list, and one more. */
export interface ValueList {
  readonly rank: number;
  readonly values: readonly number[];
  readonly shorter?: ValueList;
  readonly longer: Map<number, ValueList>;
}

/** What a link makes of the values of one list. */
export interface LinkEffect {
  /** The first that passes its test. */
  readonly passing: number | undefined;
  readonly passesAll: boolean;
  /** What it changes them to. */
  readonly results: readonly number[];
}

/** What a way asks of one variable, and does to it. */
export interface Link extends Pick<Operation, 'variable' | 'apply'> {
  readonly id: number;
  readonly slot: number;
  /** By the rank of the list, as far as they have been asked for. */
  readonly effects: (LinkEffect | undefined)[];
}

const NO_EFFECT: LinkEffect = { passing: undefined, passesAll: true, results: [] };

/** Every stage asks the same few questions, and a list that has grown is asked only about its new values. */
export function effectOf(link: Link, list: ValueList): LinkEffect {
  const known = link.effects[list.rank];
  if (known) return known;
  let start = list.shorter;
  while (start && !link.effects[start.rank]) start = start.shorter;
  let effect = (start && link.effects[start.rank]) ?? NO_EFFECT;
  for (const value of list.values.slice(start?.values.length)) effect = withValue(effect, value, link);
  return (link.effects[list.rank] = effect);
}

function withValue(effect: LinkEffect, value: number, link: Link): LinkEffect {
  const { passing, passesAll, results } = effect;
  const result = link.apply(value);
  if (result === undefined) return passesAll ? { passing, passesAll: false, results } : effect;
  const isNew = result !== value && !results.includes(result);
  if (!isNew && passing !== undefined) return effect;
  return { passing: passing ?? value, passesAll, results: isNew ? [...results, result] : results };
}

/** The lists and links of one proof. Each is made once, so that what is worked out for it is never lost. */
export class ValueLists {
  private count = 0;
  private readonly empty: ValueList = { rank: -1, values: [], longer: new Map() };
  readonly untouched = this.of(0);
  readonly either = this.with(this.untouched, 1);
  private readonly links = new Map<string, Link>();
  private readonly chains = new Map<Rewrite, readonly Link[]>();

  get linkCount(): number {
    return this.links.size;
  }

  of(value: number): ValueList {
    return this.with(this.empty, value);
  }

  with(list: ValueList, value: number): ValueList {
    if (list.values.includes(value)) return list;
    const shorter = list === this.empty ? undefined : list;
    const longer = list.longer.get(value) ?? {
      rank: this.count++,
      values: [...list.values, value],
      shorter,
      longer: new Map(),
    };
    list.longer.set(value, longer);
    return longer;
  }

  linkOf({ variable, key, apply }: Operation): Link {
    const name = `${variable} ${key}`;
    const link = this.links.get(name) ?? {
      id: this.links.size,
      variable,
      apply,
      slot: slotOf(variable),
      effects: [],
    };
    this.links.set(name, link);
    return link;
  }

  linksOf(rewrite: Rewrite | undefined): readonly Link[] {
    if (!rewrite) return [];
    const links = this.chains.get(rewrite) ?? [this.linkOf(rewrite), ...this.linksOf(rewrite.rest)];
    this.chains.set(rewrite, links);
    return links;
  }
}
