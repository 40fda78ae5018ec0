import type { Direction } from '../../model/geometry';
import type { MenuEntry, Typing } from '../../model/menu/MenuModel';
import type { StudioText } from '../../model/menu/studio';
import { lettersIn } from '../menus/naming';
import type { StudioMenus } from './StudioMenus';

const COLUMNS = 20;
const LETTERS = [
  ..." abcdefghijklmnopqrstuvwxyzéèêàâçîïôùûœABCDEFGHIJKLMNOPQRSTUVWXYZÉÀÇ.,!?'-:…{}0123456789()«»%&+/",
];
/** The text, then `done` and `erase`. */
const FIRST_LETTER = 3;
const LONGEST = 1000;

/** The text is alone on its row, and the two words share the next. */
function neighbour(cursor: number, direction: Direction): number {
  const last = FIRST_LETTER + LETTERS.length - 1;
  if (direction === 'left') return cursor > 1 ? cursor - 1 : last;
  if (direction === 'right') return cursor < last ? cursor + 1 : 1;
  if (cursor < FIRST_LETTER)
    return direction === 'up' ? (cursor === 0 ? last : 0) : cursor === 0 ? 1 : FIRST_LETTER;
  const next = cursor + (direction === 'up' ? -COLUMNS : COLUMNS);
  return next < FIRST_LETTER ? 1 : next > last ? 0 : next;
}

/**
 * One line of text, typed or picked letter by letter. Going back leaves it as it was. A `suggested` text is replaced
 * by the first letter.
 */
export function openWriting(
  title: StudioText,
  initial: string | { readonly suggested: string },
  { menu }: Pick<StudioMenus, 'menu'>,
  written: (text: string) => void,
): void {
  let isSuggested = typeof initial !== 'string';
  let letters = lettersIn(typeof initial === 'string' ? initial : initial.suggested, Infinity, Infinity);
  let caret = letters.length;
  let draft = '';
  const type = (typing: Typing): void => {
    if (isSuggested && typing.kind !== 'erasure' && typing.text !== '') [letters, caret] = [[], 0];
    isSuggested = false;
    draft = typing.kind === 'draft' ? typing.text : '';
    if (typing.kind === 'erasure' && caret > 0) letters.splice(--caret, 1);
    if (typing.kind !== 'text') return;
    // `lettersIn` drops the spaces that a text starts with, which here may lie between two words.
    const added = lettersIn(`|${typing.text}`, Math.max(0, LONGEST - letters.length) + 1, 2 * LONGEST).slice(
      1,
    );
    letters.splice(caret, 0, ...added);
    caret += added.length;
  };
  const finish = (): void => (menu.close(), written(letters.join('').trim()));
  const moveCaret = (by: number): void => {
    isSuggested = false;
    caret = Math.max(0, Math.min(letters.length, caret + by));
  };
  const entries: readonly MenuEntry[] = [
    { label: { kind: 'field', name: title }, choose: finish, adjust: moveCaret },
    { label: { kind: 'field', name: { word: 'done' } }, choose: finish },
    { label: { kind: 'field', name: { word: 'erase' } }, choose: () => menu.type({ kind: 'erasure' }) },
    ...LETTERS.map((text): MenuEntry => ({
      label: { kind: 'text', text },
      choose: () => menu.type({ kind: 'text', text }),
    })),
  ];
  menu.open({
    columns: COLUMNS,
    type,
    neighbour,
    read() {
      const before = letters.slice(0, caret).join('') + draft;
      return {
        subject: {
          kind: 'writing',
          title,
          text: before + letters.slice(caret).join(''),
          caret: before.length,
        },
        entries,
      };
    },
  });
}
