import { hasHidingPlaces, type Wild, type WildEntry } from '../../content/GameMap';
import { LIMITS } from '../../storage/limits';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { Fields } from '../sections/Fields';
import { percent, range, whole, yesOrNo, type Reader } from '../sections/values';
import { readKin, splitTimes } from '../story/goods';
import { readLevel } from '../tables/levels';
import type { TableNames } from '../tables/TableNames';
import { mapComplaints } from './complaints';
import type { Draft } from './draftMap';

const SCHEMA = { creatures: 'list', chance: 'value', finite: 'value' } as const;
const readWeight = whole(1, 100);

/** `Mulotin 2-4 x3`. */
function wildEntry(names: TableNames): Reader<Omit<WildEntry, 'id'>> {
  return (phrase, report) => {
    const { rest, times } = splitTimes(phrase);
    const kin = readKin(rest, names, report);
    const levels = kin && range(readLevel)(kin.level, report);
    if (!kin || !levels) return undefined;
    const weight = (times && readWeight(times, report)) ?? 1;
    return { creature: { ...kin.creature, level: levels.min }, maxLevel: levels.max, weight };
  };
}

export function readWild(
  { id, wild, grid, landform }: Draft,
  names: TableNames,
  report: Report,
): Wild | undefined {
  if (!wild) return undefined;
  const { place } = wild.title;
  const fields = new Fields(wild.title, SCHEMA, report);
  fields.add(wild);
  fields.require('creatures');
  if (grid.sound && !hasHidingPlaces(landform)) {
    report(place, mapComplaints.nowhereToHide());
  }
  const finite = fields.read('finite', yesOrNo) ?? false;
  const listed = fields.list('creatures', wildEntry(names));
  if (listed.reduce((count, { weight }) => count + (finite ? weight : 1), 0) > LIMITS.tableEntries) {
    report(place, complaints.tooMany(LIMITS.tableEntries));
    return undefined;
  }
  // In a finite list, `x3` is three creatures. Ids count namesakes, so that adding a line upsets no save.
  const namesakes = new Map<string, number>();
  const entries = listed
    .flatMap((entry) =>
      finite ? Array.from({ length: entry.weight }, () => ({ ...entry, weight: 1 })) : entry,
    )
    .map((entry) => {
      const { species } = entry.creature;
      const rank = (namesakes.get(species) ?? 0) + 1;
      namesakes.set(species, rank);
      return { ...entry, id: `${id}/${species}#${rank}` };
    });
  return { finite, chance: fields.read('chance', percent()), entries, place };
}
