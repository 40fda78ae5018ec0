import type { Formula, FormulaInputs } from '../../content/Formula';

// The pieces of a formula are closures, since every hit of every simulated duel runs them.

export type Operator = '+' | '-' | '×' | '/' | '^';

export const FUNCTIONS = {
  min: { inputs: 2, apply: Math.min },
  max: { inputs: 2, apply: Math.max },
  sqrt: { inputs: 1, apply: Math.sqrt },
  floor: { inputs: 1, apply: Math.floor },
  round: { inputs: 1, apply: Math.round },
} as const;
export type FunctionName = keyof typeof FUNCTIONS;

/** Each has its own function: one that looked any name up would slow every simulated blow. */
const INPUTS: Readonly<Record<keyof FormulaInputs, Formula['evaluate']>> = {
  power: ({ power }) => power,
  attack: ({ attack }) => attack,
  defence: ({ defence }) => defence,
  level: ({ level }) => level,
};

export function numberTerm(value: number): Formula {
  return { evaluate: () => value, spell: () => String(value) };
}

export function inputTerm(name: keyof FormulaInputs): Formula {
  return {
    evaluate: INPUTS[name],
    spell: (inputs) => (inputs ? String(inputs[name]) : name),
  };
}

export function bracketed(term: Formula): Formula {
  return { ...term, spell: (inputs) => `(${term.spell(inputs)})` };
}

export function negated({ evaluate, spell }: Formula): Formula {
  return { evaluate: (inputs) => -evaluate(inputs), spell: (inputs) => `-${spell(inputs)}` };
}

export function combined(left: Formula, operator: Operator, right: Formula): Formula {
  const [one, other] = [left.evaluate, right.evaluate];
  const evaluators: Record<Operator, Formula['evaluate']> = {
    '+': (inputs) => one(inputs) + other(inputs),
    '-': (inputs) => one(inputs) - other(inputs),
    '×': (inputs) => one(inputs) * other(inputs),
    '/': (inputs) => one(inputs) / other(inputs),
    '^': (inputs) => one(inputs) ** other(inputs),
  };
  return {
    evaluate: evaluators[operator],
    spell: (inputs) => `${left.spell(inputs)} ${operator} ${right.spell(inputs)}`,
  };
}

export function called(name: FunctionName, first: Formula, second?: Formula): Formula {
  const apply: (...values: number[]) => number = FUNCTIONS[name].apply;
  const terms = second ? [first, second] : [first];
  return {
    evaluate: second
      ? (inputs) => apply(first.evaluate(inputs), second.evaluate(inputs))
      : (inputs) => apply(first.evaluate(inputs)),
    spell: (inputs) => `${name}(${terms.map((term) => term.spell(inputs)).join('; ')})`,
  };
}
