import { balanceOf } from '../../../model/analysis/balance';
import { describeStuck } from '../../../renderer/text/stuck';
import { balanceAsCsv, balanceAsJson, balanceAsText, bar, rosterCut } from '../balanceReport';
import { findPath } from '../findPack';
import { loadPack } from '../loadPack';
import { EXIT, JSON_OPTION, Refusal, USUAL_SEED, type Subcommand } from '../Subcommand';

const USUAL_DUELS = 200;
const MOST_DUELS = 1_000_000;

export const simulate: Subcommand = {
  name: 'simulate',
  args: '<PACK>',
  summary: {
    en: 'report how hard each trainer is, and who beats whom in the arena',
    fr: 'mesure la difficulté de chaque dresseur, et qui bat qui dans l’arène',
  },
  options: {
    '--duels <N>': {
      en: `duels for each match-up (${USUAL_DUELS})`,
      fr: `duels par affrontement (${USUAL_DUELS})`,
    },
    ...JSON_OPTION,
    '--csv': { en: 'print CSV, for a spreadsheet', fr: 'écrit du CSV, pour un tableur' },
  },
  async run(call) {
    const { terminal, language, seed = USUAL_SEED } = call;
    if (call.flag('json') && call.flag('csv')) {
      throw new Refusal(EXIT.wrongCall, {
        en: 'Choose --json or --csv, not both.',
        fr: 'Choisissez --json ou --csv, pas les deux.',
      });
    }
    const duels = call.integer('duels', 1, MOST_DUELS) ?? USUAL_DUELS;
    const { content } = await loadPack(await findPath(call.args[0] ?? '', call), call);
    const showProgress = (share: number): void =>
      terminal.progress(`${bar(share)} ${Math.floor(share * 100)}%`);
    showProgress(0);
    const balance = balanceOf(content, seed, duels, showProgress);
    if (balance.stuck) terminal.warn(describeStuck(balance.stuck, language));
    if (balance.roster.length < content.roster.length) terminal.warn(rosterCut(language));
    const format = call.flag('json') ? balanceAsJson : call.flag('csv') ? balanceAsCsv : balanceAsText;
    terminal.print(format(balance, language));
    return EXIT.success;
  },
};
