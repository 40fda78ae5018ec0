import { openPack, type PackReading } from '../../controller/openPack';
import type { Content } from '../../model/content/Content';
import { emptinessOf } from '../../model/pack/reading/emptyPack';
import { findPath, type FoundPack } from './findPack';
import { describeProblems, shortPath } from './problems';
import { ReportSource } from './ReportSource';
import { EXIT, Refusal, type Call } from './Subcommand';
import { WORDING } from './wording';

export type OpenedPack = PackReading & { readonly source: ReportSource };
export type SoundPack = PackReading & { readonly content: Content };

/** Opens what an argument names, and says on standard error what was taken for it and what was not. */
export async function openFound(
  found: FoundPack,
  { terminal, language }: Pick<Call, 'terminal' | 'language'>,
): Promise<OpenedPack> {
  if (found.choice) terminal.warn(found.choice[language]);
  const source = await ReportSource.open(found);
  if (source.leftOut.length > 0)
    terminal.warn(WORDING[language].leftOut(shortPath(found.folder), source.leftOut.join(', ')));
  return { ...(await openPack(source, source.id)), source };
}

/** Opens a pack, and writes its problems to standard error. An empty one would pass for the classic game. */
async function openAndReport(
  found: FoundPack,
  call: Pick<Call, 'terminal' | 'language'>,
): Promise<PackReading> {
  const { source, ...read } = await openFound(found, call);
  const emptiness = read.content && emptinessOf(read.folders);
  const opened = emptiness ? { folders: read.folders, problems: [emptiness, ...read.problems] } : read;
  for (const lines of await describeProblems(opened.problems, source, call.language))
    call.terminal.warn(lines);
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
  if (argument === undefined) return;
  const { host, id, choice } = await findPath(argument, call);
  if (choice) call.terminal.warn(choice[call.language]);
  const { problems } = await openPack(host, id);
  const source = { pathOf: (pack: string) => host.authoring.pathOf({ pack }) };
  for (const lines of await describeProblems(problems, source, call.language)) call.terminal.warn(lines);
}
