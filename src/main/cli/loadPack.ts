import { openPack, type PackReading } from '../../controller/openPack';
import type { Content } from '../../model/content/Content';
import { findPath, type FoundPack } from './findPack';
import { describeProblems } from './problems';
import { EXIT, Refusal, type Call } from './Subcommand';

/** Opens a pack, and writes its problems to standard error. */
async function openAndReport(
  { host, id }: FoundPack,
  call: Pick<Call, 'terminal' | 'language'>,
): Promise<PackReading> {
  const opened = await openPack(host, id);
  for (const text of await describeProblems(opened.problems, host, call.language)) call.terminal.warn(text);
  return opened;
}

/** For commands that have nothing to do with a faulty pack. */
export async function loadPack(
  found: FoundPack,
  call: Pick<Call, 'terminal' | 'language'>,
): Promise<PackReading & { readonly content: Content }> {
  const opened = await openAndReport(found, call);
  if (opened.content) return { ...opened, content: opened.content };
  throw new Refusal(EXIT.failure, {
    en: 'The pack cannot be used until these errors are mended.',
    fr: 'Le pack est inutilisable tant que ces erreurs ne sont pas corrigées.',
  });
}

/** A faulty pack does not stop the game, whose window lists the problems too. */
export async function reportProblems(call: Call): Promise<void> {
  const [argument] = call.args;
  if (argument !== undefined) await openAndReport(await findPath(argument, call), call);
}
