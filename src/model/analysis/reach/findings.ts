import { ALWAYS, clausesIn, type Fact } from '../../content/Condition';
import type { Content } from '../../content/Content';
import { hasHidingPlaces, type GameMap, type Thing } from '../../content/GameMap';
import type { Change } from '../../content/meaning';
import type { Place } from '../../content/Place';
import { allScripts, changesIn, stepsOf } from '../../content/scripts';
import { ahead, DIRECTIONS, distance, sameCell, type Spot } from '../../geometry';
import type { Complaint, Problem } from '../../pack/Problem';
import { reachComplaints } from './complaints';
import { Exploration } from './Exploration';
import { keyOf, keysGained } from './Possibilities';

/** Each lock that never opens costs one more exploration, to see where its key lies. */
const MOST_LOCKS_EXPLAINED = 8;

function problem(place: Place, complaint: Complaint): Problem {
  return { ...place, ...complaint };
}

function warpsOf(changes: readonly Change[]): readonly Spot[] {
  return changes.flatMap((change) => (change.type === 'warp' ? [change.to] : []));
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
  ];
  // The cells of one mark share a line, and are told once.
  return [...new Map(found.map((one) => [`${one.pack} ${one.file} ${one.line} ${one.code}`, one])).values()];
}

function mapFindings(
  map: GameMap,
  content: Content,
  exploration: Exploration,
  locks: ReadonlySet<Thing>,
): readonly Problem[] {
  const { used, hunted, ways, possibilities } = exploration;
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
    const canMeet = hunted.has(map.id) && (wild.chance ?? content.rules.encounterChance) > 0;
    if (!canMeet && (isNeeded || (isReached && !hunted.has(map.id))))
      found.push(problem(wild.place, reachComplaints.wild(isNeeded)));
  }
  return found;
}

function endingFindings(content: Content, { steps }: Exploration): readonly Problem[] {
  const endings = allScripts(content)
    .flatMap(stepsOf)
    .filter(({ type }) => type === 'ending');
  const missed = endings.filter((step) => !steps.has(step));
  const isFatal = content.goal === 'ending' && missed.length === endings.length;
  return missed.map(({ place }) => problem(place, reachComplaints.ending(isFatal)));
}

/** What a door that was met still needs, or what would make a gate go. */
function missingFact(thing: Thing, { possibilities }: Exploration): Fact | undefined {
  const isGate = (thing.kind === 'object' || thing.kind === 'person') && !possibilities.mayFail(thing.when);
  const wanted =
    thing.kind === 'door'
      ? clausesIn(thing.needs).filter(({ negated }) => !negated)
      : clausesIn(isGate ? thing.when : ALWAYS);
  return wanted.map(({ fact }) => fact).find((fact) => !possibilities.mayHold(fact));
}

function lockFindings(
  content: Content,
  exploration: Exploration,
  budget: number,
): ReadonlyMap<Thing, Problem> {
  const locks = new Map<Thing, Problem>();
  for (const lock of exploration.met) {
    const fact = missingFact(lock, exploration);
    const key = fact && keyOf(fact);
    if (key === undefined || locks.size >= MOST_LOCKS_EXPLAINED) continue;
    const beyond = new Exploration(content, budget, [key]);
    const sources = [
      ...[...beyond.steps].filter((step) => changesIn([step]).flatMap(keysGained).includes(key)),
      ...[...beyond.used].filter((thing) => thing.kind === 'item' && `item ${thing.stack.item.id}` === key),
    ];
    const name = key.slice(key.indexOf(' ') + 1);
    const place = sources[0]?.place;
    locks.set(
      lock,
      problem(
        lock.place,
        place ? reachComplaints.keyBehindDoor(name, place) : reachComplaints.neverOpens(name),
      ),
    );
  }
  return locks;
}

function trapFindings(content: Content, exploration: Exploration): readonly Problem[] {
  const goals =
    content.goal === 'ending' && exploration.endings.length > 0 ? exploration.endings : [content.start.spot];
  const opening = warpsOf(changesIn(stepsOf(content.start.script)));
  // A story may well open somewhere that it never returns to, and close somewhere that it never leaves.
  const finales = allScripts(content)
    .map((script) => changesIn(stepsOf(script)))
    .filter((changes) => changes.some(({ type }) => type === 'ending'))
    .flatMap(warpsOf);
  return exploration.ways
    .trapsAround([...goals, ...(content.goal === 'ending' ? [] : opening)])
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
