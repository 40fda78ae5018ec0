import * as v from 'valibot';
import { actionSchema } from '../actions';
import { MOST_HITS, STATS } from '../content/tables';
import { DIRECTIONS } from '../geometry';
import { modeSchema } from '../Mode';
import { count, finite, positive, whole } from '../numbers';
import { twistsSchema } from '../twists/Twists';

export const SAVE_FORMAT = 'hautes-herbes-save';
export const SAVE_VERSION = 2;

const list = <T extends v.GenericSchema>(entry: T): v.GenericSchema<unknown, readonly v.InferOutput<T>[]> =>
  v.array(entry);
const ids = list(v.string());
export const text = v.union([v.string(), v.object({ fr: v.string(), en: v.string() })]);
const amount = v.object({ value: finite, percent: v.boolean() });

const blow = {
  hits: v.optional(
    v.pipe(
      v.object({ min: positive, max: v.pipe(positive, v.maxValue(MOST_HITS)) }),
      v.check(({ min, max }) => min <= max),
    ),
  ),
  recoil: v.optional(finite),
  drain: v.optional(finite),
};

const effect = v.variant('type', [
  v.pipe(
    v.object({ type: v.literal('rangeDamage'), min: count, max: count, ...blow }),
    v.check(({ min, max }) => min <= max),
  ),
  v.object({ type: v.literal('powerDamage'), power: finite, isSpecial: v.optional(v.boolean()), ...blow }),
  v.object({
    type: v.literal('status'),
    status: v.string(),
    turns: count,
    chance: finite,
    target: v.optional(v.literal('self')),
  }),
  v.object({
    type: v.literal('stat'),
    target: v.picklist(['self', 'foe']),
    stat: v.picklist(STATS),
    by: amount,
  }),
  v.object({ type: v.literal('heal'), amount }),
  v.object({ type: v.literal('weather'), weather: v.string(), turns: count }),
]);

const move = v.object({
  name: text,
  type: v.optional(v.string()),
  charges: v.optional(count),
  accuracy: finite,
  effects: list(effect),
  about: v.optional(text),
  priority: v.optional(whole),
  statChance: v.optional(finite),
});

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
    v.object({ type: v.literal('hold'), trait: v.string() }),
    v.object({ type: v.literal('teach'), move }),
    v.object({ type: v.literal('repel'), steps: positive }),
    v.object({ type: v.picklist(['refill', 'evolve', 'key', 'badge', 'treasure']) }),
  ]),
});

const look = { species: v.string(), name: text, types: ids };

export const creatureSchema = v.pipe(
  v.object({
    ...look,
    speciesName: v.optional(text),
    level: v.optional(positive),
    experience: count,
    growth: v.picklist(['species', 'own']),
    hp: count,
    maxHp: positive,
    attack: count,
    defence: count,
    speed: count,
    specialAttack: v.optional(count),
    specialDefence: v.optional(count),
    moves: v.array(v.object({ move, chargesLeft: v.optional(count) })),
    status: v.optional(v.object({ id: v.string(), turns: count })),
    held: v.optional(item),
    taughtUpTo: v.optional(positive),
  }),
  v.check(({ hp, maxHp }) => hp <= maxHp),
);

const pose = { x: whole, y: whole, facing: v.picklist(DIRECTIONS) };
const tint = v.object({ colour: v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/)), strength: finite });
const position = v.object({ map: v.string(), ...pose });

/** What any version of the format starts with. */
export const envelopeSchema = v.object({ format: v.literal(SAVE_FORMAT), version: positive });

const header = {
  format: v.literal(SAVE_FORMAT),
  savedAt: count,
  secondsPlayed: count,
  /** For the slot's label, which is shown without opening the save. */
  place: v.optional(text),
};

const standing = v.object({
  heroName: v.string(),
  hero: position,
  refuge: position,
  team: list(creatureSchema),
  storage: list(creatureSchema),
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
  twists: v.optional(twistsSchema),
  repelSteps: v.optional(count),
  counters: v.optional(list(v.tuple([v.string(), whole]))),
  lostTo: v.optional(ids),
  stepsSkipped: v.optional(count),
  cleared: v.optional(list(v.object({ x: whole, y: whole }))),
  mood: v.optional(v.object({ music: v.optional(v.string()), tint: v.optional(tint) })),
  random: v.pipe(
    v.array(whole),
    v.length(4),
    // The generator never leaves a state of all zeros.
    v.check((state) => state.some((word) => (word | 0) !== 0)),
    v.readonly(),
  ),
});

const portraits = list(
  v.object({
    id: v.string(),
    /** Digests of its features, between spaces, in the order of its kind. */
    clues: v.string(),
    /** The map that it is on, and the item or the species that it is made of. */
    map: v.optional(v.string()),
    of: v.optional(v.string()),
    name: v.optional(text),
  }),
);

const portraitsByKind = v.object({
  maps: portraits,
  species: portraits,
  moves: portraits,
  items: portraits,
  flags: portraits,
  trainers: portraits,
  parcels: portraits,
  wild: portraits,
  counters: v.optional(portraits, []),
});

const outline = v.object({
  /** What a new game starts with: a digest that leaves out ids, and those ids. */
  start: v.object({
    shape: v.string(),
    uses: list(v.tuple([v.picklist(['maps', 'species', 'items', 'flags', 'counters']), v.string()])),
  }),
  portraits: portraitsByKind,
  /** For the maps that the save has a position on. */
  landmarks: list(
    v.object({
      map: v.string(),
      width: count,
      height: count,
      marks: list(v.object({ mark: v.string(), x: whole, y: whole })),
    }),
  ),
});

/** What an edit took out of the pack, kept so that undoing the edit gives it back. */
const leftovers = v.object({
  portraits: v.optional(portraitsByKind),
  hero: v.optional(v.object({ wanted: position, steps: count })),
  refuge: v.optional(v.object({ wanted: position, standIn: position })),
});

const scene = v.object({
  /** Absent in an adventure. */
  mode: v.optional(modeSchema),
  /** The last point of rest. */
  from: standing,
  /** `course` is a digest of how things stood after the action. */
  played: list(v.object({ action: actionSchema, course: v.string() })),
  /** Of the beats that all this gives, how many the player has seen, and how many are still to show. */
  seen: count,
  unseen: count,
  /** The game is at rest again, and only the screen is behind. */
  isOver: v.boolean(),
});

export const version1Schema = v.object({ ...header, version: v.literal(1), ...standing.entries });

export const saveSchema = v.object({
  ...header,
  version: v.literal(SAVE_VERSION),
  ...standing.entries,
  /** The sittings that led here, oldest first. The first one's id is the playthrough's. */
  lineage: list(v.object({ id: v.string(), actions: count })),
  /** How to get to a moment that the progress above is not enough to resume. */
  scene: v.optional(scene),
  leftovers: v.optional(leftovers),
  /** The pack as it was. Saves of version 1 had none. */
  outline: v.optional(outline),
});

export type Save = v.InferOutput<typeof saveSchema>;
/** A game's progress, as plain data. */
export type Standing = v.InferOutput<typeof standing>;
export type SavedScene = v.InferOutput<typeof scene>;
export type Leftovers = v.InferOutput<typeof leftovers>;
export type PackOutline = v.InferOutput<typeof outline>;
export type Portraits = v.InferOutput<typeof portraitsByKind>;
export type Portrait = Portraits['maps'][number];
