import { writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { playToWin } from '../../../model/analysis/playToWin';
import { record } from '../../../model/save/replay';
import { describeStuck } from '../../../renderer/text/stuck';
import { troubleOf } from '../fileTrouble';
import { findPath } from '../findPack';
import { loadPack } from '../loadPack';
import { stuckFields } from '../stuckFields';
import { EXIT, JSON_OPTION, Refusal, USUAL_SEED, type Subcommand } from '../Subcommand';

const en = {
  won: 'The bot won.',
  lucky: (seed: number): string =>
    `The bot won with the seed ${seed}. Luck was against it with those before.`,
  figures: (steps: number, duels: number, defeats: number, training: number): string =>
    `Actions: ${steps}. Duels: ${duels}, of which lost: ${defeats}, for training: ${training}.`,
};

const fr: typeof en = {
  won: 'Le robot a gagné.',
  lucky: (seed) =>
    `Le robot a gagné avec la graine ${seed}. Le hasard lui était contraire avec les précédentes.`,
  figures: (steps, duels, defeats, training) =>
    `Actions : ${steps}. Duels : ${duels}, dont perdus : ${defeats}, pour s’entraîner : ${training}.`,
};

export const autoplay: Subcommand = {
  name: 'autoplay',
  args: '<PACK>',
  summary: { en: 'let a bot play the game', fr: 'fait jouer la partie par un robot' },
  options: {
    ...JSON_OPTION,
    '--record <FILE>': { en: 'write a replay there', fr: 'y écrit un enregistrement' },
  },
  async run(call) {
    const { terminal, language } = call;
    const found = await findPath(call.args[0] ?? '', call);
    const { content, folders } = await loadPack(found, call);
    const run = playToWin(content, call.seed ?? USUAL_SEED, call.seed === undefined);
    const { model, actions, duels, defeats, trainingDuels, stuck, seed } = run;
    const steps = actions.length;
    const words = { en, fr }[language];
    const verdict = stuck
      ? describeStuck(stuck, language)
      : seed === (call.seed ?? USUAL_SEED)
        ? words.won
        : words.lucky(seed);
    const outcome = stuck ? 'stuck' : 'won';
    if (call.flag('json'))
      terminal.print(
        JSON.stringify({
          outcome,
          steps,
          duels,
          defeats,
          trainingDuels,
          seed,
          ...stuckFields(stuck, language),
        }),
      );
    else terminal.print([...verdict.split('\n'), words.figures(steps, duels, defeats, trainingDuels)]);
    const file = call.text('record');
    if (file !== undefined) {
      const folder = found.isGiven
        ? relative(dirname(resolve(file)), join(found.folder, found.only ?? '')) || '.'
        : undefined;
      await writeOrRefuse(
        file,
        JSON.stringify({
          ...record(folders, { origin: { seed }, actions, model }),
          folder: folder?.replaceAll('\\', '/'),
        }),
      );
    }
    return stuck ? EXIT.failure : EXIT.success;
  },
};

async function writeOrRefuse(file: string, text: string): Promise<void> {
  await writeFile(file, `${text}\n`).catch((failure: unknown) => {
    throw new Refusal(EXIT.failure, {
      en: `Cannot write “${file}”: ${troubleOf(failure).en}.`,
      fr: `Impossible d’écrire « ${file} » : ${troubleOf(failure).fr}.`,
    });
  });
}
