import { runCli } from '../../../src/main/cli/runCli';
import { Terminal } from '../../../src/main/cli/Terminal';
import { scratch } from './scratch';

/** Runs a command line in this process, in English and with an empty per-user folder. */
export function cli(...args: string[]) {
  return cliWith({}, ...args);
}

export async function cliWith(environment: NodeJS.ProcessEnv, ...args: string[]) {
  const written = { stdout: '', stderr: '' };
  const terminal = new Terminal(
    { write: (text) => (written.stdout += text) },
    { write: (text) => (written.stderr += text) },
  );
  const code = await runCli(args, terminal, { LANG: 'C', HAUTES_HERBES_HOME: scratch(), ...environment });
  return { code, ...written };
}
