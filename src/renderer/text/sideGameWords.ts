import type { Translated } from '../../model/content/Text';
import { MOST_TAKEN } from '../../model/nim/Nim';
import { counted } from './counting';

const sticks = { en: counted('en', 'stick'), fr: counted('fr', 'bâtonnet') };

const en = {
  nimMaster: 'Master Nim',
  stranger: 'Your opponent',
  nimRule: `Take 1 to ${MOST_TAKEN} sticks. Take the last one to win!`,
  nimLevels: {
    random: 'plays at random.',
    sometimes: 'finds the best move half the time.',
    perfect: 'never makes a mistake.',
  },
  nimKeys: { select: 'Select', unselect: 'Put back', toButton: 'To the button', toSticks: 'To the sticks' },
  sticks: sticks.en,
  sticksLeft: (count: number) => `${sticks.en(count)} left.`,
  youSelect: (stick: number) => `You select stick ${stick}.`,
  youUnselect: (stick: number) => `You put stick ${stick} back.`,
  foeSelects: (name: string, stick: number) => `${name} selects stick ${stick}.`,
  youTake: (count: number) => `You take ${sticks.en(count)}.`,
  foeTakes: (name: string, count: number) => `${name} takes ${sticks.en(count)}.`,
  youWin: 'You win!',
  foeWins: (name: string) => `${name} wins!`,
  remarks: {
    greeting: 'You go first. Pick your sticks!',
    yourTurn: 'Your turn!',
    thinking: 'Hmm, let me see…',
    took: (count: number) => `I take ${count}. Your turn!`,
    won: 'The last one is mine. Good game!',
    lost: 'Oh! The last one… Well played!',
  },
  wins: 'Wins',
  losses: 'Losses',
  score: (wins: string, losses: string) => `Wins: ${wins}. Losses: ${losses}.`,
  youPick: (name: string) => `You choose ${name}!`,
  foePicks: (name: string) => `Your opponent chooses ${name}!`,
  versus: 'VS',
  more: (count: number) => `and ${count} more`,
  endings: {
    wins: { title: 'Victory!', story: 'The crowd is on its feet: the cup is yours.' },
    losses: { title: 'Defeat…', story: 'That was one loss too many. Better luck next time!' },
    tooFew: { title: 'No more duels!', story: 'Fewer than two creatures can still fight.' },
  },
};

const fr: typeof en = {
  nimMaster: 'Maître Nim',
  stranger: 'Ton adversaire',
  nimRule: `Prends 1 à ${MOST_TAKEN} bâtonnets. Le dernier fait gagner !`,
  nimLevels: {
    random: 'joue au hasard.',
    sometimes: 'trouve le bon coup une fois sur deux.',
    perfect: 'ne se trompe jamais.',
  },
  nimKeys: {
    select: 'Prendre',
    unselect: 'Reposer',
    toButton: 'Vers le bouton',
    toSticks: 'Vers les bâtonnets',
  },
  sticks: sticks.fr,
  sticksLeft: (count) => `Il reste ${sticks.fr(count)}.`,
  youSelect: (stick) => `Tu choisis le bâtonnet ${stick}.`,
  youUnselect: (stick) => `Tu reposes le bâtonnet ${stick}.`,
  foeSelects: (name, stick) => `${name} choisit le bâtonnet ${stick}.`,
  youTake: (count) => `Tu prends ${sticks.fr(count)}.`,
  foeTakes: (name, count) => `${name} prend ${sticks.fr(count)}.`,
  youWin: 'Tu as gagné !',
  foeWins: (name) => `${name} a gagné !`,
  remarks: {
    greeting: 'À toi l’honneur. Choisis tes bâtonnets !',
    yourTurn: 'À toi !',
    thinking: 'Hum, voyons voir…',
    took: (count) => `J’en prends ${count}. À toi !`,
    won: 'Le dernier est pour moi. Belle partie !',
    lost: 'Oh ! Le dernier… Bien joué !',
  },
  wins: 'Victoires',
  losses: 'Défaites',
  score: (wins, losses) => `Victoires : ${wins}. Défaites : ${losses}.`,
  youPick: (name) => `Tu choisis ${name} !`,
  foePicks: (name) => `Ton adversaire choisit ${name} !`,
  versus: 'VS',
  more: (count) => `et ${count} de plus`,
  endings: {
    wins: { title: 'Victoire !', story: 'Le public est debout : la coupe est à toi.' },
    losses: { title: 'Défaite…', story: 'C’était la défaite de trop. À toi la revanche !' },
    tooFew: { title: 'Fin des duels !', story: 'Il reste moins de deux créatures en état de combattre.' },
  },
};

export const SIDE_GAME_WORDS: Translated<typeof en> = { en, fr };
