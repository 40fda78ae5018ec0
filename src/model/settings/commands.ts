import { DIRECTIONS } from '../geometry';

/** What a key or a button means. */
export const COMMANDS = [...DIRECTIONS, 'confirm', 'back', 'run', 'log', 'look'] as const;
export type Command = (typeof COMMANDS)[number];
