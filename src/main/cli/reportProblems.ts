import { findPath } from './findPack';
import { openAndReport } from './loadPack';
import type { Call } from './Subcommand';

/** A faulty pack does not stop the game, whose window lists the problems too. */
export async function reportProblems(call: Call): Promise<void> {
  const [argument] = call.args;
  if (argument !== undefined) await openAndReport(await findPath(argument, call), call);
}
