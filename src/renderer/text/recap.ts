// What each side did in a turn, for the line that it keeps beside the tabs. A line comes in several wordings, from
// the fullest to the barest, and the view takes the first that fits. What the duel's boxes show anyway goes first:
// the name of who acted, stat changes, the creature that came in. A knockout never goes.
import { inLanguage, type Text } from '../../model/content/Text';
import type { Beat, EventOf, GameEvent } from '../../model/events';
import type { DuelScene, Side } from '../../model/scenes';
import { listed, sentences } from './counting';
import { duelSentences } from './duel';
import { DUEL_WORDS } from './duelWords';
import { MENU_WORDS } from './menuWords';
import { causeIn, statusName } from './traits';
import type { Voice } from './Voice';

/** HP lost to anything but the other's move. */
type Toll = Exclude<EventOf<'damaged'>, { cause: 'move' }>;

interface Outcome {
  readonly words: string;
  /** For a line that no longer names the move, where "-5 HP" would read as the attacker's own loss. */
  readonly alone?: string;
  readonly worth: number;
}

const WORTH = { detail: 0, status: 1, hp: 2, knockout: 3 } as const;

/** `turn` holds the beats since the turn began. Nothing for a side that has done and suffered nothing. */
export function recapOf(turn: readonly Beat<DuelScene>[], side: Side, voice: Voice): readonly string[] {
  const words = DUEL_WORDS[voice.language].recap;
  const own = turn.filter(({ event }) => 'side' in event && event.side === side);
  const half = halfOf(turn, side);
  // Up to three creatures may stand on a side in one turn. The line is about the last two.
  const [last, earlier = -1] = own
    .flatMap(({ event }, rank) => (event.type === 'sentOut' ? [rank] : []))
    .reverse();
  const entrance = last === undefined ? undefined : own[last];
  const tolls = tollsIn(own.slice(earlier + 1, last));
  const arrival = entrance?.event.type === 'sentOut' ? entrance.event : undefined;

  const fall = fallOf(turn, side);
  if (fall && isToll(fall)) {
    const fallen = words.fallsTo(nameOf(fall, voice), causeOf(fall, voice));
    const isReplaced = arrival && tolls.includes(fall);
    const ends = isReplaced ? [listed(fallen, words.next(nameOf(arrival, voice))), fallen] : [fallen];
    return [...deedOf(half, [], voice).map((line) => `${sentences(line)} ${ends[0]}`), ...ends];
  }
  const deed = deedOf(half, tolls, voice);
  const hurt = tollLines(tolls, voice);
  if (!entrance || !arrival) return deed.length > 0 ? deed : hurt;
  const next = nameOf(arrival, voice);
  if (!arrival.replaces)
    return side === 'foe' ? [duelSentences(entrance, voice).join(' '), words.comesIn(next)] : [];
  const swap = words.replaces(next, inLanguage(arrival.replaces, voice.language));
  if (deed.length > 0) return [`${sentences(deed[0])} ${swap}`, ...deed];
  if (hurt.length > 0) return [...hurt.map((name) => words.replaces(next, name)), ...hurt];
  const tired = tollLines(tollsIn(own.slice(last)), voice).map(words.comesIn);
  return [...tired, swap, words.comesIn(next)];
}

function tollsIn(beats: readonly Beat[]): readonly Toll[] {
  return beats.map(({ event }) => event).filter(isToll);
}

function isToll(event: GameEvent): event is Toll {
  return event.type === 'damaged' && event.cause !== 'move';
}

function nameOf({ name }: { readonly name: Text }, { language }: Voice): string {
  return inLanguage(name, language);
}

function causeOf(toll: Toll, voice: Voice): string {
  if (toll.cause === 'status') return statusName(toll.status, voice);
  return toll.cause === 'trait' ? nameOf(toll.trait, voice) : DUEL_WORDS[voice.language].recap[toll.cause];
}

/** The damage behind this side's last knockout, if it had one. A trait may have hurt the next creature since. */
function fallOf(turn: readonly Beat[], side: Side): GameEvent | undefined {
  const own = turn.map(({ event }) => event).filter((event) => 'side' in event && event.side === side);
  const fainting = own.findLastIndex(({ type }) => type === 'fainted');
  return own.slice(0, fainting + 1).findLast(({ type }) => type === 'damaged');
}

/** The beats of this side's action, and the other's knockout if that action caused it. */
function halfOf(turn: readonly Beat<DuelScene>[], side: Side): readonly Beat<DuelScene>[] {
  let acting: Side | undefined;
  return turn.filter(({ event }, rank) => {
    if (event.type === 'acting') acting = event.side;
    if (event.type === 'sentOut' || event.type === 'weatherEnded') acting = undefined;
    if (event.type !== 'fainted') return acting === side;
    const fall = fallOf(turn.slice(0, rank + 1), event.side);
    return event.side !== side && fall !== undefined && !isToll(fall);
  });
}

/** A creature's name with what it has lost: by cause, then in all. */
function tollLines(tolls: readonly Toll[], voice: Voice): readonly string[] {
  const [first] = tolls;
  if (!first) return [];
  const total = tolls.reduce((sum, { amount }) => sum + amount, 0);
  const losses = new Map<string, number>();
  for (const toll of tolls) {
    const cause = causeOf(toll, voice);
    losses.set(cause, (losses.get(cause) ?? 0) + toll.amount);
  }
  return [
    listed(...[...losses].map(([cause, amount]) => `${cause}\u00a0-${amount}`)),
    `-${total}\u00a0${MENU_WORDS[voice.language].hp}`,
  ].map((loss) => `${nameOf(first, voice)} (${loss})`);
}

function deedOf(half: readonly Beat<DuelScene>[], tolls: readonly Toll[], voice: Voice): readonly string[] {
  const { pair } = MENU_WORDS[voice.language];
  const hurt = tollLines(tolls, voice);
  /** For a line that is about another creature than the one that was hurt. */
  const afterTolls = (lines: readonly string[]): readonly string[] =>
    hurt.length === 0 ? lines : [...hurt.flatMap((toll) => lines.map((line) => `${toll}. ${line}`)), ...hurt];
  for (const beat of half) {
    const { event } = beat;
    if (event.type === 'ballThrown') return afterTolls(duelSentences(beat, voice).slice(-1));
    if (event.type === 'blocked') {
      const { noAttack } = DUEL_WORDS[voice.language].recap;
      if (hurt.length > 0) return [...hurt.map((name) => pair(name, noAttack)), ...hurt];
      return [pair(nameOf(event, voice), event.trait ? nameOf(event.trait, voice) : noAttack)];
    }
    if (event.type !== 'attacked' && event.type !== 'usedItem') continue;
    const action = inLanguage(event.type === 'attacked' ? event.move : event.item.name, voice.language);
    const outcomes = withHitsSummed(half.slice(half.indexOf(beat))).flatMap(
      (later) => outcomeOf(later, event.side, voice) ?? [],
    );
    if (hurt.length > 0 && !event.isBenched) return hurtActionLines(hurt, action, outcomes, voice);
    return afterTolls(actionLines(nameOf(event, voice), action, outcomes, voice));
  }
  return [];
}

/** A blow of several hits is one outcome, in the place of its first. */
function withHitsSummed(beats: readonly Beat[]): readonly GameEvent[] {
  const events = beats.map(({ event }) => event);
  const hits = events.filter((event) => event.type === 'damaged' && event.cause === 'move');
  const [first] = hits;
  if (!first || !events.some(({ type }) => type === 'hitsCounted')) return events;
  const amount = hits.reduce((sum, hit) => sum + hit.amount, 0);
  return events.flatMap((event) => {
    if (event === first) return [{ ...first, amount }];
    return hits.some((hit) => hit === event) ? [] : [event];
  });
}

/** All the outcomes, then one fewer each time, down to the one that matters most. */
function dwindling(outcomes: readonly Outcome[]): readonly (readonly Outcome[])[] {
  const ranked = outcomes.toSorted((one, other) => other.worth - one.worth);
  return ranked.map((_, lost) =>
    outcomes.filter((outcome) => ranked.indexOf(outcome) < ranked.length - lost),
  );
}

function afterAction(outcomes: readonly Outcome[]): string {
  return listed(...outcomes.map(({ words }) => words));
}

function withoutAction(outcomes: readonly Outcome[]): string {
  return listed(...outcomes.map(({ words, alone }) => alone ?? words));
}

function actionLines(name: string, action: string, outcomes: readonly Outcome[], voice: Voice): string[] {
  const { pair } = MENU_WORDS[voice.language];
  if (outcomes.length === 0) return [pair(name, action), action];
  const runs = dwindling(outcomes);
  return [
    ...runs.flatMap((kept) => [
      pair(name, listed(action, afterAction(kept))),
      pair(action, afterAction(kept)),
    ]),
    ...runs.map((kept) => pair(name, withoutAction(kept))),
    ...(outcomes.every(({ worth }) => worth === WORTH.detail) ? [pair(name, action)] : []),
  ];
}

/** The name carries the toll, so here it is the move that gives way. */
function hurtActionLines(
  names: readonly string[],
  action: string,
  outcomes: readonly Outcome[],
  voice: Voice,
): string[] {
  const { pair } = MENU_WORDS[voice.language];
  if (outcomes.length === 0) return [...names.map((name) => pair(name, action)), ...names];
  const runs = dwindling(outcomes);
  const lines = names.flatMap((name) =>
    runs.flatMap((kept) => [pair(name, listed(action, afterAction(kept))), pair(name, withoutAction(kept))]),
  );
  const knockout = outcomes.filter(({ worth }) => worth === WORTH.knockout);
  return [
    ...lines,
    ...(knockout.length > 0
      ? [pair(action, afterAction(knockout))]
      : names.map((name) => pair(name, action))),
  ];
}

/** It follows the name of `actor`'s creature or of its move, so whatever befell the other one says so. */
function outcomeOf(event: GameEvent, actor: Side, voice: Voice): Outcome | undefined {
  const { hp } = MENU_WORDS[voice.language];
  const { recap, stats } = DUEL_WORDS[voice.language];
  const nothing = { words: recap.noEffect, worth: WORTH.detail };
  if (
    event.type === 'guarded' &&
    event.side !== actor &&
    ['type', 'status', 'statDrop'].includes(event.against)
  )
    return {
      words: recap.foiledBy(nameOf(event.trait, voice)),
      worth: event.against === 'type' ? WORTH.hp : WORTH.detail,
    };
  // What a trait did is not the move's doing.
  if (causeIn(event)) return undefined;
  switch (event.type) {
    case 'hitsCounted':
      return { words: recap.hits(event.hits), worth: WORTH.detail };
    case 'weatherStarted':
      return { words: statusName(event.weather, voice), worth: WORTH.detail };
    case 'missed':
      return { words: recap.missed, worth: WORTH.hp };
    case 'damaged':
      if (event.cause !== 'move') return undefined;
      if (event.amount === 0) return nothing;
      return { words: `-${event.amount}\u00a0${hp}`, alone: recap.damage(event.amount), worth: WORTH.hp };
    case 'healed':
      if (event.side !== actor) return undefined;
      return { words: `+${event.amount}\u00a0${hp}`, worth: WORTH.hp };
    case 'statChanged': {
      if (event.by === 0) return nothing;
      const change = `${stats[event.stat]}\u00a0${event.raising ? '+' : '-'}${Math.abs(event.by)}`;
      const words = event.side === actor ? change : recap.shifts(nameOf(event, voice), change);
      return { words, worth: WORTH.detail };
    }
    case 'statusGiven': {
      const words = (event.side === actor ? recap.gains : recap.inflicts)(statusName(event.status, voice));
      return { words, worth: WORTH.status };
    }
    case 'statusFailed':
      return nothing;
    case 'fainted':
      return { words: recap.knocksOut(nameOf(event, voice)), worth: WORTH.knockout };
    default:
      return undefined;
  }
}
