import type { Entry, Page } from '../../model/menu/MenuModel';
import { word, type Menus } from './Menus';

const LONGEST_NAME = { hero: 12, pack: 22 };
const COLUMNS = 13;
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzÉéèêëàâîïôöùûüçñÇœ-'.!? "];

/** Typed on a keyboard, or picked letter by letter. The first character replaces the suggested name. */
export function namingPage(
  suggested: string,
  menus: Menus,
  named: (name: string) => void,
  of: 'hero' | 'pack' = 'hero',
): Page {
  let typed: string[] | undefined;
  const type = (character: string | undefined): void => {
    if (character === undefined) typed = (typed ?? [...suggested]).slice(0, -1);
    else typed = [...(typed ?? []), character].slice(0, LONGEST_NAME[of]);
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
    read: () => ({ topic: { kind: 'naming', of, name: name(), longest: LONGEST_NAME[of] }, entries }),
  };
}
