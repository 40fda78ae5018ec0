import { DIRECTIONS } from '../../../model/geometry';
import { inLanguage, LANGUAGES, toId, type Text } from '../../../model/content/Text';
import type { MakerField } from '../../../model/menu/maker';
import type { MenuEntry, MenuModel, Page, Typing } from '../../../model/menu/MenuModel';
import type { PageSubject } from '../../../model/menu/pages';
import type { Command } from '../../../model/settings/commands';

const LONGEST_SOUGHT = 20;
/** With the key that runs, up and down go by so many rows: a gamepad has no letters to search with. */
const ROWS_WHEN_RUNNING = 8;

export interface SearchedEntry extends MenuEntry {
  /** What it is found by. With none, it stays whatever is typed. */
  readonly keywords?: string;
  /** Those of its types, by which it is found too, after the entries that have the name. */
  readonly typeKeywords?: string;
}

export function entry(field: MakerField, more: Omit<SearchedEntry, 'label'>): SearchedEntry {
  return { label: { kind: 'maker', ...field }, ...more };
}

/** In both languages, since an author reads one on the screen and may write the other. */
export function keywordsOf(...texts: readonly (Text | undefined)[]): string {
  return toId(
    texts.flatMap((text = '') => LANGUAGES.map((language) => inLanguage(text, language))).join('|'),
  );
}

/** What a command does on any page, for one that takes them all in order to know whether the author runs. */
export function obey(command: Command, menu: MenuModel): void {
  const direction = DIRECTIONS.find((one) => one === command);
  if (direction) menu.move(direction);
  else if (command === 'confirm') menu.choose();
  else if (command === 'back') menu.back();
  else if (command === 'look') menu.repeat();
}

interface SearchedList {
  readonly columns: number;
  readonly cursor: number;
  subject(sought: string): PageSubject;
  entries(): readonly SearchedEntry[];
  /** Before each command. */
  onCommand?(): void;
}

/** A list that is narrowed down by typing. Going back clears what was typed, and only then leaves. */
export function searchPage(
  { columns, cursor, subject, entries, onCommand }: SearchedList,
  menu: MenuModel,
): Page {
  let sought = '';
  const found = (): readonly SearchedEntry[] => {
    const id = toId(sought);
    const isNamed = ({ keywords }: SearchedEntry): boolean => keywords?.includes(id) ?? true;
    const isOfType = (one: SearchedEntry): boolean => !isNamed(one) && !!one.typeKeywords?.includes(id);
    return [...entries().filter(isNamed), ...entries().filter(isOfType)];
  };
  const seek = (text: string): void => {
    sought = text.trimStart().slice(0, LONGEST_SOUGHT);
    menu.refresh();
    menu.point(
      sought
        ? Math.max(
            0,
            found().findIndex(({ keywords }) => keywords !== undefined),
          )
        : 0,
    );
  };
  const type = (typing: Typing): void => {
    if (typing.kind === 'text') seek(sought + typing.text);
    if (typing.kind === 'erasure') seek(sought.slice(0, -1));
  };
  const steer = (command: Command, isRunning: boolean): void => {
    if (command !== 'look') onCommand?.();
    const page = menu.pages.at(-1);
    if (!page || !isRunning || (command !== 'up' && command !== 'down')) return obey(command, menu);
    const next = page.cursor + (command === 'up' ? -1 : 1) * ROWS_WHEN_RUNNING * columns;
    menu.point(Math.max(0, Math.min(page.entries.length - 1, next)));
  };
  return {
    ...{ columns, cursor, type, steer },
    back: () => (sought ? seek('') : menu.close()),
    read: () => ({ subject: subject(sought), entries: found() }),
  };
}
