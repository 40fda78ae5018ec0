import type { Place } from '../../content/Place';
import type { CreatureSpec, Stack } from '../../content/tables';
import { LIMITS } from '../../storage/limits';
import type { SourceFile } from '../PackFolder';
import type { Report } from '../Problem';
import { isKnownItem, packBag } from './belongings';
import { classicComplaints } from './classicComplaints';
import { readParts, type RecordPart } from './parts';
import type { Vocabulary } from './Vocabulary';

/** The player, or a trainer. */
export interface Owner {
  readonly name: string;
  readonly team: readonly CreatureSpec[];
  readonly bag: readonly Stack[];
  readonly place: Place;
}

export function readPlayer(source: SourceFile, known: Vocabulary, report: Report): Owner | undefined {
  const parts = readParts(source, true, known, report);
  if (parts.length === 0) {
    report({ pack: source.pack, file: source.file, line: 1, column: 1 }, classicComplaints.noPlayer());
  }
  const [player, ...others] = readOwners(parts, known, report).filter(({ team }) => team.length > 0);
  for (const { name, place } of others) report(place, classicComplaints.secondPlayer(name));
  return player;
}

export function readTrainers(source: SourceFile, known: Vocabulary, report: Report): readonly Owner[] {
  return withinLimit(readOwners(readParts(source, true, known, report), known, report), report);
}

export function readWildCreatures(
  source: SourceFile,
  known: Vocabulary,
  report: Report,
): readonly CreatureSpec[] {
  const parts = readParts(source, false, known, report);
  const items = parts.filter(({ kind }) => kind === 'item');
  for (const [at, { name, place }] of items.entries()) {
    if (place.line !== items[at - 1]?.place.line) report(place, classicComplaints.wildItem(name));
  }
  const creatures = parts.filter((part) => part.kind === 'creature');
  return withinLimit(creatures, report).map(({ creature }) => creature);
}

export function withinLimit<T extends { readonly place: Place }>(
  list: readonly T[],
  report: Report,
): readonly T[] {
  const over = list[LIMITS.tableEntries];
  if (over) report(over.place, classicComplaints.tooManyEntries());
  return list.slice(0, LIMITS.tableEntries);
}

function readOwners(parts: readonly RecordPart[], known: Vocabulary, report: Report): readonly Owner[] {
  const records: [RecordPart, ...RecordPart[]][] = [];
  for (const part of parts) {
    const record = records.at(-1);
    if (record && part.kind !== 'owner') record.push(part);
    else records.push([part]);
  }
  return records.flatMap((record) => {
    const [{ kind, name, place }] = record;
    if (kind === 'creature' || kind === 'item') report(place, classicComplaints.noOwner(name));
    const owner = readOwner(record, known, report);
    return kind === 'owner' ? [owner] : [];
  });
}

function readOwner(record: readonly [RecordPart, ...RecordPart[]], known: Vocabulary, report: Report): Owner {
  const [{ kind, name, place }] = record;
  const team = record.filter((part) => part.kind === 'creature').map(({ creature }) => creature);
  const stacks = record.filter((part) => part.kind === 'item').map(({ stack }) => stack);
  if (kind === 'owner' && team.length === 0 && !record.some((part) => part.kind === 'mistake')) {
    report(place, classicComplaints.noCreature(name));
  } else {
    for (const [at, part] of record.entries()) {
      if (part.kind === 'item') checkItem(part, record[at + 1], known, report);
    }
  }
  return { name, team, bag: packBag(stacks), place };
}

function checkItem(
  { name, place }: RecordPart,
  next: RecordPart | undefined,
  known: Vocabulary,
  report: Report,
): void {
  const listed = isKnownItem(name, known);
  if (next?.kind === 'creature') {
    // An unlisted item is more likely an attack short of a number, so the caret goes there.
    const complaint = listed
      ? classicComplaints.creatureAfterItems(next.name, name)
      : classicComplaints.itemAmongCreatures(name, next.name);
    report(listed ? next.place : place, complaint);
  } else if (!listed) report(place, classicComplaints.unknownItem(name, known.items.nearest(name)));
}
