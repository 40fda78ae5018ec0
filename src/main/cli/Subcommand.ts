import type { Language, Translated } from '../../model/content/Text';
import type { Places } from '../places';
import type { Lines, Terminal } from './Terminal';

export const EXIT = { success: 0, failure: 1, wrongCall: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Without `--seed`, a report is the same each time. */
export const USUAL_SEED = 1;
export const JSON_OPTION = { '--json': { en: 'print JSON', fr: 'écrit du JSON' } } as const;

/** Ends a command with a message in the user's language, and no stack trace. */
export class Refusal extends Error {
  constructor(
    readonly exitCode: ExitCode,
    readonly words: Translated<Lines>,
  ) {
    super([words.en].flat().join('\n'));
  }
}

/** One run of a command. Options go by their long name, without the dashes. */
export interface Call {
  readonly args: readonly string[];
  /** When no command was named: those that the first argument may be a misspelling of. */
  readonly commandsInstead?: readonly string[];
  readonly language: Language;
  /** Set when `--lang` chose it, rather than the system. */
  readonly chosenLanguage?: Language;
  /** Set when `--seed` gave one. */
  readonly seed?: number;
  readonly places: Places;
  readonly terminal: Terminal;
  flag(option: string): boolean;
  text(option: string): string | undefined;
  /** Refuses anything but a whole number from `least` to `most`. */
  integer(option: string, least: number, most: number): number | undefined;
}

export interface Subcommand {
  readonly name: string;
  /** Such as `<PACK> <A> <B>`, `[PACK]` or `<PATH...>`. Their number is checked before `run`. */
  readonly args: string;
  readonly summary: Translated;
  /** By flags, such as `--json` or `--port <N>`. */
  readonly options?: Readonly<Record<string, Translated>>;
  run(call: Call): Promise<ExitCode>;
}
