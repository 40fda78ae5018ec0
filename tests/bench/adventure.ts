// The bot plays the adventure on many seeds: npx tsx tests/bench/adventure.ts [SEEDS]
import { autoplay } from '../../src/model/analysis/autoplay';
import { balanceOf } from '../../src/model/analysis/balance';
import { shippedPack } from '../support/packs';
import { PlayTime } from './playTime';

const LEADERS = { seeds: 10, duelsEach: 20 };

const seeds = Number(process.argv[2] ?? 100);
if (!Number.isInteger(seeds) || seeds < 1) throw new Error('SEEDS is a whole number, 1 or more.');
const { content } = await shippedPack('aventure');

const runs = Array.from({ length: seeds }, (_, rank) => {
  const seed = rank + 1;
  const time = new PlayTime();
  const { model, stuck, defeats, trainingDuels } = autoplay(content, seed, (game) => game.addObserver(time));
  if (stuck) console.log(`Seed ${seed}: stuck (${stuck.why}) on ${stuck.where.map}.`);
  if (trainingDuels > 0) console.log(`Seed ${seed}: ${trainingDuels} duels for training.`);
  const [starter] = model.progress.caught;
  return { ...time, minutes: time.minutes, starter, won: !stuck, defeats, trainingDuels };
});

const spreadOf = (figure: 'steps' | 'duels' | 'turns' | 'words' | 'defeats' | 'minutes') => {
  const sorted = runs.map((run) => Math.round(run[figure])).sort((one, other) => one - other);
  return { figure, least: sorted[0], median: sorted[Math.floor(seeds / 2)], most: sorted.at(-1) };
};
console.table((['steps', 'duels', 'turns', 'words', 'defeats', 'minutes'] as const).map(spreadOf));
console.table(
  [...new Set(runs.map(({ starter }) => starter))].map((starter) => {
    const own = runs.filter((run) => run.starter === starter);
    const trained = own.filter(({ trainingDuels }) => trainingDuels > 0).length;
    return { starter, games: own.length, won: own.filter(({ won }) => won).length, trained };
  }),
);

const meetings = Array.from({ length: Math.min(seeds, LEADERS.seeds) }, (_, rank) =>
  balanceOf({ ...content, roster: [] }, rank + 1, LEADERS.duelsEach, () => undefined),
).flatMap(({ trainers }) => trainers.filter(({ trainer }) => /^(leader|champion)/.test(trainer.look)));
console.table(
  [...new Set(meetings.map(({ trainer }) => trainer.look))].map((leader) => {
    const own = meetings.filter(({ trainer }) => trainer.look === leader);
    const mean = (figure: 'winRate' | 'oneMoveWinRate' | 'meanTurns') =>
      Number((own.reduce((total, meeting) => total + meeting[figure], 0) / own.length).toFixed(2));
    return { leader, thinking: mean('winRate'), oneMove: mean('oneMoveWinRate'), turns: mean('meanTurns') };
  }),
);
process.exitCode = runs.every(({ won, trainingDuels }) => won && trainingDuels === 0) ? 0 : 1;
