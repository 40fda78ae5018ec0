// What is kept of each pack when several are checked. It is bounded, since the whole class's is held until the table.
import { unjudged } from '../../model/analysis/unjudged';
import type { Language } from '../../model/content/Text';
import { topOf } from '../../model/pack/PackFolder';
import type { Complaint, Problem } from '../../model/pack/Problem';
import { only, type Verdict } from './checkSummary';
import type { PackAddress } from './findPack';
import { describeProblems } from './problems';
import type { ReportSource } from './ReportSource';

const MOST_PROBLEMS = 100;
const MOST_ROUTE_STEPS = 2000;
const LONGEST_LINE = 2000;

export interface PackToCheck {
  /** As the table gives it. */
  readonly path: string;
  readonly address: PackAddress;
}

export interface PackRow {
  readonly verdict: Verdict;
  /** Its problems, as the terminal shows them. */
  readonly details: readonly (readonly string[])[];
  /** For standard error. */
  readonly notes: readonly string[];
}

export function blankRow({ path }: PackToCheck): PackRow {
  return { verdict: { path, ...unjudged([]) }, details: [], notes: [] };
}

/** Errors are kept before warnings, and stay in their order among them. */
export async function rowOf(
  verdict: Verdict,
  source: Pick<ReportSource, 'pathOf'>,
  notes: readonly string[],
  language: Language,
): Promise<PackRow> {
  const ranked = [...only('error', verdict), ...only('warning', verdict)];
  const kept = new Set(ranked.slice(0, MOST_PROBLEMS));
  const problems = verdict.problems.filter((problem) => kept.has(problem));
  const rest = { problems: ranked.slice(MOST_PROBLEMS) };
  const details = await describeProblems(problems, source, language);
  return {
    verdict: {
      ...verdict,
      problems: problems.map(shortened),
      unlisted: { error: only('error', rest).length, warning: only('warning', rest).length },
      route: (verdict.route?.length ?? 0) > MOST_ROUTE_STEPS ? undefined : verdict.route,
    },
    details: details.map((lines) => lines.map(clipped)),
    notes: notes.map(clipped),
  };
}

/** The row as far as it had got, with the reason why it got no further as its first problem. */
export async function cutShort(
  { verdict, details, notes }: PackRow,
  { address }: PackToCheck,
  complaint: Complaint,
  language: Language,
): Promise<PackRow> {
  const problem = shortened({ ...topOf({ pack: address.id, file: address.only ?? '.' }), ...complaint });
  const told = await describeProblems([problem], { pathOf: async () => address.folder }, language);
  return {
    verdict: { ...verdict, problems: [problem, ...verdict.problems] },
    details: [...told, ...details],
    notes,
  };
}

/** The offending line may be a whole file, and the details have all of it that is shown. */
function shortened(problem: Problem): Problem {
  const { en, fr } = problem.message;
  return { ...problem, source: undefined, message: { en: clipped(en), fr: clipped(fr) } };
}

function clipped(line: string): string {
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
}
