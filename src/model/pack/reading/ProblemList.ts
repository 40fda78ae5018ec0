import type { Place } from '../../content/Place';
import type { SourceFile } from '../PackFolder';
import type { Complaint, Problem, Report } from '../Problem';
import { inSheetTerms, type Sheet } from '../spreadsheets/Sheet';
import { fileComplaints } from './fileComplaints';

/** Past this many errors or warnings, a file is of the wrong kind altogether and more would not help. */
const MOST_SHOWN = 1000;

type FileName = Pick<Place, 'pack' | 'file'>;

interface FileProblems {
  readonly error: Problem[];
  readonly warning: Problem[];
  readonly hidden: Map<Complaint['severity'], { readonly place: Place; count: number }>;
  readonly seen: Set<string>;
  lines?: readonly string[];
  sheet?: Sheet;
  closed?: boolean;
}

/** Gathers the problems of one run. */
export class ProblemList {
  private readonly packs = new Map<string, Map<string, FileProblems>>();

  /** Problems come out in the order of these packs. */
  constructor(packIds: readonly string[]) {
    for (const id of packIds) this.packs.set(id, new Map());
  }

  readonly report: Report = (place, complaint) => {
    const file = this.fileOf(place);
    const { severity } = complaint;
    if (file.closed) return;
    if (file[severity].length >= MOST_SHOWN) {
      const hidden = file.hidden.get(severity) ?? { place, count: 0 };
      hidden.count++;
      file.hidden.set(severity, hidden);
      return;
    }
    const key = `${place.line}:${place.column}:${complaint.message.en}`;
    if (!file.seen.has(key)) file[severity].push({ ...place, ...complaint });
    file.seen.add(key);
  };

  /** Keeps a file's lines, to show them beside its problems. */
  remember(source: SourceFile): void {
    this.fileOf(source).lines = source.lines;
  }

  /** Keeps a spreadsheet's cells, to say which one each problem is in. */
  rememberSheet(sheet: Sheet): void {
    this.fileOf(sheet).sheet = sheet;
  }

  /** For a file that could not be read: whatever follows from its seeming empty is not the author's doing. */
  close(name: FileName): void {
    this.fileOf(name).closed = true;
  }

  isClosed(name: FileName): boolean {
    return this.fileOf(name).closed === true;
  }

  hasErrorIn(name: FileName): boolean {
    return this.fileOf(name).error.length > 0;
  }

  hasError(): boolean {
    return [...this.packs.values()].some((files) =>
      [...files.values()].some(({ error }) => error.length > 0),
    );
  }

  sorted(): readonly Problem[] {
    return [...this.packs.values()].flatMap((files) =>
      [...files].sort(([one], [other]) => (one < other ? -1 : 1)).flatMap(([, file]) => problemsOf(file)),
    );
  }

  private fileOf({ pack, file }: FileName): FileProblems {
    const files = this.packs.get(pack) ?? new Map<string, FileProblems>();
    const found = files.get(file) ?? { error: [], warning: [], hidden: new Map(), seen: new Set() };
    this.packs.set(pack, files.set(file, found));
    return found;
  }
}

function problemsOf({ error, warning, hidden, lines, sheet }: FileProblems): readonly Problem[] {
  const shown = [...error, ...warning]
    .sort((one, other) => one.line - other.line || one.column - other.column)
    .map((problem) => ({ ...problem, source: lines?.[problem.line - 1] }));
  const rest = [...hidden].map(([severity, { place, count }]) => ({
    ...place,
    ...fileComplaints.tooManyProblems(severity, count),
  }));
  return sheet ? inSheetTerms(sheet, [...shown, ...rest]) : [...shown, ...rest];
}
