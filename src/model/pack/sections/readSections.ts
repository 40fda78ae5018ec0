import { toId } from '../../content/Text';
import type { SourceFile } from '../PackFolder';
import type { Report } from '../Problem';
import { beforeComment, isComment, wordBeforeComment } from './comments';
import { complaints } from './complaints';
import { slice, withoutFinalComma, type Phrase } from './Phrase';
import { unbracketedTitle } from './titles';
import { spells } from './vocabulary';

/** `key = value`, or a word alone such as `end`. */
export interface SectionLine {
  /** As written, with its `.fr` or `.en`. */
  readonly key: Phrase;
  /** Absent when there is no `=`. It stops before a comment. */
  readonly value?: Phrase;
  /** The value with its comment, if it has one: in a text, that may be meant for the player. */
  readonly uncut?: Phrase;
  /** Its whole value is in quotes, so nothing in it is a comment. */
  readonly isQuoted?: true;
}

export interface Section {
  /** What stands between the brackets. */
  readonly title: Phrase;
  readonly lines: readonly SectionLine[];
  /** A `[grid]` has these in place of lines. */
  readonly rows: readonly Phrase[];
}

const QUOTED = /^["“”]((?:[^"“”]|"")*)["“”]$/;
const LONGEST_QUOTED = 5000;

function unquote(phrase: Phrase): Phrase {
  if (phrase.text.length > LONGEST_QUOTED || !QUOTED.test(phrase.text)) return phrase;
  const inside = slice(phrase, 1, phrase.text.length - 1);
  return { ...inside, text: inside.text.replaceAll('""', '"') };
}

/** A spreadsheet pads short rows with empty cells. One comma may be a sentence's own. */
function dropEmptyCells(phrase: Phrase): Phrase {
  let end = phrase.text.length;
  while (/[,;]/.test(phrase.text.charAt(end - 1))) end--;
  return end > 0 && phrase.text.slice(end) === ',' ? phrase : slice(phrase, 0, end);
}

function readTitle(header: Phrase, report: Report): Phrase {
  const close = header.text.indexOf(']');
  if (close < 0) {
    report(slice(header, header.text.length).place, complaints.unclosedTitle());
    return slice(header, 1);
  }
  const after = slice(header, close + 1);
  if (!/^,?$/.test(after.text) && !isComment(after)) report(after.place, complaints.textAfterTitle());
  return slice(header, 1, close);
}

function readLine(written: Phrase): SectionLine {
  const line = wordBeforeComment(written);
  const equals = line.text.indexOf('=');
  if (equals < 0) return { key: withoutFinalComma(line) };
  const [key, typed] = [slice(line, 0, equals), slice(line, equals + 1)];
  const uncut = unquote(typed);
  if (uncut !== typed) return { key, value: uncut, isQuoted: true };
  const value = beforeComment(typed);
  return value === uncut ? { key, value } : { key, value: unquote(value), uncut };
}

/** A row has no spaces, so `# words` after it is a comment. */
function readRow(line: Phrase): Phrase {
  const row = unquote(withoutFinalComma(dropEmptyCells(line)));
  const [cells] = /^(?!#+\s)\S{2,}(?=\s+(#|\/\/) .{0,9}\p{L}{2})/u.exec(row.text) ?? [];
  return cells ? slice(row, 0, cells.length) : row;
}

/** `#` is a wall in a grid. Below a gap, a line with a space is a comment, unless it is a row but for one space. */
function isCommentInGrid({ text }: Phrase, above: Phrase | undefined): boolean {
  const isRow = /^#\S+ \S*#$/.test(text) && text.length === (above?.text.length ?? text.length);
  return /^#.*\s/.test(text) && !isRow;
}

function isGrid(title: Phrase): boolean {
  return spells(toId(title.text), 'grid');
}

/** Splits a file into its sections, whatever they mean. In a table, the titles are names of the author's own. */
export function readSections({ pack, file, lines }: SourceFile, report: Report, isTable = false): Section[] {
  const sections: { title: Phrase; lines: SectionLine[]; rows: Phrase[] }[] = [];
  let inGrid = false;
  let gridMayHaveEnded = false;
  let strayReported = false;
  lines.forEach((text, index) => {
    const whole = slice({ text, place: { pack, file, line: index + 1, column: 1 } }, 0);
    const line = unquote(dropEmptyCells(whole));
    const section = sections.at(-1);
    const opensParagraph =
      /^\s*(# .*)?$/.test(lines[index - 1] ?? '') && line.text !== '' && !isComment(line);
    const mayBeAName = isTable && lines[index + 1]?.includes('=') === true;
    const meant = opensParagraph ? unbracketedTitle(line, mayBeAName) : undefined;
    if (meant) report(line.place, complaints.unbracketedTitle(meant.text));
    if (meant || line.text.startsWith('[')) {
      const title = meant ?? readTitle(line, report);
      sections.push({ title, lines: [], rows: [] });
      inGrid = isGrid(title);
      gridMayHaveEnded = false;
    } else if (section && inGrid) {
      const row = readRow(whole);
      if (row.text === '') gridMayHaveEnded = true;
      else if (!(gridMayHaveEnded && isCommentInGrid(row, section.rows.at(-1)))) section.rows.push(row);
    } else if (line.text !== '' && !isComment(line)) {
      if (section) section.lines.push(readLine(line));
      else if (!strayReported) report(line.place, complaints.outsideSection());
      strayReported ||= !section;
    }
  });
  return sections;
}
