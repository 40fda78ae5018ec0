// The keys that say what a move does. A trait's reaction is written with the same ones.
import { MOST_HITS, type Blow, type MoveEffect } from '../../content/tables';
import type { Report } from '../Problem';
import type { Fields } from '../sections/Fields';
import {
  amount,
  decimal,
  LARGEST_NUMBER,
  percent,
  range,
  whole,
  yesOrNo,
  type Reader,
} from '../sections/values';
import { isInSheet } from '../spreadsheets/sheetFiles';
import { tableComplaints } from './complaints';
import { inOneShape } from './oneShape';

export const STAT_KEYS = [
  { key: 'attack', stat: 'attack' },
  { key: 'defence', stat: 'defence' },
  { key: 'speed', stat: 'speed' },
  { key: 'special attack', stat: 'specialAttack' },
  { key: 'special defence', stat: 'specialDefence' },
] as const;

const STAT_CHANGES = [
  ...STAT_KEYS.map(({ key, stat }) => ({ key, stat, target: 'self' }) as const),
  ...STAT_KEYS.map(({ key, stat }) => ({ key: `foe ${key}`, stat, target: 'foe' }) as const),
];
const STAT_CHANGE_KEYS = STAT_CHANGES.map(({ key }) => key);

/** Each of these does something, and the details say how. */
export const EFFECT_KEYS = [
  'power',
  'damage',
  'status',
  'self status',
  'weather',
  'heal',
  ...STAT_CHANGE_KEYS,
] as const;
export const DETAIL_KEYS = [
  'type',
  'special',
  'hits',
  'recoil',
  'drain',
  'turns',
  'chance',
  'stat chance',
] as const;

type EffectKey = (typeof EFFECT_KEYS)[number] | (typeof DETAIL_KEYS)[number];
type EffectFields = Pick<Fields<EffectKey>, 'read' | 'written' | 'dependsOn'>;

/** Each gives an id. */
export interface EffectNames {
  readonly type: Reader<string>;
  readonly status: Reader<string>;
  readonly trait: Reader<string>;
}

const USUAL_TURNS = 3;
const USUAL_WEATHER_TURNS = 5;
const MOST_TURNS = 99;
const MOST_PRIORITY = 9;
const statChange = amount(whole(-LARGEST_NUMBER), decimal(-100, 300));
export const healing = amount(whole(1), decimal(1, 100));
export const readPriority = whole(-MOST_PRIORITY, MOST_PRIORITY);

function readBlows(fields: EffectFields, report: Report): Blow[] {
  const written = fields.written('damage');
  if (written && fields.written('power')) report(written.place, tableComplaints.powerAndDamage());
  for (const key of ['hits', 'recoil', 'drain'] as const) fields.dependsOn(key, 'power', 'damage');
  // A spreadsheet has a category for every move, whatever it does.
  const special = fields.written('special');
  if (special && !isInSheet(special.place)) fields.dependsOn('special', 'power');
  const hits = fields.read('hits', range(whole(1, MOST_HITS)));
  const details = {
    hits: hits && hits.max > 1 ? hits : undefined,
    recoil: fields.read('recoil', percent()) || undefined,
    drain: fields.read('drain', percent()) || undefined,
  };
  const isSpecial = fields.read('special', yesOrNo) || undefined;
  const power = fields.read('power', whole(1));
  const damage = fields.read('damage', range(whole(0)));
  if (power) return [{ type: 'powerDamage', power, isSpecial, ...details }];
  return damage ? [{ type: 'rangeDamage', ...damage, ...details }] : [];
}

export function readEffects(
  fields: EffectFields,
  names: EffectNames,
  report: Report,
): { effects: MoveEffect[]; type?: string; statChance?: number } {
  const effects: MoveEffect[] = readBlows(fields, report);
  const turns = fields.read('turns', whole(1, MOST_TURNS));
  const timing = { turns: turns ?? USUAL_TURNS, chance: fields.read('chance', percent()) ?? 100 };
  const status = fields.read('status', names.status);
  if (status) effects.push({ type: 'status', status, ...timing });
  for (const { key, target, stat } of STAT_CHANGES) {
    const by = fields.read(key, statChange);
    if (by) effects.push({ type: 'stat', target, stat, by });
  }
  const healed = fields.read('heal', healing);
  if (healed) effects.push({ type: 'heal', amount: healed });
  const own = fields.read('self status', names.status);
  if (own) effects.push({ type: 'status', status: own, ...timing, target: 'self' });
  const weather = fields.read('weather', names.trait);
  if (weather) effects.push({ type: 'weather', weather, turns: turns ?? USUAL_WEATHER_TURNS });
  fields.dependsOn('turns', 'status', 'self status', 'weather');
  fields.dependsOn('stat chance', 'attack', ...STAT_CHANGE_KEYS);
  return {
    effects: effects.map(inOneShape),
    type: fields.read('type', names.type),
    statChance: fields.read('stat chance', percent()),
  };
}

/** `chance` is a status's, which an author who changes a stat may not expect. */
export function checkChance(fields: EffectFields, report: Report): void {
  const chance = fields.written('chance');
  const isForStats = STAT_CHANGE_KEYS.some((key) => fields.written(key));
  if (chance && isForStats && !fields.written('status') && !fields.written('self status'))
    report(chance.place, tableComplaints.chanceOfStats(chance.text));
  else fields.dependsOn('chance', 'status', 'self status');
}
