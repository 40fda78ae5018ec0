#!/usr/bin/env node
import { runCli } from './cli/runCli';
import { EXIT } from './cli/Subcommand';
import { Terminal } from './cli/Terminal';
import { codeOf } from './host/systemErrors';

// A reader that leaves early, as `head` does, is no fault. Any other loss of output is.
process.stderr.on('error', () => undefined);
process.stdout.on('error', (failure: Error) => {
  if (codeOf(failure) === 'EPIPE') return;
  process.stderr.write(`hautes-herbes: ${failure.message}\n`);
  process.exit(EXIT.failure);
});

process.exitCode = await runCli(
  process.argv.slice(2),
  new Terminal(process.stdout, process.stderr),
  process.env,
);
