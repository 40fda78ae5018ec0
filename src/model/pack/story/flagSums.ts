// A flag may have any name, so `set = shells + 1` is a flag. Its author most likely wanted a counter.
import type { Translated } from '../../content/Text';
import type { Complaint } from '../Problem';
import { DASH, plainNumeral } from '../reading/numerals';
import type { Phrase } from '../sections/Phrase';
import { recognise } from '../sections/vocabulary';
import { storyComplaints } from './complaints';

const STEP = /^(.{1,60}?) ?(\+\+|--|[–—])$/;
/** `room-2` is an ordinary name, so a minus counts only after a space or before an `=`. */
const CHANGE = new RegExp(
  `^([^=]{1,60}?) ?(?:= ?\\1 ?(?=\\W))?(\\+|(?<= |=.{0,62})${DASH}|${DASH}(?==))=? ?(\\d+)$`,
);
const SETTING = /^([^=<>!]{1,60}?) ?:?= ?([^=<>]+)$/;
const OTHER_SUM = /^(.{1,60}?) ?([<>=≤≥≠]|!=|[*×] ?\d| \/ ?\d| \+ )/;

export interface Sum {
  /** What it seems to count. */
  readonly name: string;
  /** For a counter of that name, and for none. */
  readonly refusal: Complaint;
  readonly doubt: Complaint;
}

function changing(text: string, name: string, by: string): Sum {
  const line = { en: `add = ${name} ${by}`, fr: `ajouter = ${name} ${by}` };
  return {
    name,
    refusal: storyComplaints.counterAsFlag(name, line),
    doubt: storyComplaints.sumAsFlag(text, line),
  };
}

export function settingLine(name: string, value: string): Translated {
  return { en: `counter = ${name} ${value}`, fr: `compteur = ${name} ${value}` };
}

/** The arithmetic that a flag's name looks like, if any. */
export function sumIn({ text }: Phrase): Sum | undefined {
  const [, stepped, step] = STEP.exec(text) ?? [];
  if (stepped) return changing(text, stepped, step === '++' ? '1' : '-1');
  const [, changed, sign = '', size] = CHANGE.exec(text) ?? [];
  if (changed) return changing(text, changed, `${plainNumeral(sign).replace('+', '')}${size}`);
  const [, name, value = '1'] = SETTING.exec(text) ?? OTHER_SUM.exec(text)?.slice(0, 2) ?? [];
  if (!name) return undefined;
  const line = settingLine(name, /^\d+$/.test(value) ? value : '1');
  const isSwitch = recognise(value, ['yes', 'no']) !== undefined;
  return {
    name,
    refusal: storyComplaints.counterAsFlag(name, line),
    doubt: isSwitch ? storyComplaints.valueInFlag(text, name) : storyComplaints.sumAsFlag(text, line),
  };
}
