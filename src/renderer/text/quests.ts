import type { Translated } from '../../model/content/Text';
import type { EntryLabel, PageOf } from '../../model/menu/pages';
import type { QuestTally } from '../../model/story/quests';
import { listed, sentences } from './counting';
import { MENU_WORDS } from './menuWords';
import type { Voice } from './Voice';
import { addressed } from './world';

const en = {
  underWay: 'Under way',
  allDone: 'Done',
  states: { open: 'under way', done: 'done' },
  taskStates: { open: 'To do', done: 'Done' },
  outOf: (count: number, goal: number) => `${count} of ${goal}`,
  none: 'Nobody has asked anything of you yet.',
};

const fr: typeof en = {
  underWay: 'En cours',
  allDone: 'Terminées',
  states: { open: 'en cours', done: 'terminée' },
  taskStates: { open: 'À faire', done: 'Fait' },
  outOf: (count, goal) => `${count} sur ${goal}`,
  none: 'Personne ne t’a encore rien demandé.',
};

export const QUEST_WORDS: Translated<typeof en> = { en, fr };

export function countQuests(
  { underWay, done }: PageOf<'quests'>['subject'],
  { language }: Voice,
): readonly string[] {
  const { pair } = MENU_WORDS[language];
  return [pair(QUEST_WORDS[language].underWay, underWay), pair(QUEST_WORDS[language].allDone, done)];
}

/** All of a quest but its name, however many leaves it fills on the screen. */
export function questDetails(
  { quest, heroName }: Extract<EntryLabel, { kind: 'quest' }>,
  voice: Voice,
): string {
  const words = QUEST_WORDS[voice.language];
  const { pair } = MENU_WORDS[voice.language];
  const told = (tally?: QuestTally): string | undefined => tally && words.outOf(tally.count, tally.goal);
  return sentences(
    listed(words.states[quest.isDone ? 'done' : 'open'], told(quest.tally)),
    quest.about && addressed(quest.about, heroName, voice),
    ...quest.tasks.flatMap(({ text, isDone, tally }) => [
      pair(words.taskStates[isDone ? 'done' : 'open'], addressed(text, heroName, voice)),
      told(tally),
    ]),
  );
}
