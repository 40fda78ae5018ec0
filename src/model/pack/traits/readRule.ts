// Turns the keys of one rule into reactions, modifiers and guards.
import { needsMove } from '../../content/Circumstance';
import type { Amount } from '../../content/tables';
import type { Effect, Guard, Moment, Reaction, TraitRule, TraitRules } from '../../content/Trait';
import type { Report } from '../Problem';
import { complaints, hint } from '../sections/complaints';
import { splitFirst } from '../sections/Phrase';
import { amount, decimal, percent, whole, yesOrNo, type Reader } from '../sections/values';
import { recognise, suggest } from '../sections/vocabulary';
import { inOneShape } from '../tables/oneShape';
import { DETAIL_KEYS, readEffects, readPriority } from '../tables/readEffects';
import { traitComplaints } from './complaints';
import { momentNamed, readMoment } from './moments';
import { circumstanceOf } from './readCircumstance';
import { FACTOR_KEYS, REACTION_KEYS, STANDING_KEYS, type TraitFields } from './ruleKeys';
import type { TraitNames } from './TraitNames';

const MOMENTS_OF_A_MOVE: readonly Moment[] = ['hitting', 'hit', 'immunity', 'status'];
const HARMS = { 'stat drops': 'statDrop', recoil: 'recoil' } as const;

const LARGEST_FACTOR = 10;
const NO_LOSS: Amount = { value: 0, percent: false };
const loss = amount(whole(0), decimal(0, 100));

/** A name that is both a type's and a status's means both, unless `type` or `status` comes before it. */
function guardsOf({ types, statuses, traits, ...read }: TraitNames): Reader<Guard[]> {
  const harms = Object.keys(HARMS) as (keyof typeof HARMS)[];
  return (phrase, report) => {
    const { text, place } = phrase;
    const named = [
      { against: 'type', id: types.find(text) },
      { against: 'status', id: statuses.find(text) ?? traits.find(text) },
      { against: 'weather', id: traits.find(text) },
    ] as const;
    const found = named.filter(({ id }) => id !== undefined);
    if (found.length > 0) return found;
    const harm = recognise(text, harms);
    if (harm) return [{ against: HARMS[harm] }];
    const [first, rest] = splitFirst(phrase);
    const against = rest.text === '' ? undefined : recognise(first.text, ['type', 'status', 'weather']);
    if (against) return [{ against, id: read[against === 'weather' ? 'trait' : against](rest, report) }];
    const near =
      types.nearest(text) ?? statuses.nearest(text) ?? traits.nearest(text) ?? suggest(text, harms);
    return void report(place, complaints.unknown('harm', text, hint(near)));
  };
}

/** Every reaction gets the same fields in the same order. Made with spreads, they would slow a duel by a fifth. */
function reactionOf(rule: TraitRule, parts: Omit<Reaction, keyof TraitRule>): Reaction {
  const { on, chance, type, statChance, effects } = parts;
  return {
    on,
    chance,
    type,
    statChance,
    effects: effects.map(inOneShape),
    onlyIf: rule.onlyIf,
    isUsedUp: rule.isUsedUp,
  };
}

function losses(fields: TraitFields, own: 'loses' | 'damage'): Effect[] {
  const drains = fields.read('drains', yesOrNo) ?? false;
  fields.dependsOn('drains', own, 'foe loses');
  const amounts = [
    { target: 'self', amount: fields.read(own, loss) ?? NO_LOSS },
    { target: 'foe', amount: fields.read('foe loses', loss) ?? NO_LOSS },
  ] as const;
  return amounts.flatMap((one): Effect[] => (one.amount.value > 0 ? [{ type: 'hurt', ...one, drains }] : []));
}

function isForBearer(effect: Effect): boolean {
  return (
    effect.type === 'heal' || effect.type === 'endStatus' || ('target' in effect && effect.target === 'self')
  );
}

function readReaction(fields: TraitFields, rule: TraitRule, names: TraitNames, report: Report): Reaction[] {
  const on = fields.read('on', readMoment);
  const [damage] = fields.versions('damage');
  if (damage?.text.endsWith('%')) {
    report(damage.place, traitComplaints.shareOfDamage(damage.text));
    return [];
  }
  const { effects, type, statChance } = readEffects(fields, names, report);
  const cure: Effect[] = fields.read('cure', yesOrNo) ? [{ type: 'endStatus' }] : [];
  // As in a move, `chance` is the status's. Where there is none, it is the whole rule's.
  const isForStatus = fields.written('status') ?? fields.written('self status');
  const chance = isForStatus ? 100 : (fields.read('chance', percent()) ?? 100);
  const when = fields.written('when');
  if (on && when && needsMove(rule.onlyIf) && !MOMENTS_OF_A_MOVE.includes(on))
    report(when.place, traitComplaints.noMoveThen());
  const all = [...cure, ...effects, ...losses(fields, 'loses')];
  const moment = fields.written('on');
  if (on === 'fainting' && moment && all.some(isForBearer)) report(moment.place, traitComplaints.tooLate());
  return on ? [reactionOf(rule, { on, chance, type, statChance, effects: all })] : [];
}

/** With no moment, `damage` is what its bearer loses each turn, as statuses have always had it. */
function readLossEachTurn(fields: TraitFields, rule: TraitRule, report: Report): Reaction[] {
  const [stray] = REACTION_KEYS.flatMap((key) => (key !== 'damage' && fields.written(key)) || []);
  const isTold = fields.versions('when').some(({ text }) => momentNamed(text));
  if (stray && fields.understood && !isTold) report(stray.place, traitComplaints.noMoment(stray.text));
  const drain = stray ? undefined : fields.written('drain');
  if (drain) report(drain.place, complaints.unknown('key', drain.text, hint('drains')));
  if (!stray && !drain) for (const key of DETAIL_KEYS) fields.dependsOn(key, 'on');
  const effects = losses(fields, 'damage');
  return effects.length > 0 ? [reactionOf(rule, { on: 'turnStart', chance: 100, effects })] : [];
}

function readOwnMoments(fields: TraitFields, rule: TraitRule): Reaction[] {
  fields.dependsOn('block damage', 'block chance');
  const chance = fields.read('block chance', percent()) ?? 0;
  const block: Effect = { type: 'block', amount: fields.read('block damage', loss) ?? NO_LOSS };
  const blocking: Reaction = reactionOf(rule, { on: 'attacking', chance, effects: [block] });
  const ending: Reaction = reactionOf({ ...rule, isUsedUp: true }, { on: 'hit', chance: 100, effects: [] });
  return fields.read('ends when hit', yesOrNo) ? [blocking, ending] : [blocking];
}

function checkRule(fields: TraitFields, report: Report): void {
  const [on, when] = [fields.written('on'), fields.written('when')];
  const heading = on ?? when;
  const reacts = REACTION_KEYS.some((key) => fields.written(key)) || (on && fields.written('used up'));
  const stands = STANDING_KEYS.some((key) => fields.written(key));
  fields.dependsOn(
    'used up',
    'on',
    'damage factor',
    'damage taken factor',
    'endures',
    'immune to',
    'damage',
    'block chance',
  );
  if (!heading || reacts || !fields.understood) return;
  if (!stands) report(heading.place, traitComplaints.emptyRule(heading.text));
  else if (on) report(on.place, traitComplaints.idleMoment(on.text));
}

export function readRule(fields: TraitFields, names: TraitNames, report: Report): TraitRules {
  checkRule(fields, report);
  const onlyIf = circumstanceOf(fields.versions('when'), names, report);
  const isUsedUp = fields.read('used up', yesOrNo) ?? false;
  const hasMoment = fields.written('on') !== undefined;
  const rule = { onlyIf, isUsedUp };
  // With a moment, it is at that moment that the trait is used up.
  const standing = { onlyIf, isUsedUp: isUsedUp && !hasMoment };
  const reactions = hasMoment
    ? readReaction(fields, rule, names, report)
    : readLossEachTurn(fields, rule, report);
  const priority = fields.read('priority', readPriority);
  const endurance: Guard[] = fields.read('endures', yesOrNo) ? [{ against: 'knockout' }] : [];
  return {
    reactions: [...reactions, ...readOwnMoments(fields, standing)].filter(({ chance }) => chance > 0),
    modifiers: FACTOR_KEYS.flatMap(({ key, of }) => {
      const factor = fields.read(key, decimal(0, LARGEST_FACTOR)) ?? 1;
      return factor === 1 ? [] : [{ of, factor, ...standing }];
    }),
    hastes: priority ? [{ priority, ...standing }] : [],
    guards: [...fields.list('immune to', guardsOf(names)).flat(), ...endurance].map(({ against, id }) => ({
      against,
      id,
      ...standing,
    })),
  };
}
