// Is any of the adventure's species or moves the best everywhere, or of no use? npx tsx tests/bench/creatures.ts
// Both are put to the schedule that `hautes-herbes tournament` plays.
import { entrantsOf } from '../../src/model/analysis/entrants';
import { playSchedule } from '../../src/model/analysis/Schedule';
import { scoreOf, tournamentFrom, tournamentSchedule } from '../../src/model/analysis/tournament';
import { isBlow } from '../../src/model/content/moveStrength';
import { inLanguage } from '../../src/model/content/Text';
import { shippedPack } from '../support/packs';

const LEVEL = 55;
/** Of the other species, each must beat so many, and lose to so many. */
const LEAST = { beats: 10, losesTo: 5 };
/** Against the same creatures without it. */
const USEFUL_SCORE = 0.55;

const { content } = await shippedPack('aventure');
const percent = (share) => Math.round(share * 100);

function play(teams, duelsEach, level = 'clever') {
  const packs = [{ content: { ...content, teams } }];
  const terms = { seed: 1, duelsEach, level };
  return tournamentFrom(
    terms,
    entrantsOf(packs),
    playSchedule(tournamentSchedule(terms, packs), () => undefined),
  );
}

/** Two, so that there is a switch to make and a weather to inherit. */
function teamOf({ id, name }, moves) {
  const creature = { species: id, name, level: LEVEL, moves };
  return { id, name, team: [creature, creature], bag: [] };
}

const grown = [...content.species.values()].filter(({ evolution }) => !evolution);
const { standings, pairings } = play(
  grown.map((species) => teamOf(species)),
  40,
);
const speciesRows = standings.map(({ entrant, score }) => {
  const own = pairings.flatMap((one) =>
    one.first === entrant ? scoreOf(one) : one.second === entrant ? 1 - scoreOf(one) : [],
  );
  const [beats, losesTo] = [own.filter((one) => one > 0.5).length, own.filter((one) => one < 0.5).length];
  return { species: entrant.id, score: percent(score), beats, losesTo };
});
console.table(speciesRows);

/** The best that a move adds to a creature that learns it and has one other blow, tried until one is enough. */
function worthOf(move) {
  const learners = grown.filter(({ learns }) => learns.some((lesson) => lesson.move === move));
  const trials = learners.flatMap((species) =>
    species.learns
      .filter((other) => other.move !== move && other.move.effects.some(isBlow))
      .map((other) => [teamOf(species, [other.move, move]), teamOf(species, [other.move])]),
  );
  let best = 0;
  for (const teams of trials)
    if (best < USEFUL_SCORE) best = Math.max(best, scoreOf(play(teams, 200).pairings[0]));
  return best;
}

const moves = [...new Set(grown.flatMap(({ learns }) => learns.map(({ move }) => move)))];
const idle = moves.filter((move) => worthOf(move) < USEFUL_SCORE).map(({ name }) => inLanguage(name, 'en'));
console.log(`Of ${moves.length} moves, these add nothing to any learner: ${idle.join(', ') || 'none'}.`);

/** Each blow alone, in the hands of the last species that learns it. */
const blows = moves.filter(({ effects }) => effects.some(isBlow));
const wielders = blows.map((move) => ({
  ...teamOf(
    grown.findLast(({ learns }) => learns.some((lesson) => lesson.move === move)),
    [move],
  ),
  name: move.name,
}));
const [top] = play(wielders, 10).standings;
console.log(
  `Of ${blows.length} blows used alone, the best is ${inLanguage(top.entrant.name, 'en')}: ${percent(top.score)}%.`,
);

const isEven = speciesRows.every(({ beats, losesTo }) => beats >= LEAST.beats && losesTo >= LEAST.losesTo);
process.exitCode = isEven && idle.length === 0 && top.score < 0.95 ? 0 : 1;
