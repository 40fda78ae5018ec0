import type { Language } from '../../content/Text';
import type { Phrase } from '../sections/Phrase';

/** A cell that is not empty, with the key of its column. */
export interface RowValue extends Phrase {
  readonly key: string;
  readonly language?: Language;
  /** The 2 of `Type 2`. */
  readonly number?: number;
  /** A 0 or the like, which only fills the cell. It is read as `none`. */
  readonly isFiller?: boolean;
}

export type RowValues = readonly RowValue[];

export function valueOf(values: RowValues, key: string): RowValue | undefined {
  return values.find((value) => value.key === key);
}

export function asFiller(value: RowValue): RowValue {
  return { ...value, text: 'none', isFiller: true };
}
