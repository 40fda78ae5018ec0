import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { decodeBytes } from '../../../model/pack/reading/decodeFile';
import { endsTheSame, fingerprintOf, readReplay, type Replay } from '../../../model/save/replay';
import { troubleOf } from '../fileTrouble';
import { findById, findPath } from '../findPack';
import { loadPack } from '../loadPack';
import { EXIT, Refusal, type Subcommand } from '../Subcommand';

const en = {
  same: (actions: number): string => `Replayed ${actions} actions: the game ends the same way.`,
  different: (actions: number): string => `Replayed ${actions} actions: the game does NOT end the same way.`,
  packChanged: 'The pack has changed since this was recorded.',
};

const fr: typeof en = {
  same: (actions) => `${actions} actions rejouées : la partie finit de la même façon.`,
  different: (actions) => `${actions} actions rejouées : la partie ne finit PAS de la même façon.`,
  packChanged: 'Le pack a changé depuis cet enregistrement.',
};

export const replay: Subcommand = {
  name: 'replay',
  args: '<FILE>',
  summary: {
    en: 'replay a recording, and say whether it ends the same way',
    fr: 'rejoue un enregistrement et dit s’il finit de la même façon',
  },
  options: {
    '--pack <PACK>': { en: 'the pack, if it has moved since', fr: 'le pack, s’il a été déplacé depuis' },
  },
  async run(call) {
    const file = call.args[0] ?? '';
    const recorded = await open(file);
    const path =
      call.text('pack') ??
      (recorded.folder === undefined ? undefined : resolve(dirname(file), recorded.folder));
    const found = await (path === undefined ? findById(recorded.pack, call) : findPath(path, call));
    const { content, folders } = await loadPack(found, call);
    const words = { en, fr }[call.language];
    if (fingerprintOf(folders) !== recorded.fingerprint) call.terminal.warn(words.packChanged);
    const isSame = endsTheSame(recorded, content);
    call.terminal.print(words[isSame ? 'same' : 'different'](recorded.actions.length));
    return isSame ? EXIT.success : EXIT.failure;
  },
};

async function open(file: string): Promise<Replay> {
  const bytes = await readFile(file).catch((failure: unknown) => {
    throw new Refusal(EXIT.wrongCall, {
      en: `Cannot read “${file}”: ${troubleOf(failure).en}.`,
      fr: `Impossible de lire « ${file} » : ${troubleOf(failure).fr}.`,
    });
  });
  const reading = readReplay(decodeBytes(bytes));
  if (reading.state === 'read') return reading.replay;
  if (reading.state === 'newer') {
    throw new Refusal(EXIT.failure, {
      en: `“${file}” was recorded by a newer version of the game.`,
      fr: `« ${file} » a été enregistré par une version plus récente du jeu.`,
    });
  }
  const { field } = reading;
  throw new Refusal(EXIT.failure, {
    en: `“${file}” is not a replay: ${field ? `its field “${field}” is missing or wrong` : 'it is not a whole JSON object'}.`,
    fr: `« ${file} » n’est pas un enregistrement : ${field ? `son champ « ${field} » manque ou est faux` : 'ce n’est pas un objet JSON complet'}.`,
  });
}
