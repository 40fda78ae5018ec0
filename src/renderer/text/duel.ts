import { inLanguage, type Text } from '../../model/content/Text';
import { LONGEST_CHAIN } from '../../model/content/Trait';
import { factorOf, type Hit, type TraitMark } from '../../model/duel/Hit';
import { isOn, type Beat, type EventOf } from '../../model/events';
import type { DuelScene } from '../../model/scenes';
import { nameStack, withCapitalArticle } from './articles';
import { mention, personOf, whose } from './cast';
import { listed } from './counting';
import { DUEL_WORDS } from './duelWords';
import { describeGrowth } from './growth';
import { MENU_WORDS } from './menuWords';
import { causeIn, hitIn, isBoon, statusName, swaysIn, withTurns } from './traits';
import { TRAIT_WORDS } from './traitWords';
import type { Voice } from './Voice';

/** Nothing for a beat that is not a duel's, or has nothing to tell. */
export function describeDuelBeat(beat: Beat, voice: Voice): string | undefined {
  const sentences = isOn(beat, 'duel') ? duelSentences(beat, voice) : [];
  return sentences.length > 0 ? sentences.join(' ') : undefined;
}

/** A beat's sentences one by one, so that an animation can fall between two. The last names the trait behind it. */
export function duelSentences(beat: Beat<DuelScene>, voice: Voice): readonly string[] {
  const cause = causeIn(beat.event);
  const { pair } = MENU_WORDS[voice.language];
  return sentencesOf(beat, voice).map((sentence, rank, { length }) =>
    cause && rank === length - 1 ? pair(credit(cause, beat, voice), sentence) : withCapitalArticle(sentence),
  );
}

/** A trait's name, and its bearer's when the sentence is about the other creature. */
function credit({ name, side }: TraitMark, { event, scene }: Beat<DuelScene>, { language }: Voice): string {
  const trait = inLanguage(name, language);
  if (!('side' in event) || event.side === side) return trait;
  return `${trait} (${inLanguage(scene[side].creature.name, language)})`;
}

function sentencesOf({ event, scene }: Beat<DuelScene>, voice: Voice): readonly string[] {
  const words = DUEL_WORDS[voice.language];
  const traits = TRAIT_WORDS[voice.language];
  const own = (text: Text): string => inLanguage(text, voice.language);
  if ('member' in event) return [describeGrowth(event, voice)];
  const person = 'side' in event ? personOf(event.side, scene, voice) : undefined;
  const who = 'name' in event ? whose(event, scene, voice) : '';
  switch (event.type) {
    case 'duelStarted':
      return [opening(scene, voice)];
    case 'turnStarted':
      return [words.turn(event.turn)];
    case 'chose':
      return person === undefined ? [] : [words.hasChosen(person)];
    case 'sentOut':
      if (person !== undefined) return [words.sendsOut(person, own(event.name))];
      if (event.side === 'player') return [words.go(own(event.name))];
      return [
        scene.against === 'wild'
          ? words.appears(mention(event.name, voice))
          : words.entersArena(own(event.name)),
      ];
    case 'withdrew':
      return [
        person === undefined ? words.comeBack(own(event.name)) : words.callsBack(person, own(event.name)),
      ];
    case 'attacked':
      return [words.uses(who, own(event.move))];
    case 'missed':
      return [words.misses];
    case 'blocked':
      return [
        causeIn(event) ? traits.cannotAttack(who) : words.blocked(who, statusName(event.status, voice)),
      ];
    case 'damaged':
      return damageSentences(event, who, voice);
    case 'hitsCounted':
      return [words.hits(event.hits)];
    case 'healed':
      return [event.amount > 0 ? words.regains(who, event.amount) : words.regainsNothing(who)];
    case 'statChanged': {
      const stat = words.stats[event.stat];
      if (event.by === 0) return [(event.raising ? words.statAtTop : words.statAtBottom)(who, stat)];
      return [(event.raising ? words.statRises : words.statFalls)(who, stat, Math.abs(event.by))];
    }
    case 'statusGiven': {
      const given = isBoon(event.status, voice.content) ? traits.boonGiven : words.statusGiven;
      return [given(who, statusName(event.status, voice), MENU_WORDS[voice.language].turns(event.turns))];
    }
    case 'statusFailed':
      return [words.statusFailed(who, statusName(event.status, voice))];
    case 'statusEnded': {
      const ended = isBoon(event.status, voice.content) ? traits.boonEnded : words.statusEnded;
      return [ended(who, statusName(event.status, voice))];
    }
    case 'reordered':
      return [(event.isFirst ? traits.goesFirst : traits.goesLast)(who)];
    case 'guarded':
      return [traits.guards[event.against](who, threatOf(event, voice))];
    case 'usedUp':
      return [(event.trait.kind === 'item' ? traits.itemGone : traits.abilitySpent)(who)];
    case 'chainStopped':
      return [traits.chainStopped(LONGEST_CHAIN)];
    case 'weatherStarted':
      return [newWeather(event, scene, voice)];
    case 'weatherEnded':
      return [traits.weatherEnds(statusName(event.weather, voice))];
    case 'usedItem': {
      const [item, name] = [nameStack({ item: event.item, count: 1 }, voice), own(event.name)];
      return [person === undefined ? words.youUse(item, name) : words.usesItem(person, item, name)];
    }
    case 'ballThrown':
      return [
        words.throws(nameStack({ item: event.item, count: 1 }, voice)),
        (event.caught ? words.caught : words.breaksFree)(mention(event.name, voice)),
      ];
    case 'fainted':
      return [words.faints(who)];
    case 'duelEnded':
      return ending(event, scene, voice);
    case 'acting':
    case 'turnEnded':
    case 'refused':
      return [];
  }
}

function opening(scene: DuelScene, voice: Voice): string {
  const words = DUEL_WORDS[voice.language];
  const [first, second] = [personOf('player', scene, voice), personOf('foe', scene, voice)];
  if (second === undefined) return scene.against === 'wild' ? words.rustles : words.arenaOpens;
  return first === undefined ? words.challenges(second) : words.faces(first, second);
}

function ending({ result, prize }: EventOf<'duelEnded'>, scene: DuelScene, voice: Voice): readonly string[] {
  const words = DUEL_WORDS[voice.language];
  if (result === 'caught') return [words.joins(inLanguage(scene.foe.creature.name, voice.language))];
  if (result === 'fled' || result === 'drawn') return [words[result]];
  const winner = personOf(result === 'won' ? 'player' : 'foe', scene, voice);
  if (scene.against === 'versus' && winner !== undefined) return [words.wins(winner)];
  if (result === 'lost') return [words.lost];
  const trainer = personOf('foe', scene, voice);
  return [trainer ? words.beat(trainer) : words.won, ...(prize > 0 ? [words.prize(prize)] : [])];
}

function threatOf({ against, id = '' }: EventOf<'guarded'>, voice: Voice): string {
  if (against !== 'type') return statusName(id, voice);
  return inLanguage(voice.content.types.get(id)?.name ?? id, voice.language);
}

function newWeather(event: EventOf<'weatherStarted'>, scene: DuelScene, voice: Voice): string {
  const words = TRAIT_WORDS[voice.language];
  const { turns, trait } = event;
  const weather = withTurns(statusName(event.weather, voice), turns, voice);
  if (!trait) {
    const isUsual = turns === undefined;
    return isUsual
      ? `${MENU_WORDS[voice.language].pair(words.kinds.weather, weather)}.`
      : words.weatherTurns(weather);
  }
  const { side } = trait;
  return words.callsUp(whose({ side, name: scene[side].creature.name }, scene, voice), weather);
}

function damageSentences(event: EventOf<'damaged'>, name: string, voice: Voice): readonly string[] {
  const words = DUEL_WORDS[voice.language];
  if (event.cause === 'exhaustion') return [words.tires(name, event.amount)];
  if (event.cause === 'recoil') return [words.recoils(name, event.amount)];
  if (event.cause === 'status') return [words.suffers(name, statusName(event.status, voice), event.amount)];
  const hit = hitIn(event);
  if (hit && factorOf(hit, 'type') === 0) return [words.immune(name)];
  return [...remarksOn(hit ? [hit] : [], voice), words.loses(name, event.amount)];
}

/** What made a blow's hits stronger or weaker, each said once. */
export function remarksOn(hits: readonly Hit[], voice: Voice): readonly string[] {
  const words = DUEL_WORDS[voice.language];
  const typeFactor = hits[0] ? factorOf(hits[0], 'type') : 1;
  const sways = hits.map((hit) => swaysIn(hit, voice.content));
  const swayed = (way: 'harder' | 'softer'): readonly string[] => {
    const names = new Set(
      sways.flatMap((one) => one[way]).map(({ name }) => inLanguage(name, voice.language)),
    );
    if (names.size === 0) return [];
    return [MENU_WORDS[voice.language].pair(listed(...names), TRAIT_WORDS[voice.language][way])];
  };
  return [
    ...(hits.some((hit) => factorOf(hit, 'critical') !== 1) ? [words.critical] : []),
    ...(typeFactor === 1 ? [] : [typeFactor > 1 ? words.strong : words.weak]),
    ...swayed('harder'),
    ...swayed('softer'),
  ];
}
