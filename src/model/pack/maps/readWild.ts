import { ALWAYS } from '../../content/Condition';
import { hasHidingPlaces, type Wild, type WildEntry } from '../../content/GameMap';
import { allScripts, stepsOf, type ScriptedWorld } from '../../content/scripts';
import { toId } from '../../content/Text';
import { LIMITS } from '../../storage/limits';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { Fields } from '../sections/Fields';
import { splitFirst } from '../sections/Phrase';
import type { Section } from '../sections/readSections';
import { percent, range, whole, yesOrNo, type Reader } from '../sections/values';
import { readKin, splitTimes } from '../story/goods';
import { readCondition } from '../story/readCondition';
import type { Scope } from '../story/Scope';
import { readLevel } from '../tables/levels';
import type { TableNames } from '../tables/TableNames';
import { mapComplaints } from './complaints';
import { groundOf, type Draft } from './draftMap';
import { wildListName } from './outlineMap';

const SCHEMA = {
  creatures: 'list',
  terrain: 'list',
  when: 'value',
  chance: 'value',
  finite: 'value',
} as const;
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

type WildFields = Fields<keyof typeof SCHEMA>;

/** In a finite list, `x3` is three creatures. Ids count the map's namesakes, so that adding a line upsets no save. */
function readEntries(
  fields: WildFields,
  finite: boolean,
  idOf: (species: string) => string,
  scope: Scope,
): WildEntry[] {
  const listed = fields.list('creatures', wildEntry(scope.names));
  if (listed.reduce((count, { weight }) => count + (finite ? weight : 1), 0) > LIMITS.tableEntries) {
    scope.report(fields.title.place, complaints.tooMany(LIMITS.tableEntries));
    return [];
  }
  return listed
    .flatMap((entry) =>
      finite ? Array.from({ length: entry.weight }, () => ({ ...entry, weight: 1 })) : entry,
    )
    .map((entry) => ({ ...entry, id: idOf(entry.creature.species) }));
}

function readHabitat(
  section: Section,
  fields: WildFields,
  draft: Draft,
  { names, report }: Scope,
): Pick<Wild, 'name' | 'grounds'> {
  const name = wildListName(section);
  const written = fields.written('terrain');
  const named = fields.list('terrain', groundOf(draft, names));
  const grounds =
    written &&
    named.flatMap((one) => (one.blocks && !one.needs ? [] : [names.terrains.grounds.indexOf(one)]));
  if (name !== undefined && written)
    report(written.place, mapComplaints.namedOnTerrain(splitFirst(section.title)[1].text));
  if (name === undefined && draft.grid.sound && !hasHidingPlaces(draft.landform, { grounds })) {
    if (!written) report(section.title.place, mapComplaints.nowhereToHide());
    else if (named.length > 0) report(written.place, mapComplaints.absentTerrain());
  }
  return { name, grounds };
}

/** A list for one terrain comes before one for a condition, and that before one for any time and place. */
function precedence({ grounds, when }: Wild): number {
  return 2 * Number(grounds !== undefined) + Number(when !== ALWAYS);
}

export function readWilds(draft: Draft, scope: Scope): readonly Wild[] {
  const { report } = scope;
  const namesakes = new Map<string, number>();
  const idOf = (species: string): string => {
    namesakes.set(species, (namesakes.get(species) ?? 0) + 1);
    return `${draft.id}/${species}#${namesakes.get(species)}`;
  };
  const claims = new Map<string, number>();
  const lists = draft.wilds.flatMap((section): Wild[] => {
    const { text, place } = section.title;
    const fields = new Fields(section.title, SCHEMA, report);
    fields.add(section);
    const keys = [...fields.versions('when'), ...fields.versions('terrain')].map((one) => toId(one.text));
    const claim = [wildListName(section), ...keys].join('\n');
    const line = claims.get(claim);
    if (line !== undefined) {
      report(place, mapComplaints.twinLists(text, line));
      return [];
    }
    claims.set(claim, place.line);
    fields.require('creatures');
    const finite = fields.read('finite', yesOrNo) ?? false;
    const when = fields.read('when', (phrase) => readCondition(phrase, scope)) ?? ALWAYS;
    const habitat = readHabitat(section, fields, draft, scope);
    const entries = readEntries(fields, finite, idOf, scope);
    return [{ ...habitat, when, finite, chance: fields.read('chance', percent()), entries, place }];
  });
  return lists.sort((one, other) => precedence(other) - precedence(one));
}

/** `[wild night]` is most likely meant as `when = night`, and would be met by nobody. */
export function checkNamedLists(drafts: readonly Draft[], world: ScriptedWorld, report: Report): void {
  const named = drafts.flatMap(({ id, wilds }) =>
    wilds.flatMap((section) => (wildListName(section) === undefined ? [] : [{ id, section }])),
  );
  const steps = named.length > 0 ? allScripts(world).flatMap(stepsOf) : [];
  const rolls = steps.filter((step) => step.type === 'wildRoll');
  for (const { id, section } of named) {
    if (!rolls.some(({ list, map = id }) => list === wildListName(section) && map === id))
      report(section.title.place, mapComplaints.neverRolled(splitFirst(section.title)[1].text));
  }
}
