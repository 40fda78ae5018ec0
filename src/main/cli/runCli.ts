import { Command, CommanderError, Help } from 'commander';
import { version } from '../../../package.json';
import type { Language } from '../../model/content/Text';
import { nearest } from '../../model/pack/nearest';
import { messageOf } from '../host/systemErrors';
import { findPlaces } from '../places';
import * as subcommands from './commands/all';
import { play } from './commands/play';
import { languageAsked, systemLanguage, toLanguage } from './language';
import { EXIT, Refusal, type Call, type ExitCode, type Subcommand } from './Subcommand';
import type { Terminal } from './Terminal';
import { WORDING, type Wording } from './wording';

type Surroundings = Pick<Call, 'language' | 'places' | 'terminal'>;

const LARGEST_SEED = 2 ** 32 - 1;

/** Runs one command line to its exit code. It never rejects. */
export async function runCli(
  args: readonly string[],
  terminal: Terminal,
  environment: NodeJS.ProcessEnv,
): Promise<ExitCode> {
  const language = languageAsked(args) ?? systemLanguage(environment);
  const wording = WORDING[language];
  const program = createProgram(wording, terminal);
  let current = program;
  let exitCode: ExitCode = EXIT.success;

  const declare = (command: Command, subcommand: Subcommand): void => {
    describe(command, subcommand, language).action(async () => {
      exitCode = await subcommand.run(
        callOf(command, { language, terminal, places: findPlaces(environment) }),
      );
    });
  };
  declare(program, play);
  for (const subcommand of Object.values(subcommands)) declare(program.command(subcommand.name), subcommand);
  program.hook('preSubcommand', (_program, command) => void (current = command));

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (failure) {
    if (failure instanceof CommanderError) {
      if (failure.exitCode === 0) return EXIT.success;
      const name = current === program ? program.name() : `${program.name()} ${current.name()}`;
      terminal.warn([explainWrongCall(failure, current, wording), wording.seeHelp(name)]);
      return EXIT.wrongCall;
    }
    terminal.warn(
      failure instanceof Refusal ? failure.words[language] : wording.unexpected(messageOf(failure)),
    );
    return failure instanceof Refusal ? failure.exitCode : EXIT.failure;
  } finally {
    terminal.clearProgress();
  }
}

function createProgram(wording: Wording, terminal: Terminal): Command {
  return new Command(play.name)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.print(text.trimEnd().split('\n')),
      outputError: () => undefined,
    })
    .configureHelp({
      showGlobalOptions: true,
      visibleGlobalOptions: ({ parent }) =>
        parent?.options.filter(({ flags }) => play.options?.[flags] === undefined) ?? [],
      styleTitle: (title) => wording.headings.get(title) ?? title,
      subcommandTerm: (command) => new Help().subcommandTerm(command).replace(' [options]', ''),
    })
    .usage('[options] [PACK]')
    .helpOption('-h, --help', wording.help)
    .version(version, '-V, --version', wording.version)
    .option('--seed <N>', wording.seed)
    .option('--lang <fr|en>', wording.lang)
    .addHelpText('afterAll', `\n${wording.footer}`);
}

function describe(
  command: Command,
  { args, summary, options = {} }: Subcommand,
  language: Language,
): Command {
  for (const [flags, help] of Object.entries(options)) command.option(flags, help[language]);
  return command.arguments(args).description(summary[language]);
}

function callOf(command: Command, surroundings: Surroundings): Call {
  const values = command.optsWithGlobals<Record<string, string | true | undefined>>();
  const valueOf = (option: string): string | true | undefined =>
    values[option.replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase())];
  const text = (option: string): string | undefined => valueOf(option)?.toString();
  const integer = (option: string, least: number, most: number): number | undefined => {
    const value = text(option);
    if (value === undefined) return undefined;
    if (/^-?\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new Refusal(EXIT.wrongCall, {
      en: `--${option} takes a whole number from ${least} to ${most}, not “${value}”.`,
      fr: `--${option} attend un nombre entier de ${least} à ${most}, et non « ${value} ».`,
    });
  };
  const chosenLanguage = toLanguage(text('lang'));
  if (text('lang') !== undefined && !chosenLanguage) {
    throw new Refusal(EXIT.wrongCall, {
      en: `--lang takes fr or en, not “${text('lang')}”.`,
      fr: `--lang attend fr ou en, et non « ${text('lang')} ».`,
    });
  }
  const seed = integer('seed', 0, LARGEST_SEED);
  const flag = (option: string): boolean => valueOf(option) !== undefined;
  const commandsInstead = command.commands.map((subcommand) => subcommand.name());
  return { ...surroundings, args: command.args, commandsInstead, chosenLanguage, seed, flag, text, integer };
}

/** Commander speaks English only, so its errors are worded again from their code and the word they quote. */
function explainWrongCall({ code, message }: CommanderError, command: Command, wording: Wording): string {
  const quoted = /'([^']*)'/.exec(message)?.[1] ?? '';
  const suggesting = (problem: string, word: string, known: readonly string[]): string => {
    const near = nearest(word, known);
    return near === undefined ? problem : `${problem} ${wording.didYouMean(near)}`;
  };
  switch (code) {
    case 'commander.unknownOption': {
      const known = [...command.options, ...(command.parent?.options ?? [])].flatMap(
        ({ long }) => long ?? [],
      );
      return suggesting(wording.unknownOption(quoted), quoted, [...known, '--help']);
    }
    case 'commander.missingArgument':
      return wording.missingArgument(quoted);
    case 'commander.optionMissingArgument':
      return wording.missingValue(quoted.replace(/ .*/, ''));
    case 'commander.excessArguments': {
      if (command.parent) return wording.tooManyArguments;
      const [name = ''] = command.args;
      const known = command.commands.map((subcommand) => subcommand.name());
      return suggesting(wording.unknownCommand(name), name, known);
    }
    default:
      return message;
  }
}
