import { FORMULA_NAMES, type Formula, type FormulaInputs } from '../../content/Formula';
import type { Complaint, Report } from '../Problem';
import { GROUPED, plainNumeral } from '../reading/numerals';
import { hint } from '../sections/complaints';
import { slice, type Phrase } from '../sections/Phrase';
import { checkDecimal, type Reader } from '../sections/values';
import { recognise, suggest } from '../sections/vocabulary';
import { formulaComplaints as complaints } from './formulaComplaints';
import {
  bracketed,
  called,
  combined,
  FUNCTIONS,
  inputTerm,
  negated,
  numberTerm,
  type FunctionName,
  type Operator,
} from './formulaTerms';

const LONGEST = 500;
const DEEPEST = 20;
const TOKEN = new RegExp(`(?:${GROUPED}(?!\\d)|\\d+)(?:[.,]\\d+)?|\\p{L}+|\\*\\*|\\S`, 'gu');
const FUNCTION_NAMES = Object.keys(FUNCTIONS) as FunctionName[];
const OPERATORS = new Map<string, Operator>([
  ['+', '+'],
  ...['-', '−', '–', '—'].map((sign) => [sign, '-'] as const),
  ...['*', '×', 'x', 'X'].map((sign) => [sign, '×'] as const),
  ...['/', '÷'].map((sign) => [sign, '/'] as const),
  ...['^', '**'].map((sign) => [sign, '^'] as const),
]);

/** Ordinary duels. A divisor that is zero for one of them would be zero in play. */
const TRIALS: readonly FormulaInputs[] = [
  { power: 50, attack: 50, defence: 50, level: 50 },
  { power: 40, attack: 17, defence: 11, level: 5 },
];

/** Recursive descent. It stops at the first mistake, as what follows one means little. */
class FormulaParser {
  private readonly tokens: readonly Phrase[];
  private readonly end: Phrase;
  private position = 0;
  private depth = 0;

  constructor(
    formula: Phrase,
    private readonly report: Report,
  ) {
    this.tokens = [...formula.text.matchAll(TOKEN)].map(({ 0: text, index }) =>
      slice(formula, index, index + text.length),
    );
    this.end = slice(formula, formula.text.length);
  }

  whole(): Formula | undefined {
    const term = this.sum();
    if (!term || this.next === this.end) return term;
    return this.refuse(
      this.next.text === ')' ? complaints.strayBracket() : complaints.signExpected('+ - * / ^'),
    );
  }

  private get next(): Phrase {
    return this.tokens[this.position] ?? this.end;
  }

  private refuse(complaint: Complaint, token = this.next): undefined {
    this.report(token.place, complaint);
    return undefined;
  }

  private takeOperator(...wanted: Operator[]): Operator | undefined {
    const operator = wanted.find((candidate) => candidate === OPERATORS.get(this.next.text));
    if (operator) this.position++;
    return operator;
  }

  private takeSign(signs: string): boolean {
    const found = this.next !== this.end && signs.includes(this.next.text);
    if (found) this.position++;
    else this.refuse(complaints.signExpected(signs.charAt(0)));
    return found;
  }

  private chain(operators: Operator[], operand: () => Formula | undefined): Formula | undefined {
    let left = operand();
    while (left) {
      const operator = this.takeOperator(...operators);
      if (!operator) break;
      const start = this.next;
      const right = operand();
      if (operator === '/' && TRIALS.some((inputs) => right?.evaluate(inputs) === 0)) {
        return this.refuse(complaints.divisionByZero(), start);
      }
      left = right && combined(left, operator, right);
    }
    return left;
  }

  private sum(): Formula | undefined {
    return this.chain(['+', '-'], () => this.chain(['×', '/'], () => this.signed()));
  }

  private signed(): Formula | undefined {
    if (this.depth > DEEPEST) return this.refuse(complaints.tooDeep(DEEPEST));
    this.depth++;
    const minus = this.takeOperator('-');
    const term = minus ? this.signed() : this.raised();
    this.depth--;
    return term && minus ? negated(term) : term;
  }

  private raised(): Formula | undefined {
    const base = this.value();
    if (!base || !this.takeOperator('^')) return base;
    const exponent = this.signed();
    return exponent && combined(base, '^', exponent);
  }

  private value(): Formula | undefined {
    const token = this.next;
    if (!/^[\d(\p{L}]/u.test(token.text)) return this.refuse(complaints.valueExpected());
    this.position++;
    if (/^\d/.test(token.text)) {
      checkDecimal(token, Infinity, this.report);
      return numberTerm(Number(plainNumeral(token.text)));
    }
    if (token.text === '(') {
      const inner = this.sum();
      return inner && this.takeSign(')') ? bracketed(inner) : undefined;
    }
    const input = recognise(token.text, FORMULA_NAMES);
    if (input) return inputTerm(input);
    const name = recognise(token.text, FUNCTION_NAMES);
    if (name) return this.call(name);
    const known = [...FORMULA_NAMES, ...FUNCTION_NAMES];
    return this.refuse(complaints.unknownName(token.text, hint(suggest(token.text, known), known)), token);
  }

  private call(name: FunctionName): Formula | undefined {
    const first = this.takeSign('(') ? this.sum() : undefined;
    if (!first) return undefined;
    if (FUNCTIONS[name].inputs === 1) return this.takeSign(')') ? called(name, first) : undefined;
    const second = this.takeSign(';,') ? this.sum() : undefined;
    return second && this.takeSign(')') ? called(name, first, second) : undefined;
  }
}

export const readFormula: Reader<Formula> = (phrase, report) => {
  if (phrase.text.length > LONGEST) {
    report(slice(phrase, LONGEST).place, complaints.tooLong(LONGEST));
    return undefined;
  }
  const formula = new FormulaParser(phrase, report).whole();
  if (!formula) return undefined;
  if (TRIALS.every((inputs) => Number.isFinite(formula.evaluate(inputs)))) return formula;
  report(phrase.place, complaints.notFinite());
  return undefined;
};
