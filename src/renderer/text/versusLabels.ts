import { inLanguage } from '../../model/content/Text';
import type { Creature } from '../../model/creature/Creature';
import { DIRECTIONS } from '../../model/geometry';
import type { LineupOrigin, SeatDevice, VersusLabel } from '../../model/menu/versus';
import type { Side } from '../../model/scenes';
import { numberOf } from '../../model/versus/Match';
import { listed, sentences } from './counting';
import { nameInput } from './keys';
import { MENU_WORDS } from './menuWords';
import { describeDuration, nameSlot, saveOfSlot } from './saves';
import { describeItem } from './uses';
import { TOUCH_WORDS } from './touchWords';
import { VERSUS_WORDS } from './versusWords';
import type { Voice } from './Voice';

type Members = readonly Readonly<Creature>[];

/** Of a team that is larger, the rest are only counted. */
const MEMBERS_NAMED = 6;

export function nameSeat(side: Side, { language }: Voice): string {
  return VERSUS_WORDS[language].player(numberOf(side));
}

export function nameDevice(side: Side, { pad, isTouch }: SeatDevice, { language }: Voice): string {
  const words = VERSUS_WORDS[language];
  if (isTouch) return TOUCH_WORDS[language].screen;
  return pad === undefined ? words.halves[side] : words.pad(pad);
}

export function nameOrigin(origin: LineupOrigin, voice: Voice): string {
  if (origin.kind !== 'save') return VERSUS_WORDS[voice.language].origins[origin.kind];
  const save = saveOfSlot(origin.slot);
  return listed(nameSlot(origin.slot, voice), save && describeDuration(save.secondsPlayed, voice));
}

/** The lowest and the highest, or nothing for creatures that have none. */
export function levelsOf(team: Members, { language }: Voice): string | undefined {
  const levels = team.flatMap(({ level }) => level ?? []).sort((one, other) => one - other);
  const ends = new Set([levels[0], levels.at(-1)]);
  return levels.length > 0 ? `${MENU_WORDS[language].levelShort} ${[...ends].join('-')}` : undefined;
}

/** The entry's name alone. */
export function nameVersusLabel(label: VersusLabel, voice: Voice): string {
  const { language } = voice;
  const words = VERSUS_WORDS[language];
  const { pair, level } = MENU_WORDS[language];
  switch (label.of) {
    case 'side':
      return pair(nameSeat(label.side, voice), label.contender.name);
    case 'lineup':
    case 'quitter':
      return inLanguage(label.name, language);
    case 'device':
      return pair(nameSeat(label.side, voice), nameDevice(label.side, label.device, voice));
    case 'levels':
    case 'bags':
      return pair(words.options[label.of].name, words.options[label.of][label.isOn ? 'on' : 'off']);
    case 'level':
      return pair(level, label.level);
    case 'member':
      return inLanguage(label.creature.name, language);
    case 'held':
      return inLanguage(label.item?.name ?? words.noItem, language);
  }
}

/** All that it shows beside its name. */
export function versusDetails(label: VersusLabel, voice: Voice): string | undefined {
  const { language } = voice;
  const words = VERSUS_WORDS[language];
  switch (label.of) {
    case 'side':
      return sentences(describeLineup(label.origin, label.contender.team, voice), words.help.side);
    case 'lineup':
      return describeLineup(label.origin, label.team, voice);
    case 'device':
      return sentences(!label.device.isTouch && describeInputs(label.device, voice), words.help.device);
    case 'levels':
    case 'bags':
    case 'level':
      return words.help[label.of];
    case 'member':
      return label.creature.held && words.holds(inLanguage(label.creature.held.name, language));
    case 'held':
      return label.item && describeItem(label.item, voice);
    case 'quitter':
      return undefined;
  }
}

export function nameMembers(team: Members, { language }: Voice): string {
  return listed(
    ...team.slice(0, MEMBERS_NAMED).map(({ name }) => inLanguage(name, language)),
    team.length > MEMBERS_NAMED && VERSUS_WORDS[language].more(team.length - MEMBERS_NAMED),
  );
}

function describeLineup(origin: LineupOrigin, team: Members, voice: Voice): string {
  return listed(nameOrigin(origin, voice), levelsOf(team, voice), nameMembers(team, voice));
}

function describeInputs({ inputs }: SeatDevice, { language }: Voice): string {
  const { pair } = MENU_WORDS[language];
  const { keys } = VERSUS_WORDS[language];
  return listed(
    DIRECTIONS.map((way) => nameInput(inputs[way], language)).join(' '),
    ...(['team', 'bag', 'sheet', 'undo'] as const).map((key) =>
      pair(keys[key], nameInput(inputs[key], language)),
    ),
  );
}
