export const FORMULA_NAMES = ['power', 'attack', 'defence', 'level'] as const;

/** `attack` and `level` are the attacker's, `defence` the defender's. */
export type FormulaInputs = Readonly<Record<(typeof FORMULA_NAMES)[number], number>>;

/** Arithmetic read from a pack. */
export interface Formula {
  /** Unrounded. Some inputs may still give a negative or non-finite result, which the duel tames. */
  evaluate(inputs: FormulaInputs): number;
  /** In print, such as `50 × 49 / (65 × 2.4 + 1)`; with no inputs, the names stand in. */
  spell(inputs?: FormulaInputs): string;
}
