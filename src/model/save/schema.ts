import * as v from 'valibot';
import { DIRECTIONS } from '../map/geometry';

export const SAVE_FORMAT = 'hautes-herbes-save';
export const SAVE_VERSION = 1;

export const whole = v.pipe(v.number(), v.integer());
export const count = v.pipe(whole, v.minValue(0));
const positive = v.pipe(whole, v.minValue(1));
const finite = v.pipe(v.number(), v.finite());
const list = <T extends v.GenericSchema>(entry: T): v.GenericSchema<unknown, readonly v.InferOutput<T>[]> =>
  v.array(entry);
const ids = list(v.string());
const text = v.union([v.string(), v.object({ fr: v.string(), en: v.string() })]);
const amount = v.object({ value: finite, percent: v.boolean() });

const effect = v.variant('type', [
  v.pipe(
    v.object({ type: v.literal('rangeDamage'), min: count, max: count }),
    v.check(({ min, max }) => min <= max),
  ),
  v.object({ type: v.literal('powerDamage'), power: finite }),
  v.object({ type: v.literal('status'), status: v.string(), turns: count, chance: finite }),
  v.object({
    type: v.literal('stat'),
    target: v.picklist(['self', 'foe']),
    stat: v.picklist(['attack', 'defence', 'speed']),
    by: amount,
  }),
  v.object({ type: v.literal('heal'), amount }),
]);

const move = v.object({
  name: text,
  type: v.optional(v.string()),
  charges: v.optional(count),
  accuracy: finite,
  effects: list(effect),
});

const look = { species: v.string(), name: text, types: ids };

const creature = v.pipe(
  v.object({
    ...look,
    level: v.optional(positive),
    experience: count,
    growth: v.picklist(['species', 'own']),
    hp: count,
    maxHp: positive,
    attack: count,
    defence: count,
    speed: count,
    moves: v.array(v.object({ move, chargesLeft: v.optional(count) })),
    status: v.optional(v.object({ id: v.string(), turns: count })),
  }),
  v.check(({ hp, maxHp }) => hp <= maxHp),
);

const item = v.object({
  id: v.string(),
  name: text,
  about: v.optional(text),
  picture: v.optional(v.string()),
  price: count,
  use: v.variant('type', [
    v.object({ type: v.literal('heal'), amount }),
    v.object({ type: v.literal('revive'), amount }),
    v.object({ type: v.literal('ball'), chance: finite }),
    v.object({ type: v.literal('cure'), status: v.optional(v.string()) }),
    v.object({ type: v.picklist(['refill', 'key', 'badge', 'treasure']) }),
  ]),
});

const pose = { x: whole, y: whole, facing: v.picklist(DIRECTIONS) };
const position = v.object({ map: v.string(), ...pose });

/** What any version of the format starts with. */
export const envelopeSchema = v.object({ format: v.literal(SAVE_FORMAT), version: positive });

export const saveSchema = v.object({
  format: v.literal(SAVE_FORMAT),
  version: v.literal(SAVE_VERSION),
  savedAt: count,
  secondsPlayed: count,
  /** For the slot's label, which is shown without opening the save. */
  place: v.optional(text),
  heroName: v.string(),
  hero: position,
  refuge: position,
  team: list(creature),
  storage: list(creature),
  bag: list(v.object({ item, count: positive })),
  money: count,
  flags: ids,
  beaten: ids,
  wildGone: ids,
  itemsTaken: ids,
  seen: list(v.object(look)),
  caught: ids,
  people: list(v.object({ id: v.string(), ...pose })),
  journal: v.optional(text),
  steps: count,
  moments: count,
  stage: v.picklist(['new', 'playing', 'won']),
  easy: v.optional(v.boolean()),
  random: v.pipe(
    v.array(whole),
    v.length(4),
    // The generator never leaves a state of all zeros.
    v.check((state) => state.some((word) => (word | 0) !== 0)),
    v.readonly(),
  ),
});

export type Save = v.InferOutput<typeof saveSchema>;
