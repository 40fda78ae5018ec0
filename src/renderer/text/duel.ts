import { FORMULA_NAMES, type FormulaInputs } from '../../model/content/Formula';
import type { StatusId } from '../../model/content/tables';
import { inLanguage, type Text } from '../../model/content/Text';
import { factorOf, isBounded, type Hit } from '../../model/duel/Hit';
import { isOn, type Beat, type EventOf, type GrowthEvent } from '../../model/events';
import type { DuelScene, Side } from '../../model/scenes';
import { nameStack, withCapitalArticle, withDefinite, withIndefinite } from './articles';
import { decimal, DECIMAL_MARKS } from './counting';
import { DUEL_WORDS, type CreatureName } from './duelWords';
import { MENU_WORDS } from './menuWords';
import type { Voice } from './Voice';

/** Nothing for a beat that is not a duel's, or has nothing to tell. */
export function describeDuelBeat(beat: Beat, voice: Voice): string | undefined {
  const sentences = isOn(beat, 'duel') ? duelSentences(beat, voice) : [];
  return sentences.length > 0 ? sentences.join(' ') : undefined;
}

/** A beat's sentences one by one, so that an animation can fall between two. */
export function duelSentences(beat: Beat<DuelScene>, voice: Voice): readonly string[] {
  return sentencesOf(beat, voice).map(withCapitalArticle);
}

/** `rival` is the name of the player's creature. */
function mention(name: Text, voice: Voice, rival?: Text): CreatureName {
  const own = (text: Text): string => inLanguage(text, voice.language);
  return {
    name: own(name),
    definite: withDefinite(name, voice),
    indefinite: withIndefinite(name, voice),
    hasNamesake: rival !== undefined && own(rival) === own(name),
  };
}

function sentencesOf({ event, scene }: Beat<DuelScene>, voice: Voice): readonly string[] {
  const words = DUEL_WORDS[voice.language];
  const own = (text: Text): string => inLanguage(text, voice.language);
  const trainer = scene.trainer && own(scene.trainer.name);
  const who = ({ side, name }: { side: Side; name: Text }): string => {
    if (side === 'player') return own(name);
    return (scene.against === 'wild' ? words.wild : words.foe)(
      mention(name, voice, scene.player.creature.name),
    );
  };
  if ('member' in event) return growthSentences(event, voice);
  switch (event.type) {
    case 'duelStarted':
      if (trainer) return [words.challenges(trainer)];
      return [scene.against === 'wild' ? words.rustles : words.arenaOpens];
    case 'turnStarted':
      return [words.turn(event.turn)];
    case 'sentOut':
      if (event.side === 'player') return [words.go(own(event.name))];
      if (trainer) return [words.sendsOut(trainer, own(event.name))];
      return [
        scene.against === 'wild'
          ? words.appears(mention(event.name, voice))
          : words.entersArena(own(event.name)),
      ];
    case 'withdrew':
      if (event.side === 'foe' && trainer) return [words.callsBack(trainer, own(event.name))];
      return [words.comeBack(own(event.name))];
    case 'attacked':
      return [words.uses(who(event), own(event.move))];
    case 'missed':
      return [words.misses];
    case 'blocked':
      return [words.blocked(who(event), statusName(event.status, voice))];
    case 'damaged':
      return damageSentences(event, who(event), voice);
    case 'healed':
      return [event.amount > 0 ? words.regains(who(event), event.amount) : words.regainsNothing(who(event))];
    case 'statChanged': {
      const stat = words.stats[event.stat];
      if (event.by === 0) return [(event.raising ? words.statAtTop : words.statAtBottom)(who(event), stat)];
      return [(event.raising ? words.statRises : words.statFalls)(who(event), stat, Math.abs(event.by))];
    }
    case 'statusGiven':
      return [
        words.statusGiven(
          who(event),
          statusName(event.status, voice),
          MENU_WORDS[voice.language].turns(event.turns),
        ),
      ];
    case 'statusFailed':
    case 'statusEnded':
      return [words[event.type](who(event), statusName(event.status, voice))];
    case 'usedItem': {
      const [item, name] = [nameStack({ item: event.item, count: 1 }, voice), own(event.name)];
      return [
        event.side === 'foe' && trainer ? words.usesItem(trainer, item, name) : words.youUse(item, name),
      ];
    }
    case 'ballThrown':
      return [
        words.throws(nameStack({ item: event.item, count: 1 }, voice)),
        (event.caught ? words.caught : words.breaksFree)(mention(event.name, voice)),
      ];
    case 'fainted':
      return [words.faints(who(event))];
    case 'duelEnded':
      if (event.result === 'caught') return [words.joins(own(scene.foe.creature.name))];
      if (event.result !== 'won') return [words[event.result]];
      return [
        trainer ? words.beat(trainer) : words.won,
        ...(event.prize > 0 ? [words.prize(event.prize)] : []),
      ];
    case 'acting':
    case 'turnEnded':
    case 'refused':
      return [];
  }
}

function damageSentences(event: EventOf<'damaged'>, name: string, voice: Voice): readonly string[] {
  const words = DUEL_WORDS[voice.language];
  if (event.cause === 'exhaustion') return [words.tires(name, event.amount)];
  if (event.cause === 'status') return [words.suffers(name, statusName(event.status, voice), event.amount)];
  const loss = words.loses(name, event.amount);
  const typeFactor = factorOf(event.hit, 'type');
  if (typeFactor === 0) return [words.immune(name)];
  return [
    ...(factorOf(event.hit, 'critical') === 1 ? [] : [words.critical]),
    ...(typeFactor === 1 ? [] : [typeFactor > 1 ? words.strong : words.weak]),
    loss,
  ];
}

function growthSentences(event: GrowthEvent, { language }: Voice): readonly string[] {
  const words = DUEL_WORDS[language];
  const own = (text: Text): string => inLanguage(text, language);
  const name = own(event.creature.name);
  switch (event.type) {
    case 'experienceGained':
      return [words.gainsExperience(name, event.amount)];
    case 'levelledUp':
      return [words.levelsUp(name, event.level)];
    case 'moveLearnt':
      if (event.forgotten) return [words.swapsMove(name, own(event.forgotten), own(event.move))];
      return [words.learns(name, own(event.move))];
    case 'moveOffered':
      return [words.wantsMove(name, own(event.move))];
    case 'moveDeclined':
      return [words.declinesMove(name, own(event.move))];
    case 'evolved':
      return [words.evolves(own(event.from.name), name)];
  }
}

/** The sum behind a blow, one step a line. */
export function explainHit(hit: Hit, voice: Voice): string[] {
  const { sums } = DUEL_WORDS[voice.language];
  const { source, base, factors } = hit;
  const lines =
    source.kind === 'range'
      ? [sums.roll(source.min, source.max, base)]
      : [spell(undefined, voice), `${spell(source.inputs, voice)} = ${figure(base, voice)}`];
  if (factors.length > 0) {
    const terms = factors.map(({ factor, cause }) => `${figure(factor, voice)} (${sums[cause]})`);
    lines.push(`${[figure(base, voice), ...terms].join(' × ')} = ${figure(hit.exact, voice)}`);
  }
  if (hit.exact === hit.total) return [...lines, sums.total(hit.total)];
  return [...lines, (isBounded(hit) ? sums.held : sums.rounded)(hit.total)];
}

function spell(inputs: FormulaInputs | undefined, { content, language }: Voice): string {
  const { inputs: names } = DUEL_WORDS[language].sums;
  const spelt = content.rules.damage.spell(inputs).replaceAll('.', DECIMAL_MARKS[language]);
  return FORMULA_NAMES.reduce((text, name) => text.replaceAll(name, names[name]), spelt);
}

/** Two decimals at most, with the language's own mark. */
export function figure(value: number, { language }: Voice): string {
  return decimal(language, Number(value.toFixed(2)));
}

export function statusName(id: StatusId, { content, language }: Voice): string {
  return inLanguage(content.statuses.get(id)?.name ?? id, language);
}
