import type { Language } from '../../model/content/Text';
import type { Problem } from '../../model/pack/Problem';

const WORDS = {
  en: { line: 'line', row: 'row', column: 'column' },
  fr: { line: 'ligne', row: 'ligne', column: 'colonne' },
} as const;

/** `line 4, column 12`, or as a spreadsheet shows it, `row 4, column C (HP)`. */
export function describePosition({ line, column, cell }: Problem, language: Language): string {
  const words = WORDS[language];
  if (!cell) return `${words.line} ${line}, ${words.column} ${column}`;
  return `${words.row} ${line}, ${words.column} ${cell.letter}${cell.header && ` (${cell.header})`}`;
}

/** With its file, in as few characters as will do. */
export function shortPlace(problem: Problem, language: Language): string {
  const { file, line, column, cell } = problem;
  return cell ? `${file}, ${describePosition(problem, language)}` : `${file}:${line}:${column}`;
}

/** The character of a problem's `source` to point at, from 1. */
export function caretOf({ column, cell }: Problem): number {
  return cell?.caret ?? column;
}
