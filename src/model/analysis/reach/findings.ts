import type { Content } from '../../content/Content';
import { hasHidingPlaces, type GameMap } from '../../content/GameMap';
import type { Change } from '../../content/meaning';
import type { Place } from '../../content/Place';
import { destinationsIn } from '../../content/RegionMap';
import { allScripts, changesIn, isMovement, stepsOf } from '../../content/scripts';
import { ahead, DIRECTIONS, distance, sameCell, type Spot } from '../../geometry';
import type { Problem } from '../../pack/Problem';
import { problem, reachComplaints } from './complaints';
import { Exploration } from './Exploration';
import { branchFindings, lockFindings, type Lock } from './locks';

function warpsOf(changes: readonly Change[]): readonly Spot[] {
  return changes.flatMap((change) => (change.type === 'warp' ? [change.to] : []));
}

export const CELLS_EXPLORED = 1_500_000;

/** What can never be reached or had, even by a player who could do things in any order. Nothing past its limit. */
export function surveyOf(content: Content): readonly Problem[] {
  const hasScenes = changesIn(allScripts(content).flatMap(stepsOf)).some(isMovement);
  if (hasScenes && isPlainlyWithinReach(content)) return [];
  const exploration = new Exploration(content, CELLS_EXPLORED);
  return exploration.isComplete ? findingsOf(content, exploration, CELLS_EXPLORED) : [];
}

/** A hasty exploration comes to less than a full one, so if it misses nothing, neither would that. */
function isPlainlyWithinReach(content: Content): boolean {
  const hasty = new Exploration(content, CELLS_EXPLORED, [], true);
  return hasty.isComplete && findingsOf(content, hasty, 0).length === 0;
}

/** What a complete exploration proves. An error is a proof that the game cannot be won. */
export function findingsOf(content: Content, exploration: Exploration, budget: number): readonly Problem[] {
  const maps = [...content.maps.values()];
  const locks = lockFindings(content, exploration, budget);
  const found = [
    ...locks.values(),
    ...maps.flatMap((map) => mapFindings(map, content, exploration, new Set(locks.keys()))),
    ...endingFindings(content, exploration),
    ...trapFindings(content, exploration),
    ...branchFindings(content, exploration),
    ...walkFindings(exploration),
    ...questFindings(content, exploration),
    ...travelFindings(content, exploration),
  ];
  // The cells of one mark share a line, and are told once.
  return [...new Map(found.map((one) => [`${one.pack} ${one.file} ${one.line} ${one.code}`, one])).values()];
}

function mapFindings(
  map: GameMap,
  content: Content,
  exploration: Exploration,
  locks: ReadonlySet<Lock>,
): readonly Problem[] {
  const { used, scripts, ways, possibilities } = exploration;
  const isReached = ways.reachesMap(map.id);
  const mustClear = content.goal === 'everything';
  const usedMarks = new Set(map.things.filter((thing) => used.has(thing)).map(({ id }) => id));
  const found = map.things.flatMap((thing): Problem[] => {
    const trainer = thing.kind === 'person' ? thing.challenge?.trainer : undefined;
    if (trainer && !possibilities.has(`trainer ${trainer.id}`) && (isReached || mustClear)) {
      const below = ahead(thing, 'down');
      const isBlocked =
        thing.kind === 'person' &&
        thing.challenge?.frontOnly &&
        possibilities.mapModel(map.id).obstacleAt(below, possibilities.open.presence(map.id));
      const complaint = isBlocked
        ? reachComplaints.blockedTrainer(trainer.name, below, mustClear)
        : reachComplaints.trainer(trainer.name, mustClear);
      return [problem(thing.place, complaint)];
    }
    // Someone with nothing to say is scenery, and may stand anywhere.
    const isForShow = thing.kind !== 'item' && thing.kind !== 'door' && thing.script.length === 0;
    const isMissed = isReached && !isForShow && !usedMarks.has(thing.id) && !locks.has(thing);
    return isMissed ? [problem(thing.place, reachComplaints.thing(thing.kind))] : [];
  });
  // The room of a classic house is written nowhere in the pack, and its door has been reported.
  if (!isReached && map.place.file.includes('/')) found.push(problem(map.place, reachComplaints.map(map.id)));
  for (const wild of map.wilds.filter((list) => list.entries.length > 0 && hasHidingPlaces(map, list))) {
    const isNeeded = mustClear && wild.finite;
    const isMet = scripts.hunted.has(wild);
    const canMeet = isMet && (wild.chance ?? content.rules.encounterChance) > 0;
    const complaint = possibilities.mayHold(wild.when) ? reachComplaints.wild : reachComplaints.wildNeverDue;
    if (!canMeet && (isNeeded || (isReached && !isMet))) found.push(problem(wild.place, complaint(isNeeded)));
  }
  return found;
}

function endingFindings(content: Content, { scripts: { steps } }: Exploration): readonly Problem[] {
  const endings = allScripts(content)
    .flatMap(stepsOf)
    .filter(({ type }) => type === 'ending');
  const missed = endings.filter((step) => !steps.has(step));
  const isFatal = content.goal === 'ending' && missed.length === endings.length;
  return missed.map(({ place }) => problem(place, reachComplaints.ending(isFatal)));
}

function walkFindings({ scripts, troupe }: Exploration): readonly Problem[] {
  return [...scripts.steps].flatMap((step) =>
    (step.type === 'walk' ? step.walks : [])
      .filter((walk) => troupe.arrivals.get(walk) === false)
      .map(({ who }) => problem(step.place, reachComplaints.walkWithNoWay(who))),
  );
}

function questFindings({ quests }: Content, { possibilities }: Exploration): readonly Problem[] {
  return quests.flatMap(({ name, when, done, place }) => {
    if (!possibilities.mayHold(when)) return [problem(place, reachComplaints.questNeverBegins(name))];
    return possibilities.mayHold(done) ? [] : [problem(place, reachComplaints.questNeverEnds(name))];
  });
}

/** A mod is not told of the travel that it has closed in its base's region. */
function travelFindings({ id, region }: Content, { destinations }: Exploration): readonly Problem[] {
  return destinationsIn(region)
    .filter((destination) => !destinations.has(destination) && destination.landing.place.pack === id)
    .map(({ name, landing }) => problem(landing.place, reachComplaints.travelNeverOpens(name)));
}

function trapFindings(content: Content, exploration: Exploration): readonly Problem[] {
  const { endings } = exploration.scripts;
  const goals = content.goal === 'ending' && endings.length > 0 ? endings : [content.start.spot];
  const opening = warpsOf(changesIn(stepsOf(content.start.script)));
  // A story may well open somewhere that it never returns to, and close somewhere that it never leaves.
  const finales = allScripts(content)
    .map((script) => changesIn(stepsOf(script)))
    .filter((changes) => changes.some(({ type }) => type === 'ending'))
    .flatMap(warpsOf);
  const landings = [...exploration.destinations].map(({ landing }) => landing.to);
  return exploration.ways
    .trapsAround([...goals, ...(content.goal === 'ending' ? [] : opening)], exploration.departures, landings)
    .flatMap(({ from, to }) => {
      const map = content.maps.get(from.map);
      const isMeant = finales.some((spot) => spot.map === to.map && sameCell(spot, to));
      return map && !isMeant
        ? [problem(placeOfLeap(map, from, to), reachComplaints.noWayBack(to.map, to.x, to.y))]
        : [];
    });
}

/** The door that is taken, else the cell of the grid that is left. */
function placeOfLeap(map: GameMap, from: Spot, to: Spot): Place {
  const door = map.things.find(
    (thing) =>
      thing.kind === 'door' &&
      distance(thing, from) === 1 &&
      thing.to.map === to.map &&
      sameCell(thing.to, to),
  );
  const ledge = DIRECTIONS.map((direction) => ahead(from, direction)).find(
    (cell) => from.map === to.map && distance(cell, to) === 1,
  );
  const { x, y } = ledge ?? from;
  const row = map.rows?.[y];
  return door?.place ?? (row ? { ...row, column: row.column + x } : map.place);
}
