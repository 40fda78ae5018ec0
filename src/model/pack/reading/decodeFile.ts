import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import isUtf8 from 'isutf8';
import type { Place } from '../../content/Place';
import { LIMITS } from '../../storage/limits';
import type { SourceFile } from '../PackFolder';
import type { Report } from '../Problem';
import { fileComplaints } from './fileComplaints';

export const LINE_BREAK = /\r\r\n|\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const ODD_SPACES = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const CONTROL = /[^\P{Cc}\t\n]/u;
/** Rich text, an office document, a PDF or a PNG. */
const DOCUMENT = /^(\{\\rtf|PK\p{Cc}|%PDF-|.PNG\r|ÐÏ\p{Cc})/u;
/** What is left of an accent that another program misread before saving. */
const DAMAGED_LETTER = /\ufffd|Ã[\u00a1-\u00bf‰€]|(?<!\p{Lu})Ã(?: |$)|Å“|â€[™œ]|\p{Ll}[‚ŽŠ]\p{Ll}/u;
const END_OF_FILE_MARK = '\u001a';

/** A byte order mark, which UTF-16 needs, wins over the label. */
export function decodeBytes(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

/** With odd spaces made plain and accents composed. A file that is not text gives nothing. */
export function plainText(bytes: Uint8Array): string | undefined {
  const text = decodeBytes(bytes);
  if (DOCUMENT.test(text) || text.includes('\0')) return undefined;
  return (text.endsWith(END_OF_FILE_MARK) ? text.slice(0, -1) : text)
    .replace(INVISIBLE, '')
    .replace(ODD_SPACES, ' ')
    .normalize('NFC');
}

/** Reports the characters that nobody meant to type, and says whether the file can be read all the same. */
export function checkCharacters(locate: (pattern: RegExp) => Place | undefined, report: Report): boolean {
  const control = locate(CONTROL);
  const damaged = control ? undefined : locate(DAMAGED_LETTER);
  if (control) report(control, fileComplaints.controlCharacter());
  if (damaged) report(damaged, fileComplaints.damagedAccent());
  return !control;
}

/** A file as lines of text, however it was saved. One that is not text is reported, and gives nothing. */
export function decodeFile(
  pack: string,
  file: string,
  bytes: Uint8Array,
  report: Report,
): SourceFile | undefined {
  const top = { pack, file, line: 1, column: 1 };
  if (bytes.length > LIMITS.fileBytes) {
    report(top, fileComplaints.tooLarge());
    return undefined;
  }
  const text = plainText(bytes);
  if (text === undefined) {
    report(top, fileComplaints.notText());
    return undefined;
  }
  const lines = text.split(LINE_BREAK).map((line) => line.trimEnd());
  const locate = (pattern: RegExp): Place | undefined => {
    const index = lines.findIndex((line) => pattern.test(line));
    const column = (lines[index]?.search(pattern) ?? 0) + 1;
    return index < 0 ? undefined : { ...top, line: index + 1, column };
  };
  return checkCharacters(locate, report) ? { pack, file, lines } : undefined;
}
