import type { Trainer } from '../../content/tables';
import type { Spot } from '../../geometry';
import type { Report } from '../Problem';
import type { Reader } from '../sections/values';
import type { TableNames } from '../tables/TableNames';
import type { Flags } from './Flags';

/** All that the scripts and conditions of one map can name. */
export interface Scope {
  readonly names: TableNames;
  readonly flags: Flags;
  readonly spot: Reader<Spot>;
  readonly trainer: Reader<Trainer>;
  /** Told of each `ending` line. */
  readonly noteEnding: () => void;
  readonly report: Report;
}
