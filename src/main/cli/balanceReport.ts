import { LARGEST_MATRIX, skillIn, type Balance, type TrainerBalance } from '../../model/analysis/balance';
import { inLanguage, type Language } from '../../model/content/Text';
import { alignColumns } from './columns';
import { bar, percent, totalsLine, withTenths } from './reportCells';
import { toCsv } from './toCsv';

const en = {
  trainers: 'Trainers, against the rested team that the bot had by then',
  trainerColumns: ['Trainer', 'Levels', 'Team’s levels', 'Wins', '', 'One move', 'Turns'],
  roster: 'Arena: per cent of wins for the row, which acts first, against the column',
  mean: 'Mean',
  playedBy: {
    clever: 'The bot’s team is played by the quick opponent (clever).',
    expert: 'The bot’s team is played by the opponent that looks ahead (expert).',
  },
  lowered: (names: string): string => `Without --expert, these expert trainers play as clever: ${names}.`,
  games: (games: number): string =>
    `The rates are those of ${games} games, and the team’s levels those of the first.`,
  cut: `Only the first ${LARGEST_MATRIX} creatures of the roster are compared.`,
};

const fr: typeof en = {
  trainers: 'Dresseurs, contre l’équipe reposée qu’avait alors le robot',
  trainerColumns: ['Dresseur', 'Niveaux', 'Niveaux de l’équipe', 'Victoires', '', 'Une attaque', 'Tours'],
  roster: 'Arène : pourcentage de victoires de la ligne, qui joue en premier, contre la colonne',
  mean: 'Moyenne',
  playedBy: {
    clever: 'L’équipe du robot est jouée par l’adversaire rapide (clever).',
    expert: 'L’équipe du robot est jouée par l’adversaire qui anticipe (expert).',
  },
  lowered: (names) => `Sans --expert, ces dresseurs experts jouent comme l’adversaire rapide : ${names}.`,
  games: (games) => `Les taux sont ceux de ${games} parties, et les niveaux de l’équipe ceux de la première.`,
  cut: `Seules les ${LARGEST_MATRIX} premières créatures de l’arène sont comparées.`,
};

export function rosterCut(language: Language): string {
  return { en, fr }[language].cut;
}

function levels(team: readonly { readonly level?: number }[]): string {
  return team.map(({ level }) => level ?? '-').join(' ');
}

export function balanceAsText(
  { trainers, roster, matrix, duels, turns, level, games }: Balance,
  language: Language,
): readonly string[] {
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
  const lowered = trainers.flatMap(({ trainer }) =>
    skillIn(level, trainer) === trainer.level ? [] : [inLanguage(trainer.name, language)],
  );
  const notes = [
    words.playedBy[level],
    ...(games > 1 ? [words.games(games)] : []),
    ...(lowered.length > 0 ? [words.lowered([...new Set(lowered)].join(', '))] : []),
  ];
  return [
    ...(trainers.length > 0
      ? [words.trainers, ...alignColumns(words.trainerColumns, trainerRows), ...notes, '']
      : []),
    ...(roster.length > 0 ? [words.roster, ...alignColumns(rosterColumns, rosterRows), ''] : []),
    totalsLine({ duels, turns }, language),
  ];
}

export function balanceAsJson(
  { trainers, roster, matrix, duels, turns, stuck, level }: Balance,
  language: Language,
): string {
  const plain = ({ trainer, team, winRate, oneMoveWinRate, meanTurns }: TrainerBalance): object => ({
    id: trainer.id,
    name: inLanguage(trainer.name, language),
    team: team.map(({ name, level }) => ({ name: inLanguage(name, language), level })),
    winRate,
    oneMoveWinRate,
    meanTurns,
    skill: trainer.level,
    playedAs: skillIn(level, trainer),
  });
  const names = roster.map((name) => inLanguage(name, language));
  return JSON.stringify({
    duels,
    turns,
    finished: !stuck,
    trainers: trainers.map(plain),
    roster: names,
    matrix,
    playedBy: level,
  });
}

export function balanceAsCsv(
  { trainers, roster, matrix, level }: Balance,
  language: Language,
): readonly string[] {
  const names = roster.map((name) => inLanguage(name, language));
  const rows = [
    [
      'kind',
      'player',
      'opponent',
      'win_percent',
      'one_move_win_percent',
      'mean_turns',
      'played_by',
      'opponent_played_by',
    ],
    ...trainers.map(({ trainer, team, winRate, oneMoveWinRate, meanTurns }) => [
      'trainer',
      team.map(({ name }) => inLanguage(name, language)).join(' / '),
      inLanguage(trainer.name, language),
      percent(winRate),
      percent(oneMoveWinRate),
      Math.round(meanTurns),
      level,
      skillIn(level, trainer),
    ]),
    ...matrix.flatMap((rates, row) =>
      rates.map((rate, column) => [
        'arena',
        names[row],
        names[column],
        percent(rate),
        '',
        '',
        'random',
        'random',
      ]),
    ),
  ];
  return toCsv(rows, language);
}
