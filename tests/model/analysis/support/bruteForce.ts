// Both questions, answered with no reasoning: every action of the real model is played from every state that it comes to.
import type { IAction } from '../../../../src/model/actions';
import { arenaAnswer, nimTurn } from '../../../../src/model/analysis/bot/habits';
import type { Content } from '../../../../src/model/content/Content';
import { copyOf, restore } from '../../../../src/model/creature/Creature';
import type { GameMap } from '../../../../src/model/content/GameMap';
import { atlasOf } from '../../../../src/model/map/MapModel';
import { whimOf } from '../../../../src/model/map/wandering';
import { ModelState } from '../../../../src/model/ModelState';
import { newProgress, type Progress } from '../../../../src/model/Progress';

/** A gift that never runs out would make the states endless, so what lies beyond these is dropped. */
const MOST = { counter: 12, money: 20, items: 5, level: 9 };
const LOWEST = { between: (min: number) => min, state: () => [] };

type Pack = { content: Content; maps: ReturnType<typeof atlasOf> };

function copy(progress: Progress): Progress {
  const { team, storage, bag, counters } = progress;
  const twin = {
    ...progress,
    team: team.map(copyOf),
    storage: storage.map(copyOf),
    bag: [...bag],
    counters: new Map(counters),
  };
  for (const name of ['flags', 'beaten', 'lostTo', 'wildGone', 'itemsTaken', 'caught'])
    twin[name] = new Set(progress[name]);
  return twin;
}

function trim(progress: Progress) {
  progress.money = Math.min(MOST.money, progress.money);
  for (const [id, count] of progress.counters)
    progress.counters.set(id, Math.max(-MOST.counter, Math.min(MOST.counter, count)));
  progress.bag.forEach(
    ({ item, count }, rank) => (progress.bag[rank] = { item, count: Math.min(MOST.items, count) }),
  );
  for (const creature of [...progress.team, ...progress.storage]) {
    creature.level = Math.min(MOST.level, creature.level!);
    restore(creature);
  }
}

function keyOf(progress: Progress, { rules }: Content) {
  const { hero, refuge, flags, beaten, lostTo, wildGone, itemsTaken, caught, bag, people, cleared } =
    progress;
  const creatures = (list: Progress['team']) => list.map(({ species, level }) => `${species}${level}`);
  const poses = [...people].map(
    ([id, { x, y, facing }]) => `${id}${x}${y}${id.endsWith('one/C') ? facing : ''}`,
  );
  const sorted = [
    flags,
    beaten,
    lostTo,
    wildGone,
    itemsTaken,
    caught,
    poses,
    progress.counters,
    creatures(progress.storage),
  ];
  return [
    ...[hero, refuge].map(({ map, x, y, facing }) => `${map}${x}${y}${facing}`),
    ...sorted.map((all) => [...all].sort()),
    bag.map(({ item, count }) => `${item.id}${count}`).sort(),
    cleared.map(({ x, y }) => `${x}${y}`).sort(),
    creatures(progress.team),
    progress.money,
    (progress.steps + progress.stepsSkipped) % (rules.day?.length ?? 1),
  ].join('|');
}

/** Plays one action to its end, with `choose` deciding for the player and the dice. Nothing if it goes round in a shop. */
function playOut(
  { content, maps }: Pack,
  from: Progress,
  action: IAction | undefined,
  choose: (count: number) => number,
) {
  // Rolls from 0 pick a foe's move, which is always its first. The others are tried at both ends.
  const random = {
    ...LOWEST,
    between: (min: number, max: number) => (min === 0 || choose(2) === 0 ? min : max),
  };
  const progress = Object.assign(copy(from), { random });
  const model = new ModelState(content, progress, undefined, maps);
  const pick = <T>(list: readonly T[]) => list[choose(list.length)];
  const allowed = () => model.offers().flatMap(({ action, blocked }) => (blocked ? [] : [action]));
  if (action) model.nextState(action);
  else model.start();
  for (let isLosing = false, trades = 0, turns = 0; !model.isAtRest && progress.stage !== 'won';) {
    if (++turns > 1000) throw new Error(`A ${model.prompt().kind} goes on for ever.`);
    const prompt = model.prompt();
    const scene = model.scene();
    if (prompt.kind === 'duel' && scene.kind === 'duel' && scene.against !== 'arena') {
      const plans = allowed().filter(
        (one) => ['flee', 'throwBall'].includes(one.type) || (one.type === 'attack' && one.move < 2),
      );
      const next = prompt.mustReplace ? allowed()[0] : isLosing && scene.turn > 1 ? FLOP : pick(plans);
      isLosing = prompt.mustReplace || (next.type === 'attack' && next.move === 1);
      model.nextState(next);
    } else if (prompt.kind === 'duel') model.nextState(allowed()[0]);
    else if (prompt.kind === 'arena')
      model.nextState(prompt.ending ? LEAVE : pick([arenaAnswer(prompt), LEAVE]));
    else if (prompt.kind === 'nim') {
      const givesUp = prompt.sticks.every((stick) => stick === 'on') && choose(2) === 1;
      for (const next of givesUp ? [LEAVE] : nimTurn(prompt, LOWEST)) model.nextState(next);
    } else if (prompt.kind === 'shop') {
      const next = pick(allowed().toReversed());
      model.nextState(next);
      if (next.type === 'leave') trades++;
      else if (!choose.isNew(`${trades} ${keyOf(progress, content)}`)) return undefined;
    } else model.nextState(prompt.kind === 'forget' ? LEAVE : pick(allowed()));
  }
  return progress;
}

const FLOP = { type: 'attack', move: 1 } as const;
const LEAVE = { type: 'leave' } as const;

/** Every end of an action: it is played again for each series of choices, as an odometer turns. */
function endsOf(pack: Pack, from: Progress, action: IAction | undefined) {
  const ends: Progress[] = [];
  const inShops = new Map<string, string>();
  for (let dials: { at: number; count: number }[] | undefined = []; dials;) {
    let rank = 0;
    const set = dials;
    const choose = (count: number) => (set[rank++] ??= { at: 0, count }).at;
    choose.isNew = (key: string) => {
      const path = set
        .slice(0, rank)
        .map(({ at }) => at)
        .join();
      if (!inShops.has(key)) inShops.set(key, path);
      return inShops.get(key) === path;
    };
    const end = playOut(pack, from, action, choose);
    if (end) ends.push(end);
    while (set.length > 0 && ++set.at(-1)!.at === set.at(-1)!.count) set.pop();
    dials = set.length > 0 ? set : undefined;
  }
  return ends;
}

/** People move by a hash of the moment. These moments bring each move of each of them. */
function momentsOn({ things }: GameMap) {
  const movers = things.filter((thing) => thing.kind === 'person' && thing.movement !== 'stand');
  const byMove = new Map<string, number>();
  for (let moment = 0; byMove.size < 4 * movers.length; moment++) {
    const whims = movers.map(({ id }) => whimOf(id, moment + 1));
    if (whims.filter(Boolean).length === 1) byMove.set(whims.join(), moment);
  }
  return [...byMove.values()];
}

/** Nothing if the game has more states than `most`. */
export function bruteForce(content: Content, most: number) {
  const states = new Map<string, { progress: Progress; sources: Set<string> }>();
  const hopeful = new Set<string>();
  const pack = { content, maps: atlasOf(content) };
  const moments = new Map([...content.maps].map(([id, map]) => [id, momentsOn(map)]));
  const arrive = (source: string, ends: Progress[]) => {
    for (const progress of ends) {
      if (progress.stage === 'won') hopeful.add(source);
      else {
        trim(progress);
        const key = keyOf(progress, content);
        states
          .set(key, states.get(key) ?? { progress, sources: new Set() })
          .get(key)!
          .sources.add(source);
      }
    }
  };
  arrive('start', endsOf(pack, newProgress(content, 1), undefined));
  for (const [key, { progress }] of states) {
    if (states.size > most) return undefined;
    for (const { action, blocked } of new ModelState(content, progress, undefined, pack.maps).offers()) {
      if (blocked) continue;
      if (action.type !== 'wait') arrive(key, endsOf(pack, progress, action));
      else
        for (const moment of moments.get(progress.hero.map)!)
          arrive(key, endsOf(pack, { ...progress, moments: moment }, action));
    }
  }
  for (const key of hopeful) for (const source of states.get(key)?.sources ?? []) hopeful.add(source);
  const canBeFinished = hopeful.has('start');
  return {
    canBeFinished,
    hasDeadEnd: canBeFinished && [...states.keys()].some((key) => !hopeful.has(key)),
    states,
    hopeful,
  };
}
