// Changes one of a pack's text files as a careful author would: only the lines concerned are touched, and comments,
// order, spelling, line ends and encoding stay. It finds its way with the same `readSections` as the game.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import isUtf8 from 'isutf8';
import { toId, type Language } from '../content/Text';
import type { Cell } from '../geometry';
import type { SourceFile } from './PackFolder';
import { overlook } from './Problem';
import { decodeBytes, decodeFile, LINE_BREAK } from './reading/decodeFile';
import { beforeComment } from './sections/comments';
import { splitFirst, withThreeDots } from './sections/Phrase';
import { readSections, type Section, type SectionLine } from './sections/readSections';
import { languageOf, spellingOf } from './sections/spelling';
import { spells } from './sections/vocabulary';
import { VERB_FORMS, VERBS } from './story/verbs';

/** In their values, what looks like a comment is shown to the player. */
const TEXT_KEYS = ['name', 'about', 'author', ...VERBS.filter((verb) => VERB_FORMS[verb] === 'text')];

/** Titles and keys are given in English, and found in either language. `rank` tells sections of one title apart. */
export class PackDocument {
  private readonly lines: { text: string; end: string }[] = [];
  private readonly lineEnd: string;
  private readonly originalText: string;
  private parsed: readonly Section[] | undefined;

  /** `usualLanguage` is for a file that has no word yet to go by. */
  constructor(
    private readonly original: Uint8Array = new Uint8Array(),
    private readonly usualLanguage: Language = 'en',
  ) {
    this.originalText = decodeBytes(original);
    const parts = this.originalText.split(new RegExp(`(${LINE_BREAK.source})`));
    for (let at = 0; at < parts.length; at += 2)
      this.lines.push({ text: parts[at] ?? '', end: parts[at + 1] ?? '' });
    this.lineEnd = parts[1] ?? '\n';
  }

  /** As the game would read the file now. Each change makes those given before out of date. */
  get sections(): readonly Section[] {
    const source = this.parsed ? undefined : this.source;
    return (this.parsed ??= source ? readSections(source, overlook) : []);
  }

  get source(): SourceFile | undefined {
    return decodeFile('', '', new TextEncoder().encode(this.text), overlook);
  }

  /** That of its keys, which new ones follow. */
  get language(): Language {
    return languageOf(this.sections) ?? this.usualLanguage;
  }

  get rows(): readonly string[] {
    return this.find('grid')?.rows.map((row) => withThreeDots(row).text) ?? [];
  }

  /** In a table, a title is a name of the author's, and has no twin in the other language. */
  find(title: string, rank = 0, isName = false): Section | undefined {
    const [kind = '', ...mark] = toId(title).split(' ');
    return this.sections.filter((section) => {
      const [word, rest] = splitFirst(section.title);
      const isKind = toId(word.text) === kind || (!isName && spells(word.text, kind));
      return isKind && toId(rest.text) === mark.join(' ');
    })[rank];
  }

  /** A key with no language replaces all its versions, and with no value is removed. A missing section is added. */
  setValue(title: string, key: string, value: string | undefined, rank = 0, isName = false): void {
    const section = this.find(title, rank, isName);
    if (!section)
      return value === undefined ? undefined : this.addSection(title, [this.lineOf(key, value)], isName);
    const [first, ...others] = linesWith(key, section);
    for (const line of others.toReversed()) this.setLine(line, undefined);
    if (first) this.setLine(first, value, key.includes('.'));
    else if (value !== undefined) this.insert(lastLineOf(section), [this.lineOf(key, value)]);
  }

  /** With no value, the line is removed. Otherwise its key, its spacing and its comment stay. */
  setLine({ key, uncut }: SectionLine, value: string | undefined, keepsLanguage = true): void {
    const start = /^[^="“]*=\s*/.exec(this.lineAt(key.place.line))?.[0] ?? `${key.text} = `;
    const isText = TEXT_KEYS.some((text) => spells(key.text.replace(/\..*/, ''), text));
    const comment = uncut && !isText ? uncut.text.slice(beforeComment(uncut).text.length) : '';
    const written = keepsLanguage ? start : start.replace(/\.\w+/, '');
    this.replace(key.place.line, value === undefined ? undefined : written + quoted(value) + comment);
  }

  /** A line that this file could hold. With no value, it is a word alone. */
  lineOf(key: string, value?: string): string {
    const [name = '', ...suffix] = key.split('.');
    const written = [spellingOf(name, this.language), ...suffix].join('.');
    return value === undefined ? written : `${written} = ${quoted(value)}`;
  }

  setCell({ x, y }: Cell, sign: string): void {
    const { rows } = this;
    const row = rows[y];
    if (row?.[x] === undefined || !/^[^\s[",;]$/.test(sign)) throw new RangeError(`No ${sign} at ${x} ${y}.`);
    this.setRows(rows.with(y, row.slice(0, x) + sign + row.slice(x + 1)));
  }

  /** Only the rows that differ are written. `above` of them are new at the top, or gone from there if below 0. */
  setRows(rows: readonly string[], above = 0): void {
    const old = this.find('grid')?.rows ?? [];
    const [first, last] = [old[0], old.at(-1)];
    if (!first || !last) throw new RangeError('The file has no grid.');
    const indent = /^\s*/.exec(this.lineAt(first.place.line))?.[0] ?? '';
    const indented = (texts: readonly string[]): string[] => texts.map((text) => indent + text);
    // From the bottom up, so that the lines above keep their numbers.
    this.insert(last.place.line, indented(rows.slice(old.length + above)));
    for (const [y, row] of [...old.entries()].reverse()) {
      const [text, line] = [rows[y + above], this.lineAt(row.place.line)];
      if (text === withThreeDots(row).text) continue;
      this.replace(
        row.place.line,
        text && (line.includes(row.text) ? line.replace(row.text, () => text) : text),
      );
    }
    this.insert(first.place.line - 1, indented(rows.slice(0, Math.max(0, above))));
  }

  addSection(title: string, lines: readonly string[] = [], isName = false): void {
    const [kind = '', ...mark] = title.split(' ');
    const written = isName ? title : [spellingOf(kind, this.language), ...mark].join(' ');
    const last = this.lines.findLastIndex(({ text }) => /[^\s\p{Cc}]/u.test(text)) + 1;
    this.insert(last, [...(last > 0 ? [''] : []), `[${written}]`, ...lines]);
  }

  /** The comments above it stay, since they may be about more than it. */
  removeSection(title: string, rank = 0, isName = false): void {
    const section = this.find(title, rank, isName);
    if (!section) return;
    const [from, to] = [section.title.place.line - 1, lastLineOf(section)];
    const hasGap = from > 0 && [from - 1, to].every((at) => !this.lines[at]?.text.trim());
    this.lines.splice(from - Number(hasGap), to - from + Number(hasGap));
    this.parsed = undefined;
  }

  /** Lines count from 1, as in a `Place`. */
  lineAt(line: number): string {
    return this.lines[line - 1]?.text ?? '';
  }

  /** With no text, the line is removed. */
  replace(line: number, text: string | undefined): void {
    const old = this.lines[line - 1];
    if (old && text !== undefined) old.text = text;
    else this.lines.splice(line - 1, 1);
    this.parsed = undefined;
  }

  /** After so many lines. A file that did not end with a line end still does not. */
  insert(after: number, texts: readonly string[]): void {
    if (texts.some((text) => LINE_BREAK.test(text))) throw new RangeError('A line cannot hold a line end.');
    const added = texts.map((text) => ({ text, end: this.lineEnd }));
    const [before, last] = [this.lines[after - 1], added.at(-1)];
    if (before?.end === '' && last) [before.end, last.end] = [this.lineEnd, ''];
    const below = this.lines.splice(after);
    for (const line of [...added, ...below]) this.lines.push(line);
    this.parsed = undefined;
  }

  toBytes(): Uint8Array {
    if (this.text === this.originalText) return this.original;
    const mark = getBOMEncoding(this.original);
    const text = (mark ? '\ufeff' : '') + this.text;
    if (mark === 'utf-16le') return utf16fromString(text, 'uint8-le');
    if (mark === 'utf-16be') return utf16fromString(text, 'uint8-be');
    try {
      if (!mark && !isUtf8(this.original)) return windows1252fromString(text);
    } catch {
      // A letter that Windows-1252 lacks would be lost, so the file becomes UTF-8.
    }
    return new TextEncoder().encode(text);
  }

  private get text(): string {
    return this.lines.map(({ text, end }) => text + end).join('');
  }
}

/** The lines of a key, in any language unless it names one, as `name.fr` does. */
export function linesWith(key: string, { lines }: Section): readonly SectionLine[] {
  const [name = '', language] = key.split('.');
  return lines.filter(({ key: { text } }) => {
    const [written = '', suffix = ''] = text.split('.');
    return spells(written, name) && (language === undefined || spells(suffix, language));
  });
}

export function lastLineOf({ title, lines, rows }: Section): number {
  return (rows.at(-1) ?? lines.at(-1)?.key ?? title).place.line;
}

/** The reader drops a spreadsheet's quotes, empty cells and comments, so a value that looks like those is put in quotes. */
function quoted(value: string): string {
  const line = value.split(LINE_BREAK).join(' ');
  return /^".*"$|[,;]$|#|\/\//.test(line) ? `"${line.replaceAll('"', '""')}"` : line;
}
