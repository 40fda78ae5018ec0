import { isAbsolute, join, relative } from 'node:path';
import type { Language } from '../../model/content/Text';
import type { Problem } from '../../model/pack/Problem';
import { caretOf, describePosition } from '../../renderer/text/problemPlace';
import type { ReportSource } from './ReportSource';
import { spelledOut } from './Terminal';

const SEVERITIES = {
  en: { error: 'error:', warning: 'warning:' },
  fr: { error: 'erreur :', warning: 'avertissement :' },
} as const;

/** A whole record may sit on one line, so only what is near the caret is shown. */
const SHOWN = { before: 60, after: 40 } as const;

/** Each problem as `file:line:column: cause`, which editors can follow, above its line and a caret. */
export async function describeProblems(
  problems: readonly Problem[],
  source: Pick<ReportSource, 'pathOf'>,
  language: Language,
): Promise<readonly (readonly string[])[]> {
  const folders = new Map<string, string>();
  for (const pack of new Set(problems.map((problem) => problem.pack))) {
    folders.set(pack, (await source.pathOf(pack)) ?? pack);
  }
  return problems.map((problem) => {
    const { pack, file, line, column, severity, code } = problem;
    const path = shortPath(join(folders.get(pack) ?? pack, file));
    const heading = `${path}:${line}:${column}: ${SEVERITIES[language][severity]} ${messageWithCell(problem, language)} [${code}]`;
    return [spelledOut(heading), ...excerpt(problem)];
  });
}

/** A column's number means nothing in a spreadsheet, so its letter and header come before the message. */
export function messageWithCell(problem: Problem, language: Language): string {
  const where = problem.cell ? describePosition(problem, language) + { en: ': ', fr: ' : ' }[language] : '';
  return where + problem.message[language];
}

export function shortPath(path: string): string {
  const fromHere = relative(process.cwd(), path);
  return fromHere === '' || fromHere.startsWith('..') || isAbsolute(fromHere) ? path : fromHere;
}

function excerpt(problem: Problem): readonly string[] {
  const [{ source, line }, column] = [problem, caretOf(problem)];
  if (!source) return [];
  const [start, end] = [Math.max(0, column - 1 - SHOWN.before), column - 1 + SHOWN.after];
  const before = (start > 0 ? '…' : '') + source.slice(start, column - 1);
  const after = source.slice(column - 1, end) + (end < source.length ? '…' : '');
  const gutter = `  ${line}`;
  // Tabs are kept under tabs, so that the caret lines up whatever their width.
  return [
    `${gutter} | ${before}${after}`,
    `${' '.repeat(gutter.length)} | ${before.replace(/[^\t]/gu, ' ')}^`,
  ];
}
