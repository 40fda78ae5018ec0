import type { Goods } from '../../content/Script';
import type { CreatureSpec, Item, Stack } from '../../content/tables';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import type { Names } from '../sections/Names';
import { listOf, slice, splitFirst, splitLast, type Phrase } from '../sections/Phrase';
import { whole, type Reader } from '../sections/values';
import { spells } from '../sections/vocabulary';
import { readLevel, splitLevel } from '../tables/levels';
import type { TableNames } from '../tables/readTables';

const readCount = whole(1, 999);

/** Splits a final `x3` off. */
export function splitTimes(phrase: Phrase): { rest: Phrase; times?: Phrase } {
  const [before, last] = splitLast(phrase);
  if (before.text !== '' && /^[x×*]\d/i.test(last.text)) return { rest: before, times: slice(last, 1) };
  const [rest, sign] = splitLast(before);
  return rest.text !== '' && /^[x×*]$/i.test(sign.text) && /^\d/.test(last.text)
    ? { rest, times: last }
    : { rest: phrase };
}

/** `Potion`, `Potion x3`, `3 Potion` or `Potion 3`. */
function splitCount(phrase: Phrase, items: Names<Item>): { name: Phrase; count?: Phrase } {
  if (items.find(phrase.text)) return { name: phrase };
  const { rest, times } = splitTimes(phrase);
  if (times) return { name: rest, count: times };
  const [first, after] = splitFirst(phrase);
  if (/^-?\d/.test(first.text) && after.text !== '') return { name: after, count: first };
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
    if (/^\d+$/.test(phrase.text)) {
      report(phrase.place, complaints.shape(`${phrase.text} coins`));
      return undefined;
    }
    const stack = stackOf(items)(phrase, report);
    return stack && { type: 'items', stack };
  };
}

/** The parts of `Mulotin 5 (Nudge, Nap)`. */
function splitCreature(phrase: Phrase, names: TableNames): { name: Phrase; level?: Phrase; moves?: Phrase } {
  const open = phrase.text.indexOf('(');
  if (open < 0) return splitLevel(phrase, names.species);
  return { ...splitLevel(slice(phrase, 0, open), names.species), moves: slice(phrase, open + 1) };
}

/** A creature whose level is left for the caller to read, since a wild one's may be a range. */
export function readKin(
  phrase: Phrase,
  names: TableNames,
  report: Report,
): { creature: CreatureSpec; level: Phrase } | undefined {
  const { name, level, moves } = splitCreature(phrase, names);
  const species = names.species.read(name, report);
  if (!species) return undefined;
  const chosen = moves?.text.endsWith(')') ? listOf(slice(moves, 0, moves.text.length - 1)) : [];
  if (!level || (moves && chosen.length === 0)) {
    report(phrase.place, complaints.shape(`${name.text} ${level?.text ?? 5}${moves ? ' (…, …)' : ''}`));
    return undefined;
  }
  const known = moves && chosen.flatMap((move) => names.moves.read(move, report) ?? []);
  return { creature: { species: species.id, name: species.name, moves: known }, level };
}

export function creatureOf(names: TableNames): Reader<CreatureSpec> {
  return (phrase, report) => {
    const kin = readKin(phrase, names, report);
    return kin && { ...kin.creature, level: readLevel(kin.level, report) ?? 1 };
  };
}

/** Whether a gift names a species, or is more like one than like an item. */
export function isCreature(phrase: Phrase, names: TableNames): boolean {
  const item = splitCount(phrase, names.items).name.text;
  const species = splitCreature(phrase, names).name.text;
  if (names.items.find(item) || /^-?\d/.test(phrase.text)) return false;
  if (names.species.find(species)) return true;
  return names.species.nearest(species) !== undefined && names.items.nearest(item) === undefined;
}
