import * as v from 'valibot';
import { count } from '../numbers';
import { creatureSchema, saveSchema } from '../save/schema';
import type { Match } from './Match';

const contender = v.object({
  name: v.string(),
  team: v.pipe(v.array(creatureSchema), v.nonEmpty()),
  bag: saveSchema.entries.bag,
});

/** Replays hold it. Saves never do. */
export const matchSchema: v.GenericSchema<unknown, Match> = v.object({
  type: v.literal('versus'),
  player: contender,
  foe: contender,
  score: v.object({ player: count, foe: count, draws: count }),
});
