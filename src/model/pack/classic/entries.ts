import { LIMITS } from '../../storage/limits';
import type { SourceFile } from '../PackFolder';
import type { Complaint, Report } from '../Problem';
import { classicComplaints } from './classicComplaints';
import { isNumber } from './numbers';
import { joinWords, readRows, type TokenRow, type Token } from './tokens';

/** A name and the numbers that follow it. Their count says what it is. */
export interface ClassicEntry {
  readonly words: [Token, ...Token[]];
  readonly numbers: Token[];
  readonly paragraph: number;
  readonly opensLine: boolean;
  readonly alone: boolean;
  /** Its line has no separator but spaces. */
  readonly spacesOnly: boolean;
  /** Its line cannot be trusted, and a message has said why. */
  broken: boolean;
}

const MOST_NUMBERS = 3;
const RANGE = /^\d+[-–]\d+$/;
/** Room for a full table whose every record has twenty names. */
const MOST_NAMES = 20 * LIMITS.tableEntries;

/** The entries of a classic file, with every wrong count of numbers reported. */
export function readEntries(source: SourceFile, report: Report): readonly ClassicEntry[] {
  const entries: ClassicEntry[] = [];
  for (const row of readRows(source, 'names', report)) {
    addRow(row, entries, report);
    const excess = entries[MOST_NAMES];
    if (!excess) continue;
    report(excess.words[0].place, classicComplaints.tooManyNames(MOST_NAMES));
    return [{ ...excess, broken: true }];
  }
  const brokenLines = new Set<number>();
  for (const entry of entries) {
    const { words, numbers } = entry;
    if (entry.broken || (numbers.length !== 1 && numbers.length <= MOST_NUMBERS)) continue;
    const [at, name] = [numbers[MOST_NUMBERS] ?? words[0], joinWords(words)];
    const complaint = numbers[1]
      ? classicComplaints.tooManyNumbers(name, numbers.length)
      : classicComplaints.oneNumber(name, numbers[0]?.text ?? '');
    const range = numbers[1] ? undefined : words.find(({ text }) => RANGE.test(text));
    report((range ?? at).place, range ? classicComplaints.dashedRange(range.text) : complaint);
    brokenLines.add(words[0].place.line);
  }
  for (const [at, entry] of entries.entries()) {
    const [{ place }] = entry.words;
    const complaint =
      entry.broken || brokenLines.has(place.line) ? undefined : strayWords(entry, entries, at);
    if (!complaint) continue;
    report(place, complaint);
    brokenLines.add(place.line);
  }
  for (const entry of entries) entry.broken ||= brokenLines.has(entry.words[0].place.line);
  return entries;
}

/** Words with no number, late in a line, name an owner only if a creature follows. */
function strayWords(
  entry: ClassicEntry,
  entries: readonly ClassicEntry[],
  at: number,
): Complaint | undefined {
  const [before, next, afterNext] = [entries[at - 1], entries[at + 1], entries[at + 2]];
  if (entry.opensLine || entry.numbers.length > 0) return undefined;
  const [first] = entry.words;
  if (!first.quoted && first.text.startsWith('#')) return classicComplaints.lateComment();
  const beforeCreature = next?.numbers.length === 2 && afterNext?.numbers.length === MOST_NUMBERS;
  // In `Griffe, 3, 9, quinze`, the last word stands for a number, whatever the next line holds.
  const endsList = !entry.spacesOnly && next?.opensLine && before?.numbers.length === 2;
  const owns = next?.broken || (beforeCreature && !endsList);
  return owns ? undefined : classicComplaints.noNumbers(joinWords(entry.words));
}

function addRow(row: TokenRow, entries: ClassicEntry[], report: Report): void {
  const { tokens, paragraph } = row;
  const spacesOnly = tokens.every(({ gap }) => gap === 'space');
  const alone = tokens.every(
    (token, at) => !isNumber(token) && (at === 0 || continuesName(token, tokens[at - 1])),
  );
  const above = entries.at(-1);
  // A long line may have been wrapped between two numbers.
  const wrapped = above?.paragraph === paragraph && [1, 2].includes(above.numbers.length);
  let entry = wrapped ? above : undefined;
  let broken = row.broken || (!spacesOnly && reportJoinedNumber(tokens, report));
  if (!broken && !entry && isNumber(tokens[0])) {
    report(tokens[0].place, classicComplaints.noName());
    broken = true;
  }
  for (const [at, token] of tokens.entries()) {
    if (entry && isNumber(token)) entry.numbers.push(token);
    else if (entry && continuesName(token, tokens[at - 1])) entry.words.push(token);
    else {
      entry = { words: [token], numbers: [], paragraph, opensLine: at === 0, alone, spacesOnly, broken };
      entries.push(entry);
    }
  }
}

function isBareWord(token: Token | undefined): boolean {
  return token !== undefined && !token.quoted && !isNumber(token);
}

function continuesName(token: Token, before: Token | undefined): boolean {
  return token.gap === 'space' && isBareWord(token) && isBareWord(before);
}

/** In `Porygon 2, 5, 30`, nothing tells whether the 2 belongs to the name. */
function reportJoinedNumber(tokens: readonly Token[], report: Report): boolean {
  const punctuated = tokens.some(({ gap }) => gap !== 'space' && gap !== 'tab');
  const joinedAt = tokens.findIndex((token, at) => {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    if (!before || token.gap !== 'space') return false;
    if (isBareWord(before) && isNumber(token)) return punctuated || (after?.gap === 'tab' && isNumber(after));
    return punctuated && isNumber(before) && isBareWord(token);
  });
  const joined = tokens[joinedAt];
  if (!joined) return false;
  let start = joinedAt - 1;
  while (start > 0 && tokens[start]?.gap === 'space' && isBareWord(tokens[start - 1])) start--;
  report(joined.place, classicComplaints.joinedNumber(joinWords(tokens.slice(start, joinedAt + 1))));
  return true;
}
