// `statuses.txt` and `traits.txt` are written alike. A trait of the second can serve as a status too, or as an
// ability, a held item or the weather: that is for whatever names it to say.
import type { Place } from '../../content/Place';
import { chanceOf, STATUS_LOOKS, WEATHER_LOOKS, type Trait, type TraitRules } from '../../content/Trait';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { keysOf } from '../sections/Fields';
import type { Names } from '../sections/Names';
import { oneOf, yesOrNo } from '../sections/values';
import { buildTable, mergeTable, nameOf, NAMING, type NamedTable, type TableRow } from '../tables/mergeTable';
import { endlessReactions } from './chains';
import { traitComplaints } from './complaints';
import { readRule } from './readRule';
import { RULE_KEYS, type RuleKey } from './ruleKeys';
import { splitRules } from './splitRules';
import { traitNamesOf, type TraitNames } from './TraitNames';

const SCHEMA = { ...NAMING, about: 'text', ...keysOf('value', ['look', 'lasts']) } as const;
type TraitRow = TableRow<keyof typeof SCHEMA, RuleKey>;

export interface TraitTables {
  readonly statuses: NamedTable<Trait>;
  readonly traits: NamedTable<Trait>;
  readonly names: TraitNames;
}

function isBoon({ reactions, modifiers, hastes, guards }: TraitRules): boolean {
  const effects = reactions.flatMap((reaction) => reaction.effects);
  const harms =
    effects.some((one) => one.type === 'block' || (one.type === 'hurt' && one.target === 'self')) ||
    modifiers.some(({ of, factor }) => (of === 'taken' ? factor > 1 : factor < 1));
  const helps =
    guards.length > 0 ||
    hastes.some(({ priority }) => priority > 0) ||
    effects.some((one) => one.type !== 'stat' || (one.target === 'self') === one.by.value > 0) ||
    // A status that only made blows heavier has always looked like poison.
    modifiers.some(({ of }) => of !== 'dealt');
  return helps && !harms;
}

function usualLook(id: string, rules: TraitRules): Trait['look'] {
  if (isBoon(rules)) return 'boon';
  return (
    STATUS_LOOKS.find((look) => look === id) ??
    (chanceOf(rules, 'attacking', 'block') > 0 ? 'paralysie' : 'poison')
  );
}

/** A base's description says what its own rules do, so it goes when a mod changes them. */
function isAboutTrue({ fields, runs }: TraitRow): boolean {
  const told = fields.written('about')?.place.pack;
  const ruled = runs.flatMap(([first]) => (first ? [first.written.place.pack] : []));
  return told === ruled.at(-1) || !ruled.includes(told ?? '');
}

/** `places` is told where each rule of the trait begins. */
function readTrait(row: TraitRow, names: TraitNames, places: Map<object, Place>, report: Report): Trait {
  const { id, fields, runs } = row;
  const parts = splitRules(fields.title, runs, fields.understood, report).map((rule) => {
    const part = readRule(rule, names, report);
    const damage = rule.written('damage');
    const isAilment = names.statuses.find(id) !== undefined || fields.written('look');
    if (damage && isAilment && rule.written('on') && part.reactions[0]?.on === 'turnStart')
      report(damage.place, traitComplaints.blowEachTurn());
    for (const reaction of part.reactions) places.set(reaction, rule.title.place);
    return part;
  });
  const rules: TraitRules = {
    reactions: parts.flatMap(({ reactions }) => reactions),
    modifiers: parts.flatMap(({ modifiers }) => modifiers),
    hastes: parts.flatMap(({ hastes }) => hastes),
    guards: parts.flatMap(({ guards }) => guards),
  };
  const look = fields.read('look', oneOf([...STATUS_LOOKS, ...WEATHER_LOOKS]));
  return {
    id,
    name: nameOf(row),
    about: isAboutTrue(row) ? fields.text('about') : undefined,
    look: STATUS_LOOKS.find((known) => known === look) ?? usualLook(id, rules),
    weatherLook: WEATHER_LOOKS.find((known) => known === (look ?? id)) ?? 'wind',
    lasts: fields.read('lasts', yesOrNo) ?? false,
    ...rules,
  };
}

export function readTraits(layers: readonly PackLayer[], types: Names<string>, report: Report): TraitTables {
  const merged = {
    statuses: mergeTable(layers, 'statuses', SCHEMA, report, RULE_KEYS),
    traits: mergeTable(layers, 'traits', SCHEMA, report, RULE_KEYS),
  };
  const names = traitNamesOf({
    types,
    statuses: buildTable(merged.statuses, 'status', ({ id }) => id).names,
    traits: buildTable(merged.traits, 'trait', ({ id }) => id).names,
  });
  const places = new Map<object, Place>();
  const read = (row: TraitRow): Trait => readTrait(row, names, places, report);
  const statuses = buildTable(merged.statuses, 'status', read);
  const traits = buildTable(merged.traits, 'trait', read);

  const rankOf = ({ pack }: Place): number => layers.findIndex(({ id }) => id === pack);
  for (const { id, fields, runs } of merged.traits.rows) {
    const { text, place } = fields.title;
    const status = merged.statuses.spellings.get(id)?.row.fields.title.place;
    if (status && rankOf(status) <= rankOf(place)) report(place, traitComplaints.alreadyAStatus(text));
    if (fields.understood && !fields.written('look') && runs.flat().length === 0)
      report(place, traitComplaints.idleTrait(text));
  }
  const rows = [...merged.statuses.rows, ...merged.traits.rows];
  const all = [...statuses.byId.values(), ...traits.byId.values()];
  const endless = endlessReactions(all.flatMap(({ reactions }) => reactions));
  all.forEach(({ reactions }, rank) => {
    const place = places.get(reactions.find((one) => endless.has(one)) ?? {});
    // An author can do nothing about the game's own traits, none of which goes round by itself.
    if (place && rankOf(place) > 0)
      report(place, traitComplaints.endlessChain(rows[rank]?.fields.title.text ?? ''));
  });
  return { statuses, traits, names };
}
