import type { Kin } from '../../content/Condition';
import type { Goods } from '../../content/Script';
import type { CreatureSpec, Item, Stack } from '../../content/tables';
import { overlook, type Report } from '../Problem';
import { DASH, GROUPED } from '../reading/numerals';
import { complaints } from '../sections/complaints';
import type { Names } from '../sections/Names';
import { listOf, slice, splitFirst, splitLast, type Phrase } from '../sections/Phrase';
import { whole, type Reader } from '../sections/values';
import { spells } from '../sections/vocabulary';
import { readLevel, splitAtWord, splitLevel } from '../tables/levels';
import { itemFor } from '../tables/readItems';
import type { TableNames } from '../tables/TableNames';

const readCount = whole(1, 999);
/** After a word, `x` needs a space before it: `Onix2` is a name. */
const TIMES = new RegExp(`(?:\\s[x*]|(?<=\\d${DASH}\\d{1,3}|\\))x|×)\\s{0,9}(${GROUPED}|\\d\\S{0,20})$`, 'i');
const LEADING_COUNT = new RegExp(`^(${GROUPED}|-?\\d\\S*)\\s+`);

/** Splits a final `x3` off. */
export function splitTimes(phrase: Phrase): { rest: Phrase; times?: Phrase } {
  const match = TIMES.exec(phrase.text);
  const [index, times] = [match?.index, match?.[1]];
  return index && times
    ? { rest: slice(phrase, 0, index), times: slice(phrase, phrase.text.length - times.length) }
    : { rest: phrase };
}

/** `Potion`, `Potion x3`, `3 Potion` or `Potion 3`. */
function splitCount(phrase: Phrase, items: Names<Item>): { name: Phrase; count?: Phrase } {
  if (items.find(phrase.text)) return { name: phrase };
  const { rest, times } = splitTimes(phrase);
  if (times) return { name: rest, count: times };
  const [lead, count] = LEADING_COUNT.exec(phrase.text) ?? [];
  if (lead && count) return { name: slice(phrase, lead.length), count: slice(phrase, 0, count.length) };
  const [before, last] = splitLast(phrase);
  return /^-?\d/.test(last.text) && before.text !== '' ? { name: before, count: last } : { name: phrase };
}

export function stackOf(items: Names<Item>): Reader<Stack> {
  return (phrase, report) => {
    const { name, count } = splitCount(phrase, items);
    const item = items.read(name, report);
    return item && { item, count: (count && readCount(count, report)) ?? 1 };
  };
}

/** A stack of items, or `200 coins`. */
export function goodsOf(items: Names<Item>): Reader<Goods> {
  return (phrase, report) => {
    const [sum, unit] = splitLast(phrase);
    if (
      /^-?\d/.test(sum.text) &&
      spells(unit.text, 'coins') &&
      !items.find(splitCount(phrase, items).name.text)
    ) {
      return { type: 'money', amount: whole(1)(sum, report) ?? 1 };
    }
    if (/^\d[\d .,]*$/.test(phrase.text)) {
      report(phrase.place, complaints.shape(`${phrase.text} coins`));
      return undefined;
    }
    const stack = stackOf(items)(phrase, report);
    return stack && { type: 'items', stack };
  };
}

interface CreatureParts {
  readonly name: Phrase;
  readonly level?: Phrase;
  readonly moves?: Phrase;
  readonly held?: Phrase;
}

function splitMoves(phrase: Phrase): [Phrase, Phrase?] {
  const open = phrase.text.indexOf('(');
  return open < 0 ? [phrase] : [slice(phrase, 0, open), slice(phrase, open + 1)];
}

/** The parts of `Mulotin 5 (Nudge, Nap) holding Lunchbox`. The moves may come last too. */
function splitCreature(phrase: Phrase, names: TableNames, report: Report = overlook): CreatureParts {
  const partsOf = (text: Phrase): CreatureParts => {
    const [creature, moves] = splitMoves(text);
    return { ...splitLevel(creature, names.species), moves };
  };
  const isWhole = (text: Phrase): boolean => {
    const { name, moves } = partsOf(text);
    return names.species.find(name.text) !== undefined && (!moves || moves.text.endsWith(')'));
  };
  const [creature, rest] = isWhole(phrase) ? [phrase] : splitAtWord(phrase, 'holding', isWhole, report);
  const parts = partsOf(creature);
  if (!rest) return parts;
  const [held, moves] = parts.moves || names.items.find(rest.text) ? [rest, parts.moves] : splitMoves(rest);
  return { ...parts, moves, held };
}

/** A creature whose level is left for the caller to read, since a wild one's may be a range. */
export function readKin(
  phrase: Phrase,
  names: TableNames,
  report: Report,
): { creature: CreatureSpec; level: Phrase } | undefined {
  const { name, level, moves, held } = splitCreature(phrase, names, report);
  const species = names.species.read(name, report);
  if (!species) return undefined;
  const chosen = moves?.text.endsWith(')') ? listOf(slice(moves, 0, moves.text.length - 1)) : [];
  if (!level || (moves && chosen.length === 0)) {
    report(phrase.place, complaints.shape(`${name.text} ${level?.text ?? 5}${moves ? ' (…, …)' : ''}`));
    return undefined;
  }
  const known = moves && chosen.flatMap((move) => names.moves.read(move, report) ?? []);
  const item = held && itemFor('hold', names.items)(held, report);
  return { creature: { species: species.id, name: species.name, moves: known, held: item }, level };
}

export function creatureOf(names: TableNames): Reader<CreatureSpec> {
  return (phrase, report) => {
    const kin = readKin(phrase, names, report);
    return kin && { ...kin.creature, level: readLevel(kin.level, report) ?? 1 };
  };
}

/** `Mulotin x2` or `2 Mulotin`. */
function splitHeads(phrase: Phrase, { species }: TableNames): { rest: Phrase; times?: Phrase } {
  const [times, rest] = splitFirst(phrase);
  const leads = /^\d+$/.test(times.text) && !species.find(phrase.text) && species.find(rest.text);
  return leads ? { rest, times } : splitTimes(phrase);
}

/** `Mulotin`, `Mulotin 10` for that level at least, or `Mulotin x2`. */
export function kinOf(names: TableNames): Reader<Kin> {
  return (phrase, report) => {
    const { rest, times } = splitHeads(phrase, names);
    const { name, level } = splitLevel(rest, names.species);
    const species = names.species.read(name, report);
    const [least, count] = [level && readLevel(level, report), times && readCount(times, report)];
    return species && { species: species.id, name: species.name, level: least ?? 1, count: count ?? 1 };
  };
}

/** Whether it is the whole name of an item or a species, with any number that goes with it. */
export function namesSomething(phrase: Phrase, { items, species }: TableNames): boolean {
  const creature = splitLevel(splitTimes(phrase).rest, species).name;
  return (items.find(splitCount(phrase, items).name.text) ?? species.find(creature.text)) !== undefined;
}

/** Whether a gift names a species, or is more like one than like an item. */
export function isCreature(phrase: Phrase, names: TableNames): boolean {
  const item = splitCount(phrase, names.items).name.text;
  const { rest } = splitHeads(phrase, names);
  const species = splitCreature(rest, names).name.text;
  if (names.items.find(item) || /^-?\d/.test(rest.text)) return false;
  if (names.species.find(species)) return true;
  return names.species.nearest(species) !== undefined && names.items.nearest(item) === undefined;
}
