import type { BlockedReason } from '../../model/actions';
import type { Item } from '../../model/content/tables';
import { inLanguage, type Text } from '../../model/content/Text';
import type { LevelProgress } from '../../model/creature/levels';
import type { PageSubject } from '../../model/menu/pages';
import { isVersusSubject } from '../../model/menu/versus';
import { nameStack } from './articles';
import { listed, sentences } from './counting';
import { ENTRY_WORDS } from './entryWords';
import { nameHour } from './hours';
import { creatureDetails, describeLabel } from './labels';
import { describeMakerSubject, nameMakerList } from './maker';
import { MENU_WORDS } from './menuWords';
import { describeNotice } from './notices';
import { describeOptionsSubject } from './options';
import { countQuests, QUEST_WORDS } from './quests';
import { REASONS } from './reasons';
import { describeRegionSubject } from './region';
import { describeDuration, describeSaveSubject } from './saves';
import { SAVE_WORDS } from './saveWords';
import { SIGHT_WORDS } from './sights';
import { describeStudioSubject, inWords } from './studio';
import { describeOpposition, nameNote, notesOn } from './traits';
import { listTwists, TWIST_WORDS } from './twists';
import { describeVersusSubject } from './versus';
import { describeSharedGame } from './sharedTitle';
import type { Voice } from './Voice';
import { describeWorkshopSubject } from './workshop';
import { WORKSHOP_WORDS } from './workshopWords';
import { addressed, describeRemaining } from './world';
import { WORLD_WORDS } from './worldWords';

export { describeLabel, nameLabel } from './labels';

export function describeReason(reason: BlockedReason, { language }: Voice): string {
  return REASONS[language][reason];
}

export function askName({ of }: Extract<PageSubject, { kind: 'naming' }>, { language }: Voice): string {
  if (of === 'seed') return TWIST_WORDS[language].askSeed;
  if (of === 'author') return WORKSHOP_WORDS[language].askAuthor;
  return (of === 'pack' ? WORKSHOP_WORDS : MENU_WORDS)[language].askName;
}

/** What the text that is typed on a page is for, if the page takes any. */
export function askText(subject: PageSubject | undefined, voice: Voice): string | undefined {
  if (subject?.kind === 'naming') return askName(subject, voice);
  if (subject?.kind === 'bestiary' || subject?.kind === 'makerChoice') return nameMakerList(subject, voice);
  const takesText =
    subject?.kind === 'writing' || (subject?.kind === 'gallery' && subject.sought !== undefined);
  return takesText ? inWords(subject.title, voice) : undefined;
}

export function describeProgress({ missing }: LevelProgress, { language }: Voice): string {
  const { topLevel, toNextLevel } = MENU_WORDS[language];
  return missing === undefined ? topLevel : toNextLevel(missing);
}

/** A page's name, then all that it shows beside its entries. `heroName` stands for `{player}` in a question. */
export function describeSubject(
  subject: PageSubject,
  voice: Voice,
  heroName = voice.content.start.name,
): string {
  const words = MENU_WORDS[voice.language];
  const names = ENTRY_WORDS[voice.language];
  const { coins } = WORLD_WORDS[voice.language];
  const own = (text: Text): string => addressed(text, heroName, voice);
  if (isVersusSubject(subject)) return describeVersusSubject(subject, voice);
  switch (subject.kind) {
    case 'title':
      return subject.game ? describeSharedGame(subject.game, voice) : 'Hautes Herbes';
    case 'packs':
      return words.choosePack;
    case 'newGame':
      return sentences(names.newGame, TWIST_WORDS[voice.language].invitation);
    case 'problems':
      return sentences(
        words.problemsIn(own(subject.pack)),
        subject.isMended ? words.noProblems : subject.stillRunning ? words.stillRunning : words.mendFiles,
      );
    case 'slots':
      return describeSaveSubject(subject, voice);
    case 'notice':
      return describeNotice(subject.notice, voice);
    case 'naming':
      return `${askName(subject, voice)} ${subject.name}`.trim();
    case 'pause':
      return describePause(subject, voice);
    case 'mods':
    case 'mod':
    case 'verdict':
    case 'receipt':
    case 'tools':
    case 'toolList':
      return describeWorkshopSubject(subject, voice);
    case 'canvas':
    case 'form':
    case 'gallery':
    case 'writing':
      return describeStudioSubject(subject, voice);
    case 'bestiary':
    case 'maker':
    case 'makerChoice':
      return describeMakerSubject(subject, voice);
    case 'options':
    case 'controls':
    case 'listening':
      return describeOptionsSubject(subject, voice);
    case 'surroundings':
      return listed(SIGHT_WORDS[voice.language].around, subject.place && own(subject.place));
    case 'break':
      return words.pause;
    case 'team':
      if (subject.question) return own(subject.question);
      if (subject.incoming) return words.swapFor(own(subject.incoming));
      if (subject.item) return askWhoGets(subject.item, voice);
      return subject.moving === undefined ? names.team : names.move;
    case 'actions':
    case 'duelTabs':
      return words.whatToDo;
    case 'result':
      return sentences(words.whatToDo, words.pointFirst(voice.keyFor('left'), voice.keyFor('right')));
    case 'summary':
      return listed(
        own(subject.creature.name),
        creatureDetails(subject.creature, voice),
        ...notesOn(subject.creature, voice).map((note) => nameNote(note, voice)),
        subject.progress && describeProgress(subject.progress, voice),
      );
    case 'relearn':
      return words.relearnWhich(own(subject.creature.name));
    case 'bag':
    case 'storage':
    case 'nim':
      return names[subject.kind];
    case 'catalogue':
      return listed(
        names.catalogue,
        words.pair(words.seen, subject.seen),
        words.pair(words.caught, subject.caught),
      );
    case 'region':
    case 'haunts':
      return describeRegionSubject(subject, voice);
    case 'quests':
      return subject.underWay + subject.done > 0
        ? listed(names.quests, ...countQuests(subject, voice))
        : sentences(names.quests, QUEST_WORDS[voice.language].none);
    case 'question':
      return subject.speaker ? words.pair(own(subject.speaker), own(subject.text)) : own(subject.text);
    case 'shop':
      return listed(words.shop, coins(subject.money));
    case 'wares':
      return listed(names[subject.trade], coins(subject.money));
    case 'quantity':
      return sentences(
        own(subject.item.name),
        words.howMany[subject.trade],
        words.pair(words.total, coins(subject.total)),
      );
    case 'duelMoves':
      return names.attacks;
    case 'duelTeam':
      return sentences(
        words.duelTeam[subject.purpose],
        voice.scene?.kind === 'duel' && describeOpposition(voice.scene, voice),
      );
    case 'duelBag':
      return names.items;
    case 'forget':
      return sentences(
        words.wantsToLearn(own(subject.creature.name), own(subject.offered.move.name)),
        describeLabel({ kind: 'move', known: subject.offered }, voice),
        words.forgetWhich,
      );
    case 'duelLog':
    case 'arenaPick':
    case 'nimSetup':
      return words[subject.kind];
  }
}

function askWhoGets(item: Item, voice: Voice): string {
  const words = MENU_WORDS[voice.language];
  if (item.use.type === 'teach') return words.teachTo(inLanguage(item.use.move.name, voice.language));
  return (item.use.type === 'hold' ? words.giveTo : words.useOn)(nameStack({ item, count: 1 }, voice));
}

function describePause(subject: Extract<PageSubject, { kind: 'pause' }>, voice: Voice): string {
  const { language } = voice;
  const words = MENU_WORDS[language];
  const { coins, journal } = WORLD_WORDS[language];
  const badges = subject.badges.map(({ name }) => inLanguage(name, language));
  return sentences(
    words.pause,
    listed(
      subject.heroName,
      subject.place && inLanguage(subject.place, language),
      subject.hour && nameHour(subject.hour, voice),
      subject.money !== undefined && coins(subject.money),
    ),
    badges.length > 0 && words.pair(words.badges, listed(...badges)),
    subject.journal && words.pair(journal, addressed(subject.journal, subject.heroName, voice)),
    subject.remaining && describeRemaining(subject.remaining, voice),
    listTwists(subject.twists, voice),
    words.pair(words.timePlayed, describeDuration(subject.secondsPlayed, voice)),
    subject.isUnsaved && SAVE_WORDS[language].autosaveFails,
  );
}
