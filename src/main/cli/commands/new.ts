import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { SAMPLE_PACK } from '../../../model/pack/shippedPacks';
import { codeOf } from '../../host/systemErrors';
import { readParcel, writeParcel } from '../../workshop/Parcel';
import { renamePack } from '../../workshop/renamePack';
import { EXIT, Refusal, type Subcommand } from '../Subcommand';

/** A folder that holds only these looks empty to its owner. */
const UNSEEN = /^(\.DS_Store|\.git|Thumbs\.db|desktop\.ini)$/;

export const newPack: Subcommand = {
  name: 'new',
  args: '<DIR>',
  summary: {
    en: 'write a small commented pack to start from',
    fr: 'écrit un petit pack commenté, comme point de départ',
  },
  async run({ args: [given = ''], places, terminal, language }) {
    const folder = resolve(given);
    const unwritable = (failure: unknown): never => {
      throw new Refusal(EXIT.failure, {
        en: `Cannot make a pack in “${folder}” (${codeOf(failure)}).`,
        fr: `Impossible de créer un pack dans « ${folder} » (${codeOf(failure)}).`,
      });
    };
    const held = await readdir(folder).catch((failure: unknown) =>
      codeOf(failure) === 'ENOENT' ? [] : unwritable(failure),
    );
    if (held.some((name) => !UNSEEN.test(name))) {
      throw new Refusal(EXIT.failure, {
        en: `“${folder}” is not empty, so nothing was written. Give a new or an empty folder.`,
        fr: `« ${folder} » n’est pas vide : rien n’a été écrit. Indiquez un dossier neuf ou vide.`,
      });
    }
    const sample = await readParcel({ folder: join(places.data, SAMPLE_PACK) });
    await writeParcel(folder, renamePack(sample, basename(folder))).catch(unwritable);
    const play = `hautes-herbes "${folder}"`;
    terminal.print(
      {
        en: [`The pack is in ${folder}. Play it, and edit its files as you do:`, `  ${play}`],
        fr: [`Le pack est dans ${folder}. Lancez-le, et modifiez ses fichiers en jouant :`, `  ${play}`],
      }[language],
    );
    return EXIT.success;
  },
};
