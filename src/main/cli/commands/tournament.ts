import { entrantsOf } from '../../../model/analysis/entrants';
import { MOST_TEAMS, tournamentFrom } from '../../../model/analysis/tournament';
import { citer, quote } from '../../../model/pack/reading/quoting';
import { playOnCores } from '../cores/playOnCores';
import { loadPacks } from '../loadPack';
import { RUN_OPTIONS, runOptionsOf, startProgress } from '../runOptions';
import { EXIT, Refusal, type Subcommand } from '../Subcommand';
import { tournamentAsCsv, tournamentAsJson, tournamentAsText } from '../tournamentReport';

const REPORTS = { text: tournamentAsText, json: tournamentAsJson, csv: tournamentAsCsv };

export const tournament: Subcommand = {
  name: 'tournament',
  args: '<PACK...>',
  summary: {
    en: 'play every team against every other, and rank them',
    fr: 'oppose chaque équipe à toutes les autres, et les classe',
  },
  options: RUN_OPTIONS,
  async run(call) {
    const { terminal, language, args } = call;
    const { terms, cores, format } = runOptionsOf(call);
    const packs = await loadPacks(call);
    const entrants = entrantsOf(packs);
    requireTeams(entrants.length);
    args.forEach((path, rank) => {
      if (entrants.some(({ pack }) => pack === rank)) return;
      const words = {
        en: `${quote(path)} has no team and no trainer to enter.`,
        fr: `${citer(path)} n’a ni équipe ni dresseur à inscrire.`,
      };
      terminal.warn(words[language]);
    });
    const { tallies } = await playOnCores(
      { kind: 'tournament', ...terms },
      packs,
      cores,
      startProgress(call),
    );
    terminal.print(REPORTS[format](tournamentFrom(terms, entrants, tallies), args, language));
    return EXIT.success;
  },
};

function requireTeams(count: number): void {
  if (count < 2) {
    throw new Refusal(EXIT.failure, {
      en: `A tournament needs two teams or more, and there is ${count === 0 ? 'none' : 'only one'}. Give each a section in teams.txt: [Alice], then “team = …”.`,
      fr: `Il faut au moins deux équipes pour un tournoi, et il n’y en a ${count === 0 ? 'aucune' : 'qu’une'}. Donnez à chacune sa section dans teams.txt : [Alice], puis « équipe = … ».`,
    });
  }
  if (count > MOST_TEAMS) {
    throw new Refusal(EXIT.failure, {
      en: `A tournament takes ${MOST_TEAMS} teams at most, and there are ${count}. A pack with no teams.txt enters all its trainers.`,
      fr: `Un tournoi accepte ${MOST_TEAMS} équipes au plus, et il y en a ${count}. Un pack sans teams.txt inscrit tous ses dresseurs.`,
    });
  }
}
