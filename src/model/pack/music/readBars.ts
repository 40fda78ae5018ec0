import { TUNE_LIMITS, type Onset } from '../../content/Tune';
import type { Report } from '../Problem';
import { slice, withThreeDots, type Phrase } from '../sections/Phrase';
import type { Reader } from '../sections/values';
import { tuneComplaints } from './complaints';

/** A rest has no sounds. */
type Sign<Sound> = 'hold' | readonly Sound[];
/** The signs of one step share it evenly. */
type Bar<Sound> = readonly (readonly Sign<Sound>[])[];

export interface MusicLine<Sound> {
  readonly bars: number;
  readonly onsets: readonly Onset<Sound>[];
}

const NOTE = /^(do|ut|r[eéè]|mi|fa|sol|la|si|[a-g])([#♯b♭]?)([1-7]?)$/;
const SEMITONES: ReadonlyMap<string, number> = new Map(
  ['c do ut', '', 'd re ré rè', '', 'e mi', 'f fa', '', 'g sol', '', 'a la', '', 'b si'].flatMap(
    (names, semitone) => names.split(' ').map((name) => [name, semitone] as const),
  ),
);
const USUAL_OCTAVE = 4;
/** Word processors turn a hyphen into a dash. */
const HOLD = /^[-–—−]$/;
/** `--` and `...` are as many steps, with or without spaces. */
const WORD = /[-–—−.()]|[^\s\-–—−.()+]+(?: ?\+ ?[^\s\-–—−.()+]+)*|\+/g;

export const pitch: Reader<number> = ({ text, place }, report) => {
  const [, name, accidental, octave] = NOTE.exec(text.toLowerCase()) ?? [];
  if (!name) return void report(place, tuneComplaints.badNote(text));
  const shift = accidental === '#' || accidental === '♯' ? 1 : accidental ? -1 : 0;
  return (Number(octave || USUAL_OCTAVE) + 1) * 12 + (SEMITONES.get(name) ?? 0) + shift;
};

function piecesOf(phrase: Phrase, pattern: RegExp, most: number): Phrase[] {
  const pieces: Phrase[] = [];
  for (const { 0: text, index } of phrase.text.matchAll(pattern)) {
    if (text.trim() !== '') pieces.push(slice(phrase, index, index + text.length));
    if (pieces.length > most) break;
  }
  return pieces;
}

function readSign<Sound>(word: Phrase, read: Reader<Sound>, report: Report): Sign<Sound> {
  if (HOLD.test(word.text)) return 'hold';
  if (word.text === '.') return [];
  const names = word.text.lastIndexOf('+') > 0 ? piecesOf(word, /[^+]+/g, TUNE_LIMITS.together) : [word];
  if (names.length > TUNE_LIMITS.together)
    report(word.place, tuneComplaints.tooManyTogether(TUNE_LIMITS.together));
  return names.map((name) => read(name, report)).filter((sound) => sound !== undefined);
}

function readBar<Sound>(
  bar: Phrase,
  length: number | undefined,
  read: Reader<Sound>,
  report: Report,
): Bar<Sound> {
  const steps: Sign<Sound>[][] = [];
  let isSound = true;
  let open: { readonly bracket: Phrase; readonly signs: Sign<Sound>[] } | undefined;
  // Only a bar's first mistake is told: the others, and its length, mostly follow from it.
  const complain: Report = (place, complaint) => {
    if (isSound) report(place, complaint);
    isSound = false;
  };
  const refuse = ({ place }: Phrase): void =>
    complain(place, tuneComplaints.brackets(TUNE_LIMITS.inBrackets));
  for (const { 0: text, index } of bar.text.matchAll(WORD)) {
    const word = slice(bar, index, index + text.length);
    if (text === '(') {
      if (open) refuse(open.bracket);
      open = { bracket: word, signs: [] };
    } else if (text === ')') {
      if (open?.signs.length && open.signs.length <= TUNE_LIMITS.inBrackets) steps.push(open.signs);
      else refuse(open?.bracket ?? word);
      open = undefined;
    } else if (open) open.signs.push(readSign(word, read, complain));
    else steps.push([readSign(word, read, complain)]);
    if (!isSound) return [];
  }
  if (open) refuse(open.bracket);
  if (length && steps.length !== length) complain(bar.place, tuneComplaints.barLength(steps.length, length));
  return isSound ? steps : [];
}

function onsetsOf<Sound>(bars: readonly Bar<Sound>[]): Onset<Sound>[] {
  const onsets: { step: number; steps: number; sounds: readonly Sound[] }[] = [];
  bars.flat().forEach((signs, step) =>
    signs.forEach((sign, rank) => {
      const steps = 1 / signs.length;
      const last = onsets.at(-1);
      if (sign !== 'hold') onsets.push({ step: step + rank * steps, steps, sounds: sign });
      else if (last) last.steps += steps;
    }),
  );
  return onsets.filter(({ sounds }) => sounds.length > 0);
}

/** One instrument's bars, written on one or more lines. With no `stepsPerBar`, their lengths are not judged. */
export function readBars<Sound>(
  lines: readonly Phrase[],
  stepsPerBar: number | undefined,
  read: Reader<Sound>,
  report: Report,
): MusicLine<Sound> {
  const written = lines.flatMap((line) => piecesOf(line, /[^|]+/g, TUNE_LIMITS.bars));
  const excess = written[TUNE_LIMITS.bars];
  if (excess) report(excess.place, tuneComplaints.tooManyBars(TUNE_LIMITS.bars));
  const bars: Bar<Sound>[] = [];
  for (const bar of written.slice(0, TUNE_LIMITS.bars)) {
    if (bar.text === '%' && bars.length === 0) report(bar.place, tuneComplaints.nothingToRepeat());
    bars.push(
      bar.text === '%' ? (bars.at(-1) ?? []) : readBar(withThreeDots(bar), stepsPerBar, read, report),
    );
  }
  return { bars: bars.length, onsets: onsetsOf(bars) };
}
