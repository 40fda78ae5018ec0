import type { CreatureSpec, Item, ItemUse, Move, Stack } from '../../content/tables';
import { inLanguage, LANGUAGES, toId } from '../../content/Text';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { classicComplaints } from './classicComplaints';
import type { ClassicEntry } from './entries';
import { FIELDS, readNumber } from './numbers';
import type { Vocabulary } from './Vocabulary';
import { joinWords } from './words';

type Field = readonly [field: keyof typeof FIELDS, least: number];

function readNumbers(
  entry: ClassicEntry,
  fields: readonly Field[],
  report: Report,
): readonly (number | undefined)[] {
  return fields.map(([field, least], at) => {
    const token = entry.numbers[at];
    return token && readNumber(token, FIELDS[field], least, report);
  });
}

// A faulty number gets its least value below: it has been reported, so the pack will not be played.

export function readCreature(
  entry: ClassicEntry,
  name: string,
  moves: readonly Move[],
  vocabulary: Vocabulary,
  report: Report,
): CreatureSpec {
  const fields: readonly Field[] = [
    ['level', 1],
    ['hp', 1],
  ];
  const [level = 1, maxHp = 1] = readNumbers(entry, fields, report);
  return { species: vocabulary.species.find(name) ?? toId(name), name, level, stats: { maxHp }, moves };
}

export function readAttack(entry: ClassicEntry, report: Report): Move {
  const name = joinWords(entry.words);
  const fields: readonly Field[] = [
    ['min', 0],
    ['max', 0],
    ['charges', 0],
  ];
  const [min = 0, max = min, charges = 0] = readNumbers(entry, fields, report);
  if (min > max)
    report((entry.numbers[0] ?? entry.words[0]).place, classicComplaints.minAboveMax(name, min, max));
  return { name, charges, accuracy: 100, effects: [{ type: 'rangeDamage', min, max }] };
}

export function isKnownItem(name: string, vocabulary: Vocabulary): boolean {
  return vocabulary.items.find(name) !== undefined || toId(name).endsWith('ball');
}

/** The item list says what it does, and the classic file how much. */
export function readStack(entry: ClassicEntry, vocabulary: Vocabulary, report: Report): Stack {
  const name = joinWords(entry.words);
  const fields: readonly Field[] = [
    ['value', 0],
    ['count', 0],
  ];
  const listed = vocabulary.items.find(name);
  const isBall = listed ? listed.use.type === 'ball' : toId(name).endsWith('ball');
  const [share] = isBall ? entry.numbers : [];
  const numbers = entry.numbers.map((token) =>
    token === share ? { ...token, text: token.text.replace(/%$/, '') } : token,
  );
  const [value = 0, count = 0] = readNumbers({ ...entry, numbers }, fields, report);
  if (share && value === 1 && !share.text.endsWith('%'))
    report(share.place, complaints.factorAsPercent(share.text, value));
  const amount = { value, percent: false };
  const guessed: ItemUse = isBall ? { type: 'ball', chance: value } : { type: 'heal', amount };
  const item: Item = listed
    ? {
        ...listed,
        // The list's own spelling brings its translation along.
        name: LANGUAGES.some((language) => inLanguage(listed.name, language) === name) ? listed.name : name,
        use: withValue(listed.use, value),
      }
    : { id: toId(name), name, price: 0, use: guessed };
  return { item, count };
}

function withValue(use: ItemUse, value: number): ItemUse {
  if (use.type === 'ball') return { ...use, chance: value };
  if (use.type === 'heal' || use.type === 'revive') return { ...use, amount: { ...use.amount, value } };
  return use;
}

/** One stack for each item, and an id of its own for a namesake of another strength. */
export function packBag(stacks: readonly Stack[]): readonly Stack[] {
  const bag = new Map<string, Stack>();
  const ranks = new Map<string, number>();
  for (const { item, count } of stacks) {
    const kind = `${item.id} ${JSON.stringify(item.use)}`;
    const same = bag.get(kind);
    const rank = (ranks.get(item.id) ?? 0) + (same ? 0 : 1);
    ranks.set(item.id, rank);
    const own = same?.item ?? (rank === 1 ? item : { ...item, id: `${item.id}#${rank}` });
    bag.set(kind, { item: own, count: count + (same?.count ?? 0) });
  }
  return [...bag.values()].filter(({ count }) => count > 0);
}
