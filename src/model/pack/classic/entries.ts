import { LIMITS } from '../../storage/limits';
import type { SourceFile } from '../PackFolder';
import type { Complaint, Report } from '../Problem';
import { checkRow } from './checkRow';
import { classicComplaints } from './classicComplaints';
import { withoutHeadings } from './headings';
import { isThousandsGap } from './joinNumbers';
import { isNumber } from './numbers';
import { readRows, type TokenRow } from './tokens';
import type { Vocabulary } from './Vocabulary';
import { isBareWord, joinWords, type Token, type Words } from './words';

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
/** Room for a full table whose every record has twenty names. */
const MOST_NAMES = 20 * LIMITS.tableEntries;

/** The entries of a classic file, with every wrong count of numbers reported. `owned` is false where there are no owners. */
export function readEntries(
  source: SourceFile,
  owned: boolean,
  known: Vocabulary,
  report: Report,
): readonly ClassicEntry[] {
  const entries: ClassicEntry[] = [];
  const mayBeTitle = (words: Words): boolean => !owned && known.species.find(joinWords(words)) === undefined;
  for (const row of withoutHeadings(readRows(source, 'names', report), 'records', mayBeTitle, report)) {
    addRow(checkRow(row, known, report), entries, report);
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
      ? classicComplaints.tooManyNumbers(name, numbers.length, spacedThousands(entry))
      : classicComplaints.oneNumber(name, numbers[0]?.text ?? '', entry === entries[0]);
    report(at.place, complaint);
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

/** Two of its numbers that may be one, such as `1 200` on a line with only spaces. */
export function spacedThousands({ numbers }: ClassicEntry): string | undefined {
  const at = numbers.findLastIndex((token, rank) => isThousandsGap(numbers[rank - 1], token));
  return at < 0 ? undefined : joinWords(numbers.slice(at - 1, at + 1));
}

/** Words with no number, late in a line, name an owner only if a creature follows. */
function strayWords(
  entry: ClassicEntry,
  entries: readonly ClassicEntry[],
  at: number,
): Complaint | undefined {
  const [before, next, afterNext] = [entries[at - 1], entries[at + 1], entries[at + 2]];
  if (entry.opensLine || entry.numbers.length > 0) return undefined;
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
  let { broken } = row;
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

function continuesName(token: Token, before: Token | undefined): boolean {
  return token.gap === 'space' && isBareWord(token) && isBareWord(before);
}
