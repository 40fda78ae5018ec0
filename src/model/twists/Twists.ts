import * as v from 'valibot';

/** What the player chose at New game. They hold for the whole game, so saves and replays keep them. */
export const twistsSchema = v.object({
  /** Every trainer is `clever` at least, and the player's creatures take more from each blow. */
  hard: v.optional(v.boolean()),
  /** A creature that faints leaves for good. */
  farewell: v.optional(v.boolean()),
  /** The seed by which wild creatures and trainers' teams are shuffled. */
  shuffle: v.optional(v.string()),
});

export type Twists = Readonly<v.InferOutput<typeof twistsSchema>>;
export type Twist = keyof Twists;

export const TWISTS: readonly Twist[] = ['hard', 'farewell', 'shuffle'];

export function twistsOn(twists: Twists): readonly Twist[] {
  return TWISTS.filter((twist) => twists[twist]);
}
