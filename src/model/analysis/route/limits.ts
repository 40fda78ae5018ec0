/** For all the games in which the bot tries a route. */
export const MOST_ACTIONS = 200_000;
/** Defeats with no step gained, after which it gives a game up. */
export const MOST_SETBACKS = 60;
