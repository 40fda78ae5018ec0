import { join } from 'node:path';
import { unprovenFinishabilityOf } from '../../../model/analysis/finishability';
import type { Content } from '../../../model/content/Content';
import type { Translated } from '../../../model/content/Text';
import { describeSize } from '../../../renderer/text/fileSize';
import { replaceFile } from '../../host/replaceFile';
import { Refused } from '../../workshop/Parcel';
import { measureShipped } from '../../workshop/pictureSizes';
import { only } from '../checkSummary';
import { spareTheCompiler } from '../cores/compilerFlags';
import { examine } from '../examine';
import { cannotWrite, exportTarget } from '../exportTarget';
import { troubleOf } from '../fileTrouble';
import { findPath } from '../findPack';
import { PAGE } from '../handIns';
import { openFound, type OpenedPack } from '../loadPack';
import { describeProblems } from '../problems';
import { EXIT, Refusal, USUAL_SEED, type Call, type Subcommand } from '../Subcommand';
import { describeSetback } from '../setbacks';
import { spelledOut } from '../Terminal';
import { ZIP } from '../ZippedPack';

const en = {
  written: (file: string, size: string): string => `Wrote ${file} (${size}).`,
  carried: (names: string): string => `What the pack is built on goes with it: ${names}.`,
  notNamedZip: 'It is a zip. For the game to open it, end its name in .zip.',
  noAuthor: 'To sign the page, add the line “author = Your name” under [pack] in pack.txt.',
};

const fr: typeof en = {
  written: (file, size) => `Fichier écrit : ${file} (${size}).`,
  carried: (names) => `Ce sur quoi le pack repose part avec lui : ${names}.`,
  notNamedZip: 'C’est un zip. Pour que le jeu l’ouvre, terminez son nom par .zip.',
  noAuthor: 'Pour signer la page, ajoutez la ligne « auteur = Votre nom » sous [pack] dans pack.txt.',
};

const WORDING: Translated<typeof en> = { en, fr };

interface Export {
  readonly bytes: Uint8Array;
  /** What is said after the file's name. */
  readonly remarks: readonly string[];
}

export const exportPack: Subcommand = {
  name: 'export',
  args: '<PACK> <FILE>',
  summary: {
    en: 'write a pack as a zip or, if FILE ends in .html, as one page that plays it',
    fr: 'écrit un pack en zip ou, si FILE finit par .html, en une page qui le fait jouer',
  },
  async run(call) {
    const { terminal, language } = call;
    const [pack = '', file = ''] = call.args;
    const found = await findPath(pack, call);
    const opened = await openFound(found, call);
    // Before the check, which may be long.
    const target = await exportTarget(file, [
      join(found.folder, found.only ?? ''),
      ...opened.source.zipFiles,
    ]);
    const content = await soundContentOf(pack, opened, call);
    const making = PAGE.test(file) ? asPage(opened, content, call) : asZip(opened, file, target, call);
    const { bytes, remarks } = await making.catch(refuse);
    await replaceFile(target, bytes).catch((failure: unknown) => {
      throw cannotWrite(file, troubleOf(failure));
    });
    const written = WORDING[language].written(spelledOut(file), describeSize(bytes.length, language));
    terminal.print([written, ...remarks]);
    return EXIT.success;
  },
};

/** Lists the problems as `check` does, and refuses a pack that has an error. */
async function soundContentOf(path: string, opened: OpenedPack, call: Call): Promise<Content> {
  spareTheCompiler();
  const verdict = await examine(
    path,
    opened,
    call.seed ?? USUAL_SEED,
    await measureShipped(),
    unprovenFinishabilityOf,
  );
  for (const lines of await describeProblems(verdict.problems, opened.source, call.language))
    call.terminal.print([...lines, '']);
  if (opened.content && only('error', verdict).length === 0) return opened.content;
  throw new Refusal(EXIT.failure, {
    en: 'Nothing was written. Mend the errors above, then export again.',
    fr: 'Rien n’a été écrit. Corrigez les erreurs ci-dessus, puis relancez export.',
  });
}

async function asZip({ source }: OpenedPack, file: string, target: string, call: Call): Promise<Export> {
  const words = WORDING[call.language];
  const { packAsZip } = await import('../../workshop/packAsZip');
  const { bytes, bases } = await packAsZip(source, source.id, target);
  const carried = bases.length > 0 ? [words.carried(bases.join(', '))] : [];
  return { bytes, remarks: [...carried, ...(ZIP.test(file) ? [] : [words.notNamedZip])] };
}

async function asPage({ source, folders }: OpenedPack, content: Content, call: Call): Promise<Export> {
  const { packAsPage } = await import('../../workshop/packAsPage');
  const bytes = await packAsPage(source, { folders, content }, call.places.page);
  return { bytes, remarks: content.author ? [] : [WORDING[call.language].noAuthor] };
}

function refuse(failure: unknown): never {
  if (!(failure instanceof Refused)) throw failure;
  throw new Refusal(EXIT.failure, describeSetback(failure.setback));
}
