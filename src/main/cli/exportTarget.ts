// Exporting again over an earlier export is the usual thing, so FILE may be replaced. A slip of the hand, such as two
// arguments swapped, must not cost anybody a file of their pack.
import { access, constants, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { Translated } from '../../model/content/Text';
import { kindOf } from '../host/packFiles';
import { isMissing } from '../host/systemErrors';
import { isExportAt } from '../workshop/earlierExports';
import { troubleOf } from './fileTrouble';
import { PAGE } from './handIns';
import { EXIT, Refusal, type ExitCode } from './Subcommand';
import { ARCHIVE, ZIP } from './ZippedPack';

const NAME_IT = {
  en: 'The pack comes first, then a file such as game.zip or game.html.',
  fr: 'Indiquez d’abord le pack, puis un fichier comme jeu.zip ou jeu.html.',
};
const SLIPS = {
  folder: { en: 'it is a folder', fr: 'c’est un dossier' },
  source: { en: 'the pack is read from it', fr: 'c’est de là que le pack est lu' },
  otherKind: {
    en: 'this is the name of another kind of file',
    fr: 'c’est le nom d’une autre sorte de fichier',
  },
  otherFile: { en: 'it exists, and is no earlier export', fr: 'il existe déjà, et ne vient pas d’un export' },
} as const;

export function cannotWrite(file: string, why: Translated, exitCode: ExitCode = EXIT.failure): Refusal {
  const advice = (language: keyof Translated): string[] =>
    exitCode === EXIT.wrongCall ? [NAME_IT[language]] : [];
  return new Refusal(exitCode, {
    en: [`Cannot write “${file}”: ${why.en}.`, ...advice('en')],
    fr: [`Impossible d’écrire « ${file} » : ${why.fr}.`, ...advice('fr')],
  });
}

/** The real path at which FILE may be written: a link is written through. `sources` are the files being read. */
export async function exportTarget(file: string, sources: readonly string[]): Promise<string> {
  const slip = (kind: keyof typeof SLIPS): Refusal => cannotWrite(file, SLIPS[kind], EXIT.wrongCall);
  const trouble = (failure: unknown): never => {
    throw cannotWrite(file, troubleOf(failure));
  };
  const path = resolve(file);
  const facts = await stat(path).catch((failure: unknown) =>
    isMissing(failure) ? undefined : trouble(failure),
  );
  if (facts?.isDirectory() || /[/\\]$/.test(file)) throw slip('folder');
  if (facts && !facts.isFile()) throw slip('otherFile');
  if (!(await stat(dirname(path)).catch(() => undefined))?.isDirectory()) {
    throw cannotWrite(file, {
      en: `there is no folder “${dirname(file)}”`,
      fr: `le dossier « ${dirname(file)} » n’existe pas`,
    });
  }
  const target = facts ? await realpath(path) : join(await realpath(dirname(path)), basename(path));
  for (const source of sources)
    if ((await realpath(source).catch(() => undefined)) === target) throw slip('source');
  if ([path, target].some(isOfOtherKind)) throw slip('otherKind');
  const isNamedAsOne = ZIP.test(target) || PAGE.test(target);
  if (facts?.size && !isNamedAsOne && !(await isExportAt(target))) throw slip('otherFile');
  await access(dirname(target), constants.W_OK).catch(trouble);
  if (facts) await access(target, constants.W_OK).catch(trouble);
  return target;
}

/** Such as `pack.txt`, a picture or `game.7z`. */
function isOfOtherKind(path: string): boolean {
  return kindOf(basename(path)) !== undefined || (ARCHIVE.test(path) && !ZIP.test(path));
}
