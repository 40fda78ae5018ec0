import * as v from 'valibot';
import { LANGUAGES } from './content/Text';
import { DIRECTIONS } from './geometry';
import { count, whole } from './numbers';

export const BAG_ORDERS = ['byKind', 'byName', 'byCount'] as const;
export const STORAGE_ORDERS = ['byNumber', 'byLevel', 'byType', 'byName'] as const;
export type BagOrder = (typeof BAG_ORDERS)[number];
export type StorageOrder = (typeof STORAGE_ORDERS)[number];

/** One of an author's tools. `duel` is a rank among all the pack's duels. */
const shortcut = v.variant('type', [
  v.object({
    type: v.literal('teleport'),
    to: v.object({ map: v.string(), x: whole, y: whole, facing: v.optional(v.picklist(DIRECTIONS)) }),
  }),
  v.object({ type: v.literal('heal') }),
  v.object({ type: v.literal('setFlag'), flag: v.string(), value: v.boolean() }),
  v.object({ type: v.literal('setCounter'), counter: v.string(), value: whole }),
  v.object({ type: v.literal('setTime'), isNight: v.boolean() }),
  v.object({ type: v.literal('duel'), duel: count }),
]);

/**
 * Actions are kept in saves and replays, so their type comes from the schema that reads them back. Numbers are
 * ranks, from 0, in the team, the bag, the storage, the stock or the list concerned.
 */
export const actionSchema = v.variant('type', [
  v.object({ type: v.literal('walk'), direction: v.picklist(DIRECTIONS) }),
  // `interact` speaks to, or reads, what is ahead. On `wait`, people move, or a blocked creature sits its turn out.
  // `leave` closes a shop or a result, gives up a side game, or declines a new move.
  v.object({ type: v.picklist(['interact', 'wait', 'leave', 'lastResort', 'flee', 'takeSticks']) }),
  v.object({ type: v.literal('reorder'), creature: count, to: count }),
  v.object({ type: v.picklist(['store', 'switch', 'pick', 'takeItem']), creature: count }),
  v.object({ type: v.literal('withdraw'), stored: count }),
  // A stored creature and a member of the team take each other's place.
  v.object({ type: v.literal('swap'), stored: count, creature: count }),
  // `useItem` heals, evolves or teaches. `giveItem` is for one that is held, and puts any other back in the bag.
  v.object({ type: v.picklist(['useItem', 'giveItem']), item: count, creature: count }),
  v.object({ type: v.picklist(['attack', 'forget']), move: count }),
  v.object({ type: v.picklist(['throwBall', 'repel']), item: count }),
  // These three are never offered: they open no way. `move` is a rank among those that it can learn again.
  v.object({ type: v.literal('relearn'), creature: count, move: count }),
  // Names are compared in the player's language.
  v.object({ type: v.literal('sortBag'), order: v.picklist(BAG_ORDERS), language: v.picklist(LANGUAGES) }),
  v.object({
    type: v.literal('sortStorage'),
    order: v.picklist(STORAGE_ORDERS),
    language: v.picklist(LANGUAGES),
  }),
  // To the place of the region that has this mark.
  v.object({ type: v.literal('travel'), to: v.string() }),
  v.object({ type: v.literal('answer'), choice: count }),
  v.object({ type: v.picklist(['buy', 'sell']), item: count, count }),
  v.object({ type: v.literal('toggleStick'), stick: count }),
  // In a versus, either side may.
  v.object({ type: v.literal('giveUp'), side: v.picklist(['player', 'foe']) }),
  // Possible at any time, and takes no turn.
  v.object({ type: v.literal('setEasy'), easy: v.boolean() }),
  // Allowed on the map but never offered, so that no bot takes one.
  v.object({ type: v.literal('shortcut'), shortcut }),
]);

export type IAction = Readonly<v.InferOutput<typeof actionSchema>>;
export type Shortcut = Readonly<v.InferOutput<typeof shortcut>>;

export type BlockedReason =
  | 'notNow'
  | 'noCharges'
  | 'cannotAttack'
  | 'mustReplace'
  | 'alreadyOut'
  | 'fainted'
  | 'notFainted'
  | 'fullHealth'
  | 'nothingToCure'
  | 'fullCharges'
  | 'notUsable'
  | 'noEvolution'
  | 'alreadyKnown'
  | 'nothingToRelearn'
  | 'alreadyHeld'
  | 'holdsNothing'
  | 'alreadyRepelling'
  | 'notOutdoors'
  | 'cannotTravel'
  | 'wayUnknown'
  | 'uncatchable'
  | 'goneForGood'
  | 'cannotFlee'
  | 'cannotCatch'
  | 'arenaRules'
  | 'lastHealthy'
  | 'teamFull'
  | 'tooExpensive'
  | 'noRoom'
  | 'noFighter'
  | 'notForSale'
  | 'inSpreadsheet'
  | 'ownPicture'
  | 'inBase'
  | 'oneToThree';

export interface Offer {
  readonly action: IAction;
  readonly blocked?: BlockedReason;
}
