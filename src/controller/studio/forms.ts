import type { Text } from '../../model/content/Text';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { FieldLabel, StudioWord, StudioText } from '../../model/menu/studio';
import { spellingOf } from '../../model/pack/sections/spelling';
import type { StudioMenus } from './StudioMenus';
import { openWriting } from './writing';

export function field(word: StudioWord, choose: () => void, more: Omit<FieldLabel, 'kind'> = {}): MenuEntry {
  return { label: { kind: 'field', name: { word }, ...more }, choose };
}

/** A word of the formats, shown as an author would type it. */
export function formatWord(word: string): Text {
  return { en: word, fr: spellingOf(word, 'fr') };
}

/** Left and right change it by one. Choosing it lets a number be typed. */
export function dial(
  word: StudioWord,
  value: number,
  [least, most]: readonly [number, number],
  set: (value: number) => void,
  { menu }: Pick<StudioMenus, 'menu'>,
  shown: StudioText = String(value),
): MenuEntry {
  const setWithin = (wanted: number): void => {
    const kept = Math.max(least, Math.min(Math.round(wanted), most));
    if (Number.isFinite(wanted) && kept !== value) set(kept);
  };
  const typed = (text: string): undefined => {
    setWithin(parseFloat(text.replace(/\s/g, '').replace(',', '.')));
    menu.refresh();
  };
  return {
    label: { kind: 'field', name: { word }, value: shown, isDial: true },
    adjust: (by) => setWithin(value + by),
    choose: () => openWriting({ title: { word }, form: 'number', text: String(value) }, { menu }, typed),
  };
}

/** The next of the values, or the one before. It wraps round. */
export function turned<T>(value: T, values: readonly T[], by: number): T {
  return values.at((values.indexOf(value) + by) % values.length) ?? value;
}

/** One of a few words of the formats. Choosing it takes the next. */
export function wheel<Word extends string>(
  word: StudioWord,
  value: Word,
  words: readonly Word[],
  set: (value: Word) => void,
  { menu }: StudioMenus,
): MenuEntry {
  const adjust = (by: number): void => set(turned(value, words, by));
  return {
    label: { kind: 'field', name: { word }, value: formatWord(value), isDial: true },
    adjust,
    choose: () => (adjust(1), menu.refresh()),
  };
}

/** `fields` is asked again after each change. Every form ends with a way back. */
export function formPage(
  title: StudioText,
  fields: () => readonly MenuEntry[],
  { menu, studio }: StudioMenus,
  { detail, ...rest }: Pick<Page, 'cursor' | 'back'> & { detail?(): string } = {},
): Page {
  const { cursor, centre } = studio.scene();
  const side = cursor.x >= centre.x ? 'left' : 'right';
  return {
    ...rest,
    read: () => ({
      subject: { kind: 'form', title, detail: detail?.(), side },
      entries: [...fields(), field('back', () => menu.back())],
    }),
  };
}
