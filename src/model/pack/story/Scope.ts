import type { Trainer } from '../../content/tables';
import type { Spot } from '../../geometry';
import type { Draft } from '../maps/draftMap';
import type { Replacements } from '../maps/Replacements';
import type { Report } from '../Problem';
import type { Reader } from '../sections/values';
import type { TableNames } from '../tables/TableNames';
import type { Counters } from './Counters';
import type { Flags } from './Flags';

/** The map that a line of script is played on, as far as that is known. A classic map has no draft. */
export interface Venue {
  readonly map?: string;
  readonly draft?: Draft;
}

/** All that the scripts and conditions of one map can name. */
export interface Scope {
  readonly names: TableNames;
  readonly flags: Flags;
  readonly counters: Counters;
  readonly spot: Reader<Spot>;
  readonly trainer: Reader<Trainer>;
  /** Where its scripts begin. */
  readonly venue: Venue;
  /** Every map with a grid, by id. */
  readonly drafts: ReadonlyMap<string, Draft>;
  /** What mods have replaced. The room of a classic house has none. */
  readonly replacements?: Replacements;
  /** Told of each `ending` line. */
  readonly noteEnding: () => void;
  readonly report: Report;
}
