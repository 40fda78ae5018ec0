import type { MenuEntry, Page, Typing } from '../../model/menu/MenuModel';
import { word, type Menus } from './Menus';

const LONGEST_NAME = { hero: 12, pack: 22, author: 28, seed: 12 };
const COLUMNS = 13;
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzÉéèêëàâîïôöùûüçñÇœ-'.!? "];
const SEED_LETTERS = [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Far more than any name takes, so that a pasted book is not read to its end. */
const MOST_READ = 500;
/** Marks that show nothing, or turn the line round. The two joiners are part of some scripts. */
const UNSEEN = /(?![\u200c\u200d])\p{Cf}/gu;

/** The first letters of a text, on one line. A letter and its accents count as one. */
export function lettersIn(text: string, most: number, mostRead = MOST_READ): string[] {
  const line = text
    .slice(0, mostRead)
    .replace(UNSEEN, '')
    .replace(/[\s\p{Cc}]/gu, ' ');
  const letters = new Intl.Segmenter().segment(line.trimStart().normalize());
  return Array.from(letters, ({ segment }) => segment).slice(0, most);
}

/** Typed on a keyboard, or picked letter by letter. The first character replaces the suggested name. */
export function namingPage(
  suggested: string,
  menus: Menus,
  named: (name: string) => void,
  of: keyof typeof LONGEST_NAME = 'hero',
): Page {
  let typed: string | undefined;
  let draft = '';
  const followedBy = (text: string): string | undefined =>
    text ? lettersIn((typed ?? '') + text, LONGEST_NAME[of]).join('') : typed;
  const type = (typing: Typing): void => {
    draft = typing.kind === 'draft' ? typing.text : '';
    if (typing.kind === 'text') typed = followedBy(typing.text);
    if (typing.kind === 'erasure') typed = lettersIn(name(), Infinity).slice(0, -1).join('');
  };
  const name = (): string => followedBy(draft) ?? suggested;
  const entries: readonly MenuEntry[] = [
    word('ok', () => named(name().trim() || suggested)),
    word('erase', () => menus.menu.type({ kind: 'erasure' })),
    ...(of === 'seed' ? SEED_LETTERS : LETTERS).map((text): MenuEntry => ({
      label: { kind: 'text', text },
      choose: () => menus.menu.type({ kind: 'text', text }),
    })),
  ];
  return {
    columns: COLUMNS,
    type,
    read: () => ({ subject: { kind: 'naming', of, name: name(), longest: LONGEST_NAME[of] }, entries }),
  };
}
