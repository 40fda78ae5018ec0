import type { Direction } from '../../model/map/geometry';
import type { Entry, Page } from '../../model/menu/MenuModel';
import { word, type Menus } from './Menus';

const LONGEST_NAME = 12;
const COLUMNS = 13;
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzéèêëàâîïôùç-'"];
/** `ok` and `erase` come before the letters. */
const BUTTONS = 2;

/** Typed on a keyboard, or picked letter by letter. The first character replaces the suggested name. */
export function namingPage(suggested: string, menus: Menus, named: (name: string) => void): Page {
  let typed: string[] | undefined;
  const type = (character: string | undefined): void => {
    if (character === undefined) typed = (typed ?? [...suggested]).slice(0, -1);
    else typed = [...(typed ?? []), character].slice(0, LONGEST_NAME);
  };
  const name = (): string => typed?.join('') ?? suggested;
  const entries: readonly Entry[] = [
    word('ok', () => named(name().trim().normalize('NFC') || suggested)),
    word('erase', () => menus.menu.type(undefined)),
    ...LETTERS.map((text): Entry => ({ label: { kind: 'text', text }, choose: () => menus.menu.type(text) })),
  ];
  return {
    columns: COLUMNS,
    type,
    neighbour,
    read: () => ({ topic: { kind: 'naming', name: name(), longest: LONGEST_NAME }, entries }),
  };
}

function neighbour(cursor: number, direction: Direction): number {
  const isSideways = direction === 'left' || direction === 'right';
  if (cursor < BUTTONS) {
    if (isSideways) return 1 - cursor;
    return direction === 'down' ? BUTTONS : BUTTONS + LETTERS.length - COLUMNS;
  }
  const letter = cursor - BUTTONS;
  const by = direction === 'left' || direction === 'up' ? -1 : 1;
  if (isSideways) return cursor - (letter % COLUMNS) + ((letter + by + COLUMNS) % COLUMNS);
  return letter + by * COLUMNS in LETTERS ? cursor + by * COLUMNS : 0;
}
