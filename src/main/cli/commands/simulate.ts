import { balanceFrom } from '../../../model/analysis/balance';
import { describeStuck } from '../../../renderer/text/stuck';
import { balanceAsCsv, balanceAsJson, balanceAsText, rosterCut } from '../balanceReport';
import { playOnCores } from '../cores/playOnCores';
import { findPath } from '../findPack';
import { loadPack } from '../loadPack';
import { RUN_OPTIONS, runOptionsOf, startProgress } from '../runOptions';
import { EXIT, type Subcommand } from '../Subcommand';

const MOST_GAMES = 1000;
const REPORTS = { text: balanceAsText, json: balanceAsJson, csv: balanceAsCsv };

export const simulate: Subcommand = {
  name: 'simulate',
  args: '<PACK>',
  summary: {
    en: 'report how hard each trainer is, and who beats whom in the arena',
    fr: 'mesure la difficulté de chaque dresseur, et qui bat qui dans l’arène',
  },
  options: {
    '--games <N>': {
      en: 'games that the bot plays, each with its own team (1)',
      fr: 'parties jouées par le robot, chacune avec son équipe (1)',
    },
    ...RUN_OPTIONS,
  },
  async run(call) {
    const { terminal, language } = call;
    const { terms, cores, format } = runOptionsOf(call);
    const games = call.integer('games', 1, MOST_GAMES);
    const pack = await loadPack(await findPath(call.args[0] ?? '', call), call);
    const { content } = pack;
    const showProgress = startProgress(call);
    const { plan, tallies } = await playOnCores(
      { kind: 'balance', ...terms, games },
      [pack],
      cores,
      showProgress,
    );
    const balance = balanceFrom(plan, content, tallies);
    if (balance.stuck) terminal.warn(describeStuck(balance.stuck, language).split('\n'));
    if (balance.roster.length < content.roster.length) terminal.warn(rosterCut(language));
    terminal.print(REPORTS[format](balance, language));
    return EXIT.success;
  },
};
