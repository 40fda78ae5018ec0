import type { Place } from '../../content/Place';
import type { SourceFile } from '../PackFolder';
import type { Report } from '../Problem';
import { classicComplaints } from './classicComplaints';
import { isNumber } from './numbers';

/** What lies just before a token, from the weakest to the strongest. */
const GAPS = ['space', 'colon', 'comma', 'bar', 'tab'] as const;
type Gap = (typeof GAPS)[number];

export interface Token {
  readonly text: string;
  readonly place: Place;
  readonly gap: Gap;
  readonly quoted: boolean;
}

export type Words = readonly [Token, ...Token[]];

export interface TokenRow {
  readonly tokens: Words;
  /** Blank lines divide a file into paragraphs. */
  readonly paragraph: number;
  /** A mistake was reported in it already. */
  readonly broken: boolean;
}

const SEPARATORS: ReadonlyMap<string, Gap> = new Map([
  [' ', 'space'],
  [':', 'colon'],
  [',', 'comma'],
  [';', 'bar'],
  ['|', 'bar'],
  ['\t', 'tab'],
]);
const OPENING_QUOTES = '"“”„«';
const CURLY_CLOSING_QUOTES = '"“”»';
/** A spreadsheet quotes a comment that holds its separator. */
const COMMENT = /^\s*(#|"# )/;
/** `#REF!` and its kin, which a spreadsheet writes for a failed formula, are no comments. */
const FAILED_FORMULA = /^#(N\/A|(REF|DIV\/0|VALUE|VALEUR|NUM|NOMBRE|NULL?)!|(NAME|NOM)\?)/;
/** Excel's own first line, which names its separator, and the fence around a copied example. */
const WRAPPING = /^(sep=.?|```\w*)$/i;
/** Quoted text that is no name, but a spreadsheet's cell with several fields in it. */
const SEVERAL_FIELDS = /[,;|:\t] *\d+ *[,;|:\t]|^ *\d+ *[,;|:\t]|^ *["“«]/;
/** A whole record in one cell, with only spaces in it. */
const WHOLE_RECORD = / \d+ +\d+ *$/;
/** Far above any real line; it keeps a wrong file from filling the memory. */
const MOST_WORDS = 500_000;

/** The lines that hold something, cut into words. `quotes: 'cells'` is for files whose names need none. */
export function* readRows(
  source: SourceFile,
  quotes: 'names' | 'cells',
  report: Report,
): Generator<TokenRow> {
  let paragraph = 0;
  for (const [index, line] of source.lines.entries()) {
    const [failure] = FAILED_FORMULA.exec(line) ?? [];
    if (!failure && (COMMENT.test(line) || WRAPPING.test(line))) continue;
    const cutter = new LineCutter({ pack: source.pack, file: source.file, line: index + 1 }, quotes);
    cutter.cut(line, 1, false);
    if (cutter.unclosed) report(cutter.unclosed, classicComplaints.unclosedQuote());
    const [first, ...rest] = beforeComment(cutter.tokens, report);
    const excess = cutter.tokens[MOST_WORDS];
    if (first && failure) report(first.place, classicComplaints.failedFormula(failure));
    if (excess) report(excess.place, classicComplaints.tooManyWords(MOST_WORDS));
    const broken = Boolean(cutter.unclosed ?? failure ?? excess);
    if (first) yield { tokens: excess ? [first] : [first, ...rest], paragraph, broken };
    else paragraph++;
  }
}

/** `#` may be part of a name, but after a line's last number it was meant as a note. */
function beforeComment(tokens: readonly Token[], report: Report): readonly Token[] {
  const lastNumber = tokens.findLastIndex(isNumber);
  const start = tokens.findIndex(({ text, quoted }, at) => {
    const isMark = text === '#' || text === '//' || (at > lastNumber && /^(#|\/\/)/.test(text));
    const before = tokens[at - 1];
    return isMark && !quoted && before !== undefined && isNumber(before);
  });
  const mark = tokens[start];
  if (!mark) return tokens;
  report(mark.place, classicComplaints.lateComment());
  return tokens.slice(0, start);
}

export function joinWords(words: readonly Token[]): string {
  return words
    .map(({ text, gap }, at) => (at === 0 ? text : `${gap === 'colon' ? ': ' : ' '}${text}`))
    .join('');
}

/** The tokens in groups, with a new one wherever `opensField` says. */
export function fieldsOf(
  tokens: readonly Token[],
  opensField: (token: Token, at: number) => boolean,
): readonly Words[] {
  const fields: [Token, ...Token[]][] = [];
  for (const [at, token] of tokens.entries()) {
    const field = fields.at(-1);
    if (field && !opensField(token, at)) field.push(token);
    else fields.push([token]);
  }
  return fields;
}

class LineCutter {
  readonly tokens: Token[] = [];
  unclosed?: Place;
  private gap: Gap = 'space';

  constructor(
    private readonly line: Omit<Place, 'column'>,
    private readonly quotes: 'names' | 'cells',
  ) {}

  cut(text: string, column: number, inCell: boolean): void {
    let at = 0;
    while (at < text.length && this.tokens.length <= MOST_WORDS) {
      const gap = SEPARATORS.get(text.charAt(at));
      if (gap) {
        if (GAPS.indexOf(gap) > GAPS.indexOf(this.gap)) this.gap = gap;
        at++;
      } else if (OPENING_QUOTES.includes(text.charAt(at))) at = this.cutQuoted(text, at, column, inCell);
      else {
        const start = at;
        while (at < text.length && !SEPARATORS.has(text.charAt(at))) at++;
        this.add(text.slice(start, at), column + start, false);
      }
    }
  }

  private cutQuoted(text: string, start: number, column: number, inCell: boolean): number {
    const end = this.unclosed ? -1 : closingQuote(text, start);
    if (end < 0) {
      this.unclosed ??= this.placeAt(column + start);
      return start + 1;
    }
    const inside = text.slice(start + 1, end).replaceAll('""', '"');
    const isRecord = start === 0 && WHOLE_RECORD.test(inside) && /^[,;\t]*$/.test(text.slice(end + 1));
    const isCell = this.quotes === 'cells' || isRecord || SEVERAL_FIELDS.test(inside);
    if (isCell && !inCell) this.cut(inside, column + start + 1, true);
    else if (inside.trim() !== '') this.add(inside.trim().replace(/\s+/g, ' '), column + start, true);
    return end + 1;
  }

  private add(text: string, column: number, quoted: boolean): void {
    // Empty cells before the first word separate nothing.
    const gap = this.tokens.length === 0 ? 'space' : this.gap;
    this.tokens.push({ text, place: this.placeAt(column), gap, quoted });
    this.gap = 'space';
  }

  private placeAt(column: number): Place {
    return { pack: this.line.pack, file: this.line.file, line: this.line.line, column };
  }
}

function closingQuote(text: string, start: number): number {
  const straight = text[start] === '"';
  if (straight) {
    let at = text.indexOf('"', start + 1);
    while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
    if (at >= 0) return at;
  }
  for (let at = start + 1; at < text.length; at++)
    if (CURLY_CLOSING_QUOTES.includes(text.charAt(at))) return at;
  return -1;
}
