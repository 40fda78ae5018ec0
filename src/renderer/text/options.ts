import { OPTION_VALUES, type Option, type OptionScene } from '../../model/menu/options';
import type { PageSubject } from '../../model/menu/pages';
import type { BindingScene } from '../../model/settings/bindings';
import { LOUDEST } from '../../model/settings/Settings';
import { listed, sentences } from './counting';
import { ENTRY_WORDS } from './entryWords';
import { nameInput } from './keys';
import { MENU_WORDS } from './menuWords';
import { OPTION_WORDS } from './optionWords';
import type { Voice } from './Voice';

/** Each in its own tongue, for someone who cannot read the other. */
const LANGUAGE_NAMES = { fr: 'Français', en: 'English' };

export function isVolume(option: Option): boolean {
  return option === 'musicVolume' || option === 'effectsVolume';
}

export function nameValue({ option, value, rank }: OptionScene, { language }: Voice): string {
  const words = OPTION_WORDS[language];
  if (typeof value === 'number') return isVolume(option) ? words.outOf(value, LOUDEST) : `×${value}`;
  if (typeof value === 'string') return { ...words.values, ...LANGUAGE_NAMES }[value];
  const state = value ? words.on : words.off;
  return OPTION_VALUES[option][rank] === undefined ? words.auto(state) : state;
}

export function nameOption(scene: OptionScene, voice: Voice): string {
  const { name } = OPTION_WORDS[voice.language].options[scene.option];
  return MENU_WORDS[voice.language].pair(name, nameValue(scene, voice));
}

export function nameBinding({ command, device, input }: BindingScene, { language }: Voice): string {
  const words = OPTION_WORDS[language];
  return listed(
    words.commands[command],
    MENU_WORDS[language].pair(words.devices[device], nameInput(input, language)),
  );
}

export function describeSpareKeys({ spare }: BindingScene, { language }: Voice): string | undefined {
  const names = listed(...spare.map((key) => nameInput(key, language)));
  return names ? MENU_WORDS[language].pair(OPTION_WORDS[language].also, names) : undefined;
}

export function describeSwap({ command, input }: BindingScene, { language }: Voice): string {
  const words = OPTION_WORDS[language];
  return words.swapped(words.commands[command], nameInput(input, language));
}

/** What to press, then how to leave things as they are or why the last try failed. */
export function askForInput(
  { binding, isRefused }: Extract<PageSubject, { kind: 'listening' }>,
  { language }: Voice,
): readonly [string, string] {
  const words = OPTION_WORDS[language];
  const { command, device } = binding;
  const [kept, wayOut] = [nameInput(binding.input, language), nameInput(binding.wayOut, language)];
  const note = (kept === wayOut ? words.toKeep : words.toCancel)[device](wayOut);
  return [words.press[device](words.commands[command]), isRefused ? words.reserved : note];
}

export function describeOptionsSubject(
  subject: Extract<PageSubject, { kind: 'options' | 'controls' | 'listening' }>,
  voice: Voice,
): string {
  if (subject.kind === 'listening') return sentences(...askForInput(subject, voice));
  const news =
    subject.kind === 'options'
      ? subject.isUnsaved && OPTION_WORDS[voice.language].unsaved
      : subject.swapped && describeSwap(subject.swapped, voice);
  return sentences(ENTRY_WORDS[voice.language][subject.kind], news);
}
