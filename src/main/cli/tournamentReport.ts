import type { Entrant } from '../../model/analysis/entrants';
import type { DuelTally } from '../../model/analysis/Schedule';
import { lossesOf, reversed, scoreOf, type Tournament } from '../../model/analysis/tournament';
import { inLanguage, toId, type Language } from '../../model/content/Text';
import { alignColumns } from './columns';
import { bar, percent, totalsLine, withTenths } from './reportCells';
import type { Lines } from './Terminal';
import { toCsv } from './toCsv';

const en = {
  columns: ['Rank', 'Team', 'Score', '', 'Wins', 'Draws', 'Losses'],
  playedBy: {
    clever: 'Every team is played by the quick opponent (clever). A draw is half a win.',
    expert: 'Every team is played by the opponent that looks ahead (expert). A draw is half a win.',
  },
};

const fr: typeof en = {
  columns: ['Rang', 'Équipe', 'Score', '', 'Victoires', 'Nuls', 'Défaites'],
  playedBy: {
    clever: 'Chaque équipe est jouée par l’adversaire rapide (clever). Un nul vaut une demi-victoire.',
    expert: 'Chaque équipe est jouée par l’adversaire qui anticipe (expert). Un nul vaut une demi-victoire.',
  },
};

/** `packs` are the arguments as they were given. */
type TournamentReport = (tournament: Tournament, packs: readonly string[], language: Language) => Lines;

/** A name that several packs use is followed by the pack, and one that is still shared by a number. */
function labelsOf(
  entrants: readonly Entrant[],
  packs: readonly string[],
  language: Language,
): (entrant: Entrant) => string {
  const named = entrants.map((entrant) => ({ entrant, name: inLanguage(entrant.name, language) }));
  const placed = named.map(({ entrant, name }) => {
    const isShared = named.some(
      (other) => other.entrant.pack !== entrant.pack && toId(other.name) === toId(name),
    );
    return isShared ? `${name} (${packs[entrant.pack]})` : name;
  });
  const labels = new Map<Entrant, string>();
  const taken = new Set(placed.map(toId));
  entrants.forEach((entrant, rank) => {
    let label = placed[rank] ?? '';
    if (placed.filter((other) => toId(other) === toId(label)).length > 1) {
      let number = 1;
      while (taken.has(toId(`${label} #${number}`))) number++;
      label = `${label} #${number}`;
      taken.add(toId(label));
    }
    labels.set(entrant, label);
  });
  return (entrant) => labels.get(entrant) ?? '';
}

function resultsOf(tally: DuelTally): { wins: number; draws: number; losses: number } {
  return { wins: tally.wins, draws: tally.draws, losses: lossesOf(tally) };
}

export const tournamentAsText: TournamentReport = (tournament, packs, language) => {
  const { entrants, standings, level } = tournament;
  const words = { en, fr }[language];
  const labelOf = labelsOf(entrants, packs, language);
  const withPack = <T>(cells: readonly T[], pack: T): readonly T[] =>
    packs.length > 1 ? [...cells, pack] : cells;
  const rows = standings.map((standing) => {
    const { rank, entrant, score } = standing;
    const results = Object.values(resultsOf(standing)).map(String);
    const cells = [
      String(rank),
      labelOf(entrant),
      bar(score),
      `${withTenths(score * 100, language)}%`,
      ...results,
    ];
    return withPack(cells, packs[entrant.pack] ?? '');
  });
  const table = alignColumns(withPack(words.columns, 'Pack'), rows);
  return [...table, '', words.playedBy[level], totalsLine(tournament, language)];
};

export const tournamentAsJson: TournamentReport = (tournament, packs, language) => {
  const { level, duels, turns, entrants, standings, pairings } = tournament;
  const labelOf = labelsOf(entrants, packs, language);
  return JSON.stringify({
    playedBy: level,
    duels,
    turns,
    ranking: standings.map((standing) => ({
      rank: standing.rank,
      team: labelOf(standing.entrant),
      name: inLanguage(standing.entrant.name, language),
      id: standing.entrant.id,
      pack: packs[standing.entrant.pack],
      score: standing.score,
      ...resultsOf(standing),
    })),
    pairings: pairings.map((pairing) => ({
      team: labelOf(pairing.first),
      opponent: labelOf(pairing.second),
      ...resultsOf(pairing),
      meanTurns: pairing.turns / pairing.duels,
    })),
  });
};

/** Each pairing has a row from either side, so that a filter on a team finds all its results. */
export const tournamentAsCsv: TournamentReport = (
  { level, entrants, standings, pairings },
  packs,
  language,
) => {
  const labelOf = labelsOf(entrants, packs, language);
  const who = (entrant: Entrant | undefined): (string | undefined)[] =>
    entrant ? [labelOf(entrant), packs[entrant.pack]] : ['', ''];
  const figures = (tally: DuelTally): (string | number)[] => [
    ...Object.values(resultsOf(tally)),
    percent(scoreOf(tally)),
    Math.round(tally.turns / tally.duels),
    level,
  ];
  const rows = [
    'kind rank team pack opponent opponent_pack wins draws losses score_percent mean_turns played_by'.split(
      ' ',
    ),
    ...standings.map((one) => ['team', one.rank, ...who(one.entrant), ...who(undefined), ...figures(one)]),
    ...pairings.flatMap((pairing) => [
      ['pairing', '', ...who(pairing.first), ...who(pairing.second), ...figures(pairing)],
      ['pairing', '', ...who(pairing.second), ...who(pairing.first), ...figures(reversed(pairing))],
    ]),
  ];
  return toCsv(rows, language);
};
