import { inLanguage } from '../../model/content/Text';
import type { CodedChoice, SeatDevice, SeatScene, VersusSubject } from '../../model/menu/versus';
import { rivalOf, SEATS, type MatchVerdict, type VersusScore } from '../../model/versus/Match';
import { listed, sentences } from './counting';
import { ENTRY_WORDS } from './entryWords';
import { nameInput } from './keys';
import { creatureDetails, describeLabel } from './labels';
import { MENU_WORDS } from './menuWords';
import { REASONS } from './reasons';
import { SPOKEN_WORDS } from './spoken';
import { describeUse } from './uses';
import { nameSeat } from './versusLabels';
import { VERSUS_WORDS } from './versusWords';
import type { Voice } from './Voice';

export function describeVersusSubject(subject: VersusSubject, voice: Voice): string {
  const { language } = voice;
  const words = VERSUS_WORDS[language];
  const { pair, pause, duelLog, pointFirst } = MENU_WORDS[language];
  switch (subject.kind) {
    case 'versusSetup':
      return listed(words.entries.versus, describeTally(subject.score, voice));
    case 'versusTeams':
      return words.teamOf(nameSeat(subject.side, voice));
    case 'versusPicking':
      return sentences(words.teamOf(nameSeat(subject.side, voice)), words.size(subject.size, subject.most));
    case 'versusCreatures':
      return words.whoJoins;
    case 'versusHeld':
      return words.heldBy(inLanguage(subject.creature.name, language));
    case 'versusTurn':
      return sentences(
        ...SEATS.map((side) => describeSeat(subject.seats[side], voice)),
        listed(
          pair(pause, subject.pause.map((input) => nameInput(input, language)).join(' / ')),
          pair(duelLog, subject.log.map((input) => nameInput(input, language)).join(' / ')),
        ),
      );
    case 'versusGiveUp':
      return words.whoGivesUp;
    case 'versusResult':
      return sentences(
        describeGivingUp(subject, voice),
        describeWinner(subject, voice),
        listed(
          words.score,
          ...SEATS.map((side) => pair(subject.contenders[side].name, subject.score[side])),
          subject.score.draws > 0 && words.draws(subject.score.draws),
        ),
        pointFirst(voice.keyFor('left'), voice.keyFor('right')),
      );
  }
}

/** Nothing before the first duel. */
export function describeTally({ player, foe, draws }: VersusScore, { language }: Voice): string | undefined {
  const words = VERSUS_WORDS[language];
  if (player + foe + draws === 0) return undefined;
  return listed(
    MENU_WORDS[language].pair(words.score, `${player} - ${foe}`),
    draws > 0 && words.draws(draws),
  );
}

export function describeWinner({ winner, contenders }: MatchVerdict, { language }: Voice): string {
  const words = VERSUS_WORDS[language];
  return winner ? words.wins(contenders[winner].name) : words.draw;
}

export function describeGivingUp(verdict: MatchVerdict, { language }: Voice): string | undefined {
  const { winner, wasGivenUp, contenders } = verdict;
  return winner && wasGivenUp ? VERSUS_WORDS[language].gaveUp(contenders[rivalOf(winner)].name) : undefined;
}

export function keysOfCode(
  { code }: CodedChoice,
  { inputs, isTouch }: SeatDevice,
  { language }: Voice,
): string[] {
  return isTouch ? [] : code.map((command) => nameInput(inputs[command], language));
}

export function nameChoice(choice: CodedChoice, { language }: Voice): string {
  const words = VERSUS_WORDS[language];
  if (choice.kind === 'wait') return ENTRY_WORDS[language].wait;
  if (choice.kind === 'move') return inLanguage(choice.known.move.name, language);
  const name = inLanguage(choice.creature.name, language);
  return choice.kind === 'item'
    ? words.useOn(inLanguage(choice.stack.item.name, language), name)
    : words.switchTo(name);
}

function describeChoice(choice: CodedChoice, voice: Voice): string {
  if (choice.kind === 'move') return describeLabel(choice, voice);
  return listed(
    nameChoice(choice, voice),
    choice.kind === 'switch' && creatureDetails(choice.creature, voice),
    choice.kind === 'item' && describeUse(choice.stack.item, voice),
  );
}

/** A screen reader hears only the sentences that are new, so each list is a single one, under its player's name. */
function describeSeat({ name, device, state, mustReplace, choices, sheet }: SeatScene, voice: Voice): string {
  const { language } = voice;
  const words = VERSUS_WORDS[language];
  const { pair } = MENU_WORDS[language];
  const key = (command: 'sheet' | 'undo'): string =>
    pair(words.keys[command], nameInput(device.inputs[command], language));
  const line = (choice: CodedChoice, text: string, whyNot?: string): string =>
    listed(device.isTouch ? text : pair(keysOfCode(choice, device, voice).join(words.then), text), whyNot);
  const list = (...lines: readonly string[]): string => lines.join('; ').replace(/[.!?](?=[ ,;]|$)/g, ',');
  const { unavailable } = SPOKEN_WORDS[language];
  const brief = choices.map((one) => line(one, nameChoice(one, voice), one.blocked && unavailable));
  const whole = sheet?.choices.map((one) =>
    line(one, describeChoice(one, voice), one.blocked && REASONS[language][one.blocked]),
  );
  const isChoosing = state === 'choosing' || state === 'refused';
  return sentences(
    state === 'refused' && pair(name, words.refused),
    state === 'ready' && listed(words.isReady(name), key('undo')),
    isChoosing && list(words[mustReplace ? 'replaces' : 'chooses'](name), ...brief, key('sheet')),
    sheet && whole && tidied(list(listed(name, words.nextPage(sheet.page + 1, sheet.pages)), ...whole)),
  );
}

function tidied(list: string): string {
  return list.replace(/,(?=[,;]|$)/g, '');
}
