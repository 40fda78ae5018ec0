import type { Place } from '../../content/Place';
import type { SourceFile } from '../PackFolder';
import type { Report } from '../Problem';
import { classicComplaints } from './classicComplaints';
import { beforeComment } from './comments';
import { isNumber } from './numbers';
import { GAPS, type Gap, type Token, type Words } from './words';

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
const COMMENT = /^\s*(#|"# |\/\/)/;
/** `#REF!` and its kin, which a spreadsheet writes for a failed formula, are no comments. */
const FAILED_FORMULA = /^#(N\/A|(REF|DIV\/0|VALUE|VALEUR|NUM|NOMBRE|NULL?)!|(NAME|NOM)\?)/;
/** Excel's own first line, which names its separator, and the fence around a copied example. */
const WRAPPING = /^(sep=.?|```\w*)$/i;
/** Quoted text that is no name, but a spreadsheet's cell with several fields in it. */
const SEVERAL_FIELDS = /[,;|:\t] *\d+ *[,;|:\t]|^ *\d+ *[,;|:\t]|^ *["“«]/;
/** A whole record in one cell, with only spaces in it. */
const WHOLE_RECORD = / \d+ +\d+ *$/;
/** A number in quotes, which keep its comma or its spaces from separating. */
const ONE_NUMBER = /^[+-]?\d+(,\d+|([, ]\d{3})+(\.\d+)?)$/;
const BULLET = /^[-–—•◦▪·*]$/;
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
    if (!FAILED_FORMULA.test(line) && (COMMENT.test(line) || WRAPPING.test(line))) continue;
    const cutter = new LineCutter({ pack: source.pack, file: source.file, line: index + 1 }, quotes);
    cutter.cut(line, 1, false);
    const failure = cutter.tokens.find(({ text }) => FAILED_FORMULA.test(text));
    const [kept, end] = failure ? [cutter.tokens, Infinity] : beforeComment(cutter.tokens, report);
    const [first, ...rest] = withoutBullets(kept);
    const unclosed = cutter.unclosed && cutter.unclosed.column < end ? cutter.unclosed : undefined;
    if (unclosed) report(unclosed, classicComplaints.unclosedQuote());
    const excess = cutter.tokens[MOST_WORDS];
    if (failure) report(failure.place, classicComplaints.failedFormula(failure.text));
    if (excess) report(excess.place, classicComplaints.tooManyWords(MOST_WORDS));
    const broken = Boolean(unclosed ?? failure ?? excess);
    if (first) yield { tokens: excess ? [first] : [first, ...rest], paragraph, broken };
    else if (end === Infinity) paragraph++;
  }
}

/** A list's bullet, or a dash between two records, is no part of the name after it. */
function withoutBullets(tokens: readonly Token[]): readonly Token[] {
  const isBullet = (at: number): boolean => {
    const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
    if (!token || token.quoted || !BULLET.test(token.text) || !after || isNumber(after)) return false;
    return !before || (isNumber(before) && after.gap === 'space');
  };
  if (!tokens.some(({ text }) => BULLET.test(text))) return tokens;
  return tokens.flatMap((token, at) => {
    if (isBullet(at)) return [];
    return isBullet(at - 1) ? { ...token, gap: tokens[at - 1]?.gap ?? token.gap } : token;
  });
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
    if (isCell && !inCell && !ONE_NUMBER.test(inside)) this.cut(inside, column + start + 1, true);
    else if (inside.trim() !== '') this.add(inside.trim().replace(/\s+/g, ' '), column + start, true);
    return end + 1;
  }

  private add(text: string, column: number, quoted: boolean): void {
    const last = this.tokens.at(-1);
    if (text === '%' && last && this.gap === 'space' && isNumber(last)) {
      this.tokens.splice(-1, 1, { ...last, text: `${last.text}%` });
      return;
    }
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
