import { toId } from '../../content/Text';
import type { SourceFile } from '../PackFolder';
import type { Report } from '../Problem';
import { complaints } from './complaints';
import { slice, splitComment, withoutFinalComma, type Phrase } from './Phrase';
import { unbracketedTitle } from './titles';
import { spells } from './vocabulary';

/** `key = value`, or a word alone such as `end`. */
export interface SectionLine {
  /** As written, with its `.fr` or `.en`. */
  readonly key: Phrase;
  /** Absent when there is no `=`. */
  readonly value?: Phrase;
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
  if (!/^(#|,?$)/.test(after.text)) report(after.place, complaints.textAfterTitle());
  return slice(header, 1, close);
}

function readLine(line: Phrase, report: Report): SectionLine {
  const equals = line.text.indexOf('=');
  if (equals < 0) {
    const [word, comment] = splitComment(line);
    if (comment) report(comment.place, complaints.commentAfterValue());
    return { key: withoutFinalComma(word) };
  }
  return { key: slice(line, 0, equals), value: unquote(slice(line, equals + 1)) };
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
    const opensParagraph = /^\s*(# .*)?$/.test(lines[index - 1] ?? '') && !/^(#|$)/.test(line.text);
    const mayBeAName = isTable && lines[index + 1]?.includes('=') === true;
    const meant = opensParagraph ? unbracketedTitle(line, mayBeAName) : undefined;
    if (meant) report(line.place, complaints.unbracketedTitle(meant.text));
    if (meant || line.text.startsWith('[')) {
      const title = meant ?? readTitle(line, report);
      sections.push({ title, lines: [], rows: [] });
      inGrid = isGrid(title);
      gridMayHaveEnded = false;
    } else if (section && inGrid) {
      // `#` is a wall here. A row has no spaces, so `# words` below a gap can only be a comment.
      const row = unquote(withoutFinalComma(dropEmptyCells(whole)));
      if (row.text === '') gridMayHaveEnded = true;
      else if (!(gridMayHaveEnded && /^#.*\s/.test(row.text))) section.rows.push(row);
    } else if (line.text !== '' && !line.text.startsWith('#')) {
      if (section) section.lines.push(readLine(line, report));
      else if (!strayReported) report(line.place, complaints.outsideSection());
      strayReported ||= !section;
    }
  });
  return sections;
}
