import * as v from 'valibot';
import { NIM_LEVELS } from './content/tables';
import { MOST_STICKS } from './nim/Nim';
import { count } from './numbers';
import type { Match } from './versus/Match';

/** The games that can be saved. */
export const modeSchema = v.variant('type', [
  v.object({ type: v.literal('adventure') }),
  v.object({ type: v.literal('arena') }),
  v.object({
    type: v.literal('nim'),
    level: v.picklist(NIM_LEVELS),
    sticks: v.pipe(count, v.maxValue(MOST_STICKS)),
  }),
]);

/** Which game is played. */
export type Mode = Readonly<v.InferOutput<typeof modeSchema>> | Match;
