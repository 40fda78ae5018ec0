import type { Direction } from '../../model/geometry';
import type { MenuEntry, Page, Typing } from '../../model/menu/MenuModel';
import { LONGEST_TEXT, type StudioText, type TextForm } from '../../model/menu/studio';
import type { EditRefusal } from '../../model/studio/Edit';
import { lettersIn } from '../menus/naming';
import type { StudioMenus } from './StudioMenus';

const COLUMNS = 20;
const WORDS =
  " abcdefghijklmnopqrstuvwxyzéèêàâçîïôùûœABCDEFGHIJKLMNOPQRSTUVWXYZÉÀÇ.,!?'-:…{}0123456789()«»%&+/";
const DIGITS = '0123456789-';
/** The text, then `done` and `erase`. */
const FIRST_LETTER = 3;

/** The text is alone on its row, and the two words share the next. */
function neighbour(cursor: number, direction: Direction, last: number): number {
  if (direction === 'left') return cursor > 1 ? cursor - 1 : last;
  if (direction === 'right') return cursor < last ? cursor + 1 : 1;
  if (cursor < FIRST_LETTER)
    return direction === 'up' ? (cursor === 0 ? last : 0) : cursor === 0 ? 1 : FIRST_LETTER;
  const next = cursor + (direction === 'up' ? -COLUMNS : COLUMNS);
  return next < FIRST_LETTER ? 1 : next > last ? 0 : next;
}

/**
 * One line of text, typed or picked letter by letter. Going back leaves it as it was. A name or a number opens selected,
 * so that the first letter replaces it. If `written` gives a refusal, the page comes back with what was typed.
 */
export function openWriting(
  { title, form, text }: { readonly title: StudioText; readonly form: TextForm; readonly text: string },
  { menu }: Pick<StudioMenus, 'menu'>,
  written: (text: string) => EditRefusal | undefined,
): void {
  let isSelected = form !== 'line' && text !== '';
  let letters = lettersIn(text, Infinity, Infinity);
  let caret = letters.length;
  let draft = '';
  const type = (typing: Typing): void => {
    if (isSelected && typing.kind !== 'erasure' && typing.text !== '') [letters, caret] = [[], 0];
    isSelected = false;
    draft = typing.kind === 'draft' ? typing.text : '';
    if (typing.kind === 'erasure' && caret > 0) letters.splice(--caret, 1);
    if (typing.kind !== 'text') return;
    // `lettersIn` drops the spaces that a text starts with, which here may lie between two words.
    const added = lettersIn(
      `|${typing.text}`,
      Math.max(0, LONGEST_TEXT - letters.length) + 1,
      2 * LONGEST_TEXT,
    ).slice(1);
    letters.splice(caret, 0, ...added);
    caret += added.length;
  };
  const finish = (): void => {
    menu.close();
    if (written(letters.join('').trim())) menu.open(page);
  };
  const moveCaret = (by: number): void => {
    isSelected = false;
    caret = Math.max(0, Math.min(letters.length, caret + by));
  };
  const entries: readonly MenuEntry[] = [
    { label: { kind: 'field', name: title }, choose: finish, adjust: moveCaret },
    { label: { kind: 'field', name: { word: 'done' } }, choose: finish },
    { label: { kind: 'field', name: { word: 'erase' } }, choose: () => menu.type({ kind: 'erasure' }) },
    ...[...(form === 'number' ? DIGITS : WORDS)].map((text): MenuEntry => ({
      label: { kind: 'text', text },
      choose: () => menu.type({ kind: 'text', text }),
    })),
  ];
  const page: Page = {
    columns: COLUMNS,
    type,
    neighbour: (cursor, direction) => neighbour(cursor, direction, entries.length - 1),
    read() {
      const before = letters.slice(0, caret).join('') + draft;
      return {
        subject: {
          kind: 'writing',
          title,
          form,
          isSelected,
          length: letters.length,
          text: before + letters.slice(caret).join(''),
          caret: before.length,
        },
        entries,
      };
    },
  };
  menu.open(page);
}
