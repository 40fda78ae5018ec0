import { toId, type Translated } from '../../content/Text';
import { nearest } from '../nearest';
import { complaints, hint, type NameKind } from './complaints';
import type { Reader } from './values';

/** Each suggestion reads the whole table, so their cost is capped to keep a broken pack quick to refuse. */
const COMPARISON_BUDGET = 300_000;

/** Finds the entries of a table by any of their names, whatever the case and accents. */
export class Names<T> {
  private readonly known = new Map<string, { readonly written: string; readonly value: T }>();
  private comparisons = 0;

  constructor(private readonly noun: NameKind) {}

  /** The first entry to claim a name keeps it. */
  add(name: string, value: T): void {
    const id = toId(name);
    if (!this.known.has(id)) this.known.set(id, { written: name, value });
  }

  find(name: string): T | undefined {
    return this.known.get(toId(name))?.value;
  }

  /** The known name that an unknown one looks like. */
  nearest(name: string): string | undefined {
    this.comparisons += this.known.size;
    if (this.comparisons > COMPARISON_BUDGET) return undefined;
    const id = nearest(name, this.known.keys());
    return id && this.known.get(id)?.written;
  }

  hint(name: string): Translated {
    return hint(this.nearest(name));
  }

  readonly read: Reader<T> = ({ text, place }, report) => {
    const value = this.find(text);
    if (value === undefined) report(place, complaints.unknown(this.noun, text, this.hint(text)));
    return value;
  };
}
