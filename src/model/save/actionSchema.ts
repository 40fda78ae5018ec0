import * as v from 'valibot';
import type { IAction } from '../actions';
import { NIM_LEVELS } from '../content/tables';
import { DIRECTIONS } from '../geometry';
import { MOST_STICKS } from '../nim/Nim';
import { count, whole } from './numbers';

const shortcut = v.variant('type', [
  v.object({
    type: v.literal('teleport'),
    to: v.object({ map: v.string(), x: whole, y: whole, facing: v.optional(v.picklist(DIRECTIONS)) }),
  }),
  v.object({ type: v.literal('heal') }),
  v.object({ type: v.literal('setFlag'), flag: v.string(), value: v.boolean() }),
  v.object({ type: v.literal('duel'), duel: count }),
]);

const action = v.variant('type', [
  v.object({ type: v.literal('walk'), direction: v.picklist(DIRECTIONS) }),
  v.object({ type: v.picklist(['interact', 'wait', 'lastResort', 'flee', 'takeSticks', 'leave']) }),
  v.object({ type: v.picklist(['store', 'switch', 'pick']), creature: count }),
  v.object({ type: v.picklist(['attack', 'forget']), move: count }),
  v.object({ type: v.picklist(['buy', 'sell']), item: count, count }),
  v.object({ type: v.literal('reorder'), creature: count, to: count }),
  v.object({ type: v.literal('withdraw'), stored: count }),
  v.object({ type: v.literal('swap'), stored: count, creature: count }),
  v.object({ type: v.literal('useItem'), item: count, creature: count }),
  v.object({ type: v.literal('throwBall'), item: count }),
  v.object({ type: v.literal('answer'), choice: count }),
  v.object({ type: v.literal('toggleStick'), stick: count }),
  v.object({ type: v.literal('shortcut'), shortcut }),
  v.object({ type: v.literal('setEasy'), easy: v.boolean() }),
]);

/** An action that is missing above could not be saved, so it makes a compile error below that names it. */
type Missing = Exclude<IAction['type'], v.InferOutput<typeof action>['type']>;

export const actionSchema: [Missing] extends [never] ? v.GenericSchema<unknown, IAction> : Missing = action;

export const modeSchema = v.variant('type', [
  v.object({ type: v.literal('adventure') }),
  v.object({ type: v.literal('arena') }),
  v.object({
    type: v.literal('nim'),
    level: v.picklist(NIM_LEVELS),
    sticks: v.pipe(count, v.maxValue(MOST_STICKS)),
  }),
]);
