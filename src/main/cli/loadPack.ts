import { openPack, type PackReading } from '../../controller/openPack';
import type { Content } from '../../model/content/Content';
import { findPath, type FoundPack } from './findPack';
import { describeProblems } from './problems';
import { EXIT, Refusal, type Call } from './Subcommand';

export type SoundPack = PackReading & { readonly content: Content };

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
): Promise<SoundPack> {
  const opened = await openAndReport(found, call);
  if (opened.content) return { ...opened, content: opened.content };
  throw new Refusal(EXIT.failure, {
    en: 'The pack cannot be used until these errors are mended.',
    fr: 'Le pack est inutilisable tant que ces erreurs ne sont pas corrigées.',
  });
}

/** Every pack's problems are told before any is refused, so that a whole class's can be mended at once. */
export async function loadPacks(call: Call): Promise<readonly SoundPack[]> {
  const found = await Promise.all(call.args.map((path) => findPath(path, call)));
  const sound: SoundPack[] = [];
  const faulty: string[] = [];
  for (const [rank, pack] of found.entries()) {
    const opened = await openAndReport(pack, call);
    if (opened.content) sound.push({ ...opened, content: opened.content });
    else faulty.push(call.args[rank] ?? '');
  }
  if (faulty.length === 0) return sound;
  throw new Refusal(EXIT.failure, {
    en: `Nothing was played. Mend the errors above, or leave out: ${faulty.join(', ')}`,
    fr: `Rien n’a été joué. Corrigez les erreurs ci-dessus, ou retirez : ${faulty.join(', ')}`,
  });
}

/** A faulty pack does not stop the game, whose window lists the problems too. */
export async function reportProblems(call: Call): Promise<void> {
  const [argument] = call.args;
  if (argument !== undefined) await openAndReport(await findPath(argument, call), call);
}
