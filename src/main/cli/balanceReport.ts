import { LARGEST_MATRIX, type Balance, type TrainerBalance } from '../../model/analysis/balance';
import { inLanguage, type Language } from '../../model/content/Text';
import { alignColumns } from './columns';
import { bar, percent, toCsv, withTenths } from './reportCells';

const en = {
  trainers: 'Trainers, against the rested team that the bot had by then',
  trainerColumns: ['Trainer', 'Levels', 'Team’s levels', 'Wins', '', 'One move', 'Turns'],
  roster: 'Arena: per cent of wins for the row, which acts first, against the column',
  mean: 'Mean',
  totals: (duels: number, turns: number): string => `${duels} duels, ${turns} turns.`,
  cut: `Only the first ${LARGEST_MATRIX} creatures of the roster are compared.`,
};

const fr: typeof en = {
  trainers: 'Dresseurs, contre l’équipe reposée qu’avait alors le robot',
  trainerColumns: ['Dresseur', 'Niveaux', 'Niveaux de l’équipe', 'Victoires', '', 'Une attaque', 'Tours'],
  roster: 'Arène : pourcentage de victoires de la ligne, qui joue en premier, contre la colonne',
  mean: 'Moyenne',
  totals: (duels, turns) => `${duels} duels, ${turns} tours.`,
  cut: `Seules les ${LARGEST_MATRIX} premières créatures de l’arène sont comparées.`,
};

export function rosterCut(language: Language): string {
  return { en, fr }[language].cut;
}

function levels(team: readonly { readonly level?: number }[]): string {
  return team.map(({ level }) => level ?? '-').join(' ');
}

export function balanceAsText(
  { trainers, roster, matrix, duels, turns }: Balance,
  language: Language,
): string {
  const words = { en, fr }[language];
  const trainerRows = trainers.map(({ trainer, team, winRate, oneMoveWinRate, meanTurns }) => [
    inLanguage(trainer.name, language),
    levels(trainer.team),
    levels(team),
    bar(winRate),
    `${percent(winRate)}%`,
    `${percent(oneMoveWinRate)}%`,
    withTenths(meanTurns, language),
  ]);
  const rosterRows = matrix.map((rates, rank) => {
    const mean = rates.reduce((total, rate) => total + rate, 0) / rates.length;
    return [
      `${rank + 1} ${inLanguage(roster[rank] ?? '', language)}`,
      ...rates.map(percent).map(String),
      bar(mean),
      `${percent(mean)}%`,
    ];
  });
  const rosterColumns = ['', ...roster.map((_, rank) => String(rank + 1)), words.mean, ''];
  return [
    ...(trainers.length > 0 ? [words.trainers, ...alignColumns(words.trainerColumns, trainerRows), ''] : []),
    ...(roster.length > 0 ? [words.roster, ...alignColumns(rosterColumns, rosterRows), ''] : []),
    words.totals(duels, turns),
  ].join('\n');
}

export function balanceAsJson(
  { trainers, roster, matrix, duels, turns, stuck }: Balance,
  language: Language,
): string {
  const plain = ({ trainer, team, winRate, oneMoveWinRate, meanTurns }: TrainerBalance): object => ({
    id: trainer.id,
    name: inLanguage(trainer.name, language),
    team: team.map(({ name, level }) => ({ name: inLanguage(name, language), level })),
    winRate,
    oneMoveWinRate,
    meanTurns,
  });
  const names = roster.map((name) => inLanguage(name, language));
  return JSON.stringify({
    duels,
    turns,
    finished: !stuck,
    trainers: trainers.map(plain),
    roster: names,
    matrix,
  });
}

export function balanceAsCsv({ trainers, roster, matrix }: Balance, language: Language): string {
  const names = roster.map((name) => inLanguage(name, language));
  const rows = [
    ['kind', 'player', 'opponent', 'win_percent', 'one_move_win_percent', 'mean_turns'],
    ...trainers.map(({ trainer, team, winRate, oneMoveWinRate, meanTurns }) => [
      'trainer',
      team.map(({ name }) => inLanguage(name, language)).join(' / '),
      inLanguage(trainer.name, language),
      percent(winRate),
      percent(oneMoveWinRate),
      Math.round(meanTurns),
    ]),
    ...matrix.flatMap((rates, row) =>
      rates.map((rate, column) => ['arena', names[row], names[column], percent(rate), '', '']),
    ),
  ];
  return toCsv(rows);
}
