import type { FormulaInputs } from '../content/Formula';
import type { TypeId } from '../content/tables';

/** Every number behind one blow, so that the log can explain it. Factors are 1 where they do not apply. */
export type Hit = {
  readonly statusFactor: number;
  /** Only on a blow that easy mode softened. */
  readonly easyFactor?: number;
  /** With every factor applied, before it is rounded and kept within bounds. */
  readonly exact: number;
  readonly total: number;
} & (
  | { readonly kind: 'range'; readonly min: number; readonly max: number; readonly roll: number }
  | {
      readonly kind: 'power';
      readonly inputs: FormulaInputs;
      /** What the formula gave. */
      readonly base: number;
      readonly type?: TypeId;
      readonly typeFactor: number;
      readonly sameTypeFactor: number;
      readonly criticalFactor: number;
    }
);

/** What a move would do to the creature opposite, luck aside. */
export interface Forecast {
  readonly min: number;
  readonly max: number;
  /** The type that it would strike with. */
  readonly type?: TypeId;
  readonly typeFactor: number;
}
