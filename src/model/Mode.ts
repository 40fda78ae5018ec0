import * as v from 'valibot';
import { NIM_LEVELS } from './content/tables';
import { MOST_STICKS } from './nim/Nim';
import { count } from './numbers';

/** Which game is played. Saves and replays hold it. */
export const modeSchema = v.variant('type', [
  v.object({ type: v.literal('adventure') }),
  v.object({ type: v.literal('arena') }),
  v.object({
    type: v.literal('nim'),
    level: v.picklist(NIM_LEVELS),
    sticks: v.pipe(count, v.maxValue(MOST_STICKS)),
  }),
]);

export type Mode = Readonly<v.InferOutput<typeof modeSchema>>;
