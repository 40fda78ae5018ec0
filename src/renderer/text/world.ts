import type { Goods } from '../../model/content/Script';
import { inLanguage, type Text } from '../../model/content/Text';
import { isOn, type Beat, type EventOf } from '../../model/events';
import type { Remaining, Scene, VictoryScene } from '../../model/scenes';
import { nameStack } from './articles';
import { listed, sentences } from './counting';
import { describeGrowth } from './growth';
import { REASONS } from './reasons';
import { describeStaging } from './staging';
import { TWIST_WORDS } from './twists';
import type { Voice } from './Voice';
import { WORLD_WORDS } from './worldWords';

/** A pack's text with the hero's name in place of `{player}`. */
export function addressed(text: Text, heroName: string, { language }: Voice): string {
  return inLanguage(text, language).replace(/\{player\}/gi, () => heroName);
}

export function heroNameIn(scene: Scene | undefined, { content }: Voice): string {
  return scene && 'heroName' in scene ? scene.heroName : content.start.name;
}

export function placeName(scene: Scene, { content, language }: Voice): string | undefined {
  const name = scene.kind === 'map' ? content.maps.get(scene.map)?.name : undefined;
  return name === undefined ? undefined : inLanguage(name, language);
}

/** Nothing for a beat that is not the world's, or has nothing to tell. Refusals are told in any scene. */
export function describeWorldBeat(beat: Beat, voice: Voice): string | undefined {
  if (beat.event.type === 'refused') return REASONS[voice.language][beat.event.reason];
  if (!isOn(beat, 'map') && !isOn(beat, 'victory')) return undefined;
  const { event, scene } = beat;
  const words = WORLD_WORDS[voice.language];
  const own = (text: Text): string => addressed(text, heroNameIn(scene, voice), voice);
  if ('member' in event) return describeGrowth(event, voice);
  switch (event.type) {
    case 'entered':
      return event.by === 'back' ? undefined : placeName(scene, voice);
    case 'bumped':
      return words.obstacles[event.obstacle];
    case 'spotted':
    case 'teamHealed':
    case 'repelEnded':
      return words[event.type];
    case 'said':
      return event.speaker ? words.speaks(own(event.speaker), own(event.text)) : own(event.text);
    case 'received':
      return (isBadge(event.goods) ? words.receivedBadge : words.received)(nameGoods(event.goods, voice));
    case 'gave':
      return words.gave(nameGoods(event.goods, voice));
    case 'joined':
      return (event.where === 'team' ? words.joinedTeam : words.joinedStorage)(own(event.creature.name));
    case 'parted':
      return (event.hasFallen ? TWIST_WORDS[voice.language].gone : words.parted)(own(event.creature.name));
    case 'renamed':
      return words.renamed(own(event.from), own(event.creature.name));
    case 'levelSet':
      return words.levelSet(own(event.creature.name), event.level);
    case 'moveForgotten':
    case 'moveKnown':
      return words[event.type](own(event.creature.name), own(event.move));
    case 'questChanged':
      return words.quest[event.news](own(event.quest));
    case 'tended':
      return describeCare(event, voice);
    case 'heldChanged':
      return describeHolding(event, voice);
    case 'repelStarted':
      return words.repels(nameStack({ item: event.item, count: 1 }, voice), event.steps);
    case 'journalChanged':
      return words.speaks(words.journal, own(event.text));
    case 'defeated':
      return sentences(words.defeated, event.moneyLost > 0 && words.dropped(words.coins(event.moneyLost)));
    case 'bought':
    case 'sold':
      return words[event.type](nameStack(event.stack, voice), words.coins(event.total));
    case 'gameWon':
      return scene.kind === 'victory' ? describeVictory(scene, voice) : words.victory;
    case 'cleared':
    case 'marched':
    case 'faced':
    case 'paused':
    case 'sounded':
    case 'effectPlayed':
    case 'musicChanged':
    case 'tinted':
    case 'exhibited':
    case 'hurt':
    case 'timeChanged':
      return scene.kind === 'map' ? describeStaging(event, scene, voice) : undefined;
    case 'walked':
    case 'stirred':
    case 'asked':
    case 'teamChanged':
    case 'sorted':
      return undefined;
  }
}

export function isBadge(goods: Goods): boolean {
  return goods.type === 'items' && goods.stack.item.use.type === 'badge';
}

export function describeRemaining({ trainers, wild }: Remaining, { language }: Voice): string {
  const words = WORLD_WORDS[language];
  return words.speaks(words.left, listed(words.trainers(trainers), words.wild(wild)));
}

function nameGoods(goods: Goods, voice: Voice): string {
  return goods.type === 'money'
    ? WORLD_WORDS[voice.language].coins(goods.amount)
    : nameStack(goods.stack, voice);
}

function describeCare(event: EventOf<'tended'>, { language }: Voice): string {
  const words = WORLD_WORDS[language];
  const name = inLanguage(event.creature.name, language);
  if (event.hpGained > 0) return words.regains(name, event.hpGained);
  return event.item.use.type === 'refill' ? words.refilled(name) : words.cured(name);
}

function describeHolding({ creature, given, taken }: EventOf<'heldChanged'>, voice: Voice): string {
  const words = WORLD_WORDS[voice.language];
  const name = inLanguage(creature.name, voice.language);
  return sentences(
    taken && words.takenBack(name, nameStack({ item: taken, count: 1 }, voice)),
    given && words.holds(name, nameStack({ item: given, count: 1 }, voice)),
  );
}

export const VICTORY_FIGURES = ['trainersBeaten', 'speciesCaught', 'steps'] as const;

function describeVictory(scene: VictoryScene, voice: Voice): string {
  const words = WORLD_WORDS[voice.language];
  return sentences(
    words.victory,
    words.congratulations(scene.heroName),
    ...VICTORY_FIGURES.map((figure) => words.speaks(words.figures[figure], String(scene[figure]))),
    ...scene.credits.map((line) => addressed(line, scene.heroName, voice)),
  );
}
