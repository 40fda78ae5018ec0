// Changes one of a pack's text files as a careful author would: only the lines concerned are touched, and comments,
// order, spelling, line ends and encoding stay. It finds its way with the same `readSections` as the game.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import isUtf8 from 'isutf8';
import { toId } from '../content/Text';
import type { Cell } from '../geometry';
import { overlook } from './Problem';
import { decodeBytes, decodeFile, LINE_BREAK } from './reading/decodeFile';
import { splitFirst } from './sections/Phrase';
import { readSections, type Section } from './sections/readSections';
import { spells } from './sections/vocabulary';

/** Titles and keys are given in English, and found in either language. `rank` tells sections of one title apart. */
export class PackDocument {
  private readonly lines: { text: string; end: string }[] = [];
  private readonly lineEnd: string;

  constructor(private readonly original: Uint8Array = new Uint8Array()) {
    const parts = decodeBytes(original).split(new RegExp(`(${LINE_BREAK.source})`));
    for (let at = 0; at < parts.length; at += 2)
      this.lines.push({ text: parts[at] ?? '', end: parts[at + 1] ?? '' });
    this.lineEnd = parts[1] ?? '\n';
  }

  /** A key with no language replaces all its versions, and with no value is removed. A missing section is added. */
  setValue(title: string, key: string, value: string | undefined, rank = 0): void {
    const section = this.find(title, rank);
    if (!section)
      return value === undefined ? undefined : this.addSection(title, [`${key} = ${quoted(value)}`]);
    const [name = '', language] = key.split('.');
    const [first, ...others] = section.lines.filter(({ key: { text } }) => {
      const [written = '', suffix = ''] = text.split('.');
      return spells(written, name) && (language === undefined || spells(suffix, language));
    });
    for (const line of others.toReversed()) this.lines.splice(line.key.place.line - 1, 1);
    if (first && value === undefined) this.lines.splice(first.key.place.line - 1, 1);
    if (value === undefined) return;
    const line = first && this.lines[first.key.place.line - 1];
    if (!line) return this.insert(lastLineOf(section), [`${key} = ${quoted(value)}`]);
    const start = /^[^="“]*=\s*/.exec(line.text)?.[0] ?? `${first.key.text} = `;
    line.text = (language ? start : start.replace(/\.\w+/, '')) + quoted(value);
  }

  setCell({ x, y }: Cell, sign: string): void {
    const row = this.find('grid', 0)?.rows[y];
    const line = row && this.lines[row.place.line - 1];
    if (!line || row.text[x] === undefined || !/^[^\s[",;]$/.test(sign))
      throw new RangeError(`No ${sign} at ${x} ${y}.`);
    const painted = row.text.slice(0, x) + sign + row.text.slice(x + 1);
    line.text = line.text.includes(row.text) ? line.text.replace(row.text, () => painted) : painted;
  }

  addSection(title: string, lines: readonly string[] = []): void {
    const last = this.lines.findLastIndex(({ text }) => /[^\s\p{Cc}]/u.test(text)) + 1;
    this.insert(last, [...(last > 0 ? [''] : []), `[${title}]`, ...lines]);
  }

  /** The comments above it stay, since they may be about more than it. */
  removeSection(title: string, rank = 0): void {
    const section = this.find(title, rank);
    if (!section) return;
    const [from, to] = [section.title.place.line - 1, lastLineOf(section)];
    const hasGap = from > 0 && [from - 1, to].every((at) => !this.lines[at]?.text.trim());
    this.lines.splice(from - Number(hasGap), to - from + Number(hasGap));
  }

  toBytes(): Uint8Array {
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

  private find(title: string, rank: number): Section | undefined {
    const source = decodeFile('', '', new TextEncoder().encode(this.text), overlook);
    const sections = source ? readSections(source, overlook) : [];
    const [kind = '', ...mark] = toId(title).split(' ');
    return sections.filter((section) => {
      const [word, rest] = splitFirst(section.title);
      return (toId(word.text) === kind || spells(word.text, kind)) && toId(rest.text) === mark.join(' ');
    })[rank];
  }

  /** After so many lines. A file that did not end with a line end still does not. */
  private insert(after: number, texts: readonly string[]): void {
    if (texts.some((text) => LINE_BREAK.test(text))) throw new RangeError('A line cannot hold a line end.');
    const added = texts.map((text) => ({ text, end: this.lineEnd }));
    const [before, last] = [this.lines[after - 1], added.at(-1)];
    if (before?.end === '' && last) [before.end, last.end] = [this.lineEnd, ''];
    this.lines.splice(after, 0, ...added);
  }
}

function lastLineOf({ title, lines, rows }: Section): number {
  return (rows.at(-1) ?? lines.at(-1)?.key ?? title).place.line;
}

/** The reader drops a spreadsheet's quotes, empty cells and comments, so a value that looks like those is put in quotes. */
function quoted(value: string): string {
  const line = value.split(LINE_BREAK).join(' ');
  return /^".*"$|[,;]$|#|\/\//.test(line) ? `"${line.replaceAll('"', '""')}"` : line;
}
