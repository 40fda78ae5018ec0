import type { BlockedReason } from '../../model/actions';
import { inLanguage, type Text } from '../../model/content/Text';
import { know } from '../../model/creature/createCreature';
import type { LevelProgress } from '../../model/creature/levels';
import type { Topic } from '../../model/menu/pages';
import { nameStack } from './articles';
import { listed, sentences } from './counting';
import { ENTRY_WORDS } from './entryWords';
import { creatureDetails, describeLabel } from './labels';
import { MENU_WORDS } from './menuWords';
import { describeNotice } from './notices';
import { describeOptionsTopic } from './options';
import { REASONS } from './reasons';
import { describeDuration, describeSaveTopic } from './saves';
import { SAVE_WORDS } from './saveWords';
import { SIGHT_WORDS } from './sights';
import type { Voice } from './Voice';
import { describeWorkshopTopic } from './workshop';
import { WORKSHOP_WORDS } from './workshopWords';
import { addressed, describeRemaining } from './world';
import { WORLD_WORDS } from './worldWords';

export { describeLabel, nameLabel } from './labels';

export function describeReason(reason: BlockedReason, { language }: Voice): string {
  return REASONS[language][reason];
}

export function askName({ of }: Extract<Topic, { kind: 'naming' }>, { language }: Voice): string {
  return (of === 'pack' ? WORKSHOP_WORDS : MENU_WORDS)[language].askName;
}

export function describeProgress({ missing }: LevelProgress, { language }: Voice): string {
  const { topLevel, toNextLevel } = MENU_WORDS[language];
  return missing === undefined ? topLevel : toNextLevel(missing);
}

/** A page's name, then all that it shows beside its entries. `heroName` stands for `{player}` in a question. */
export function describeTopic(topic: Topic, voice: Voice, heroName = voice.content.start.name): string {
  const words = MENU_WORDS[voice.language];
  const names = ENTRY_WORDS[voice.language];
  const { coins } = WORLD_WORDS[voice.language];
  const own = (text: Text): string => addressed(text, heroName, voice);
  switch (topic.kind) {
    case 'title':
      return 'Hautes Herbes';
    case 'packs':
      return words.choosePack;
    case 'problems':
      return sentences(
        words.problemsIn(own(topic.pack)),
        topic.stillRunning ? words.stillRunning : words.mendFiles,
      );
    case 'slots':
      return describeSaveTopic(topic, voice);
    case 'notice':
      return describeNotice(topic.notice, voice);
    case 'naming':
      return `${askName(topic, voice)} ${topic.name}`.trim();
    case 'pause':
      return describePause(topic, voice);
    case 'mods':
    case 'mod':
    case 'verdict':
    case 'receipt':
    case 'tools':
    case 'toolList':
      return describeWorkshopTopic(topic, voice);
    case 'options':
    case 'controls':
    case 'listening':
      return describeOptionsTopic(topic, voice);
    case 'surroundings':
      return listed(SIGHT_WORDS[voice.language].around, topic.place && own(topic.place));
    case 'break':
      return words.pause;
    case 'team':
      if (topic.incoming) return words.swapFor(own(topic.incoming));
      return topic.item
        ? words.useOn(nameStack({ item: topic.item, count: 1 }, voice))
        : topic.moving === undefined
          ? names.team
          : names.move;
    case 'actions':
    case 'duelTabs':
      return words.whatToDo;
    case 'result':
      return sentences(words.whatToDo, words.pointFirst(voice.keyFor('left'), voice.keyFor('right')));
    case 'summary':
      return listed(
        own(topic.creature.name),
        creatureDetails(topic.creature, voice),
        topic.progress && describeProgress(topic.progress, voice),
      );
    case 'bag':
    case 'storage':
    case 'nim':
      return names[topic.kind];
    case 'catalogue':
      return listed(
        names.catalogue,
        words.pair(words.seen, topic.seen),
        words.pair(words.caught, topic.caught),
      );
    case 'question':
      return topic.speaker ? words.pair(own(topic.speaker), own(topic.text)) : own(topic.text);
    case 'shop':
      return listed(words.shop, coins(topic.money));
    case 'wares':
      return listed(names[topic.trade], coins(topic.money));
    case 'quantity':
      return sentences(
        own(topic.item.name),
        words.howMany[topic.trade],
        words.pair(words.total, coins(topic.total)),
      );
    case 'duelMoves':
      return names.attacks;
    case 'duelTeam':
      return words.duelTeam[topic.purpose];
    case 'duelBag':
      return names.items;
    case 'forget':
      return sentences(
        words.wantsToLearn(own(topic.creature.name), own(topic.move.name)),
        describeLabel({ kind: 'move', known: know(topic.move) }, voice),
        words.forgetWhich,
      );
    case 'duelLog':
    case 'arenaPick':
    case 'nimSetup':
      return words[topic.kind];
  }
}

function describePause(topic: Extract<Topic, { kind: 'pause' }>, voice: Voice): string {
  const { language } = voice;
  const words = MENU_WORDS[language];
  const { coins, journal } = WORLD_WORDS[language];
  const badges = topic.badges.map(({ name }) => inLanguage(name, language));
  return sentences(
    words.pause,
    listed(
      topic.heroName,
      topic.place && inLanguage(topic.place, language),
      topic.money !== undefined && coins(topic.money),
    ),
    badges.length > 0 && words.pair(words.badges, listed(...badges)),
    topic.journal && words.pair(journal, addressed(topic.journal, topic.heroName, voice)),
    topic.remaining && describeRemaining(topic.remaining, voice),
    words.pair(words.timePlayed, describeDuration(topic.secondsPlayed, voice)),
    topic.isUnsaved && SAVE_WORDS[language].autosaveFails,
  );
}
