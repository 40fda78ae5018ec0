// The bot plays the adventure on many seeds: npx tsx tests/bench/adventure.ts [SEEDS]
import { autoplay } from '../../src/model/analysis/autoplay';
import { LEADERS, meetLeaders, type LeaderMeeting } from '../data/meetLeaders';
import { shippedPack } from '../support/packs';
import { withQuickTrainers } from '../support/quickTrainers';
import { PlayTime } from './playTime';

/** Of the games, the share that must be won with no training, for each first companion. */
const UNTRAINED = 2 / 3;
/** The story can be finished without entering these. */
const OPTIONAL_MAPS = new Set([
  ...['bramble-patch', 'mudflat', 'sandbanks', 'reedbed', 'glade'],
  ...['mill', 'cottage', 'chalet', 'arena-hall', 'pancake-house'],
  ...['drizzlewick-house', 'jumble-house', 'fullsteam-house', 'nodding-house'],
]);

const seeds = Number(process.argv[2] ?? 30);
if (!Number.isInteger(seeds) || seeds < 1) throw new Error('SEEDS is a whole number, 1 or more.');
// As in `simulate`, nobody looks ahead.
const content = withQuickTrainers((await shippedPack('aventure')).content);

const runs = Array.from({ length: seeds }, (_, rank) => {
  const seed = rank + 1;
  const [time, onRoute] = [new PlayTime(), new PlayTime()];
  let meetings: readonly LeaderMeeting[] = [];
  const { model, stuck, defeats, trainingDuels } = autoplay(content, seed, (game) => {
    game.addObserver(time);
    game.addObserver({
      update(beat) {
        if (!OPTIONAL_MAPS.has(game.progress.hero.map)) onRoute.update(beat);
      },
    });
    meetings = meetLeaders(game);
  });
  if (stuck) console.log(`Seed ${seed}: stuck (${stuck.why}) on ${stuck.where.map}.`);
  if (trainingDuels > 0) console.log(`Seed ${seed}: ${trainingDuels} duels for training.`);
  const [starter] = model.progress.caught;
  return {
    ...time,
    minutes: time.minutes,
    onRoute: onRoute.minutes,
    starter,
    won: !stuck,
    defeats,
    trainingDuels,
    meetings,
  };
});

const spreadOf = (figure: 'steps' | 'duels' | 'turns' | 'words' | 'defeats' | 'minutes' | 'onRoute') => {
  const sorted = runs.map((run) => Math.round(run[figure])).sort((one, other) => one - other);
  return { figure, least: sorted[0], median: sorted[Math.floor(seeds / 2)], most: sorted.at(-1) };
};
console.table((['steps', 'duels', 'turns', 'words', 'defeats', 'minutes', 'onRoute'] as const).map(spreadOf));
const starters = [...new Set(runs.map(({ starter }) => starter))].map((starter) => {
  const own = runs.filter((run) => run.starter === starter);
  const trained = own.filter(({ trainingDuels }) => trainingDuels > 0).length;
  return { starter, games: own.length, won: own.filter(({ won }) => won).length, trained };
});
console.table(starters);

console.table(
  LEADERS.map((leader) => {
    const own = runs.flatMap(({ meetings }) => meetings.filter(({ trainer }) => trainer.id === leader));
    return {
      leader,
      duels: own.length,
      firstTry: own.filter(({ won }) => won).length,
      turns: Math.round(own.reduce((total, { turns }) => total + turns, 0) / own.length),
    };
  }),
);
const holds = starters.every(
  ({ games, won, trained }) => won === games && games - trained >= games * UNTRAINED,
);
process.exitCode = holds ? 0 : 1;
