import type { Language } from '../../model/content/Text';
import type { Brand, Input, Key } from '../../model/settings/bindings';
import { TOUCH_SIGNS } from './touchWords';

const en = {
  keys: {
    Enter: 'Enter',
    Escape: 'Esc',
    Space: 'Space',
    ShiftLeft: 'Shift',
    ShiftRight: 'R Shift',
    Backspace: 'Backspace',
    Delete: 'Del',
    Home: 'Home',
    End: 'End',
    PageUp: 'Pg Up',
    PageDown: 'Pg Dn',
  },
  numpad: (key: string) => `Num ${key}`,
  shapes: ['Cross', 'Circle', 'Square', 'Triangle'],
};

const fr: typeof en = {
  keys: {
    Enter: 'Entrée',
    Escape: 'Échap',
    Space: 'Espace',
    ShiftLeft: 'Maj',
    ShiftRight: 'Maj dr.',
    Backspace: 'Ret. arr.',
    Delete: 'Suppr',
    Home: 'Début',
    End: 'Fin',
    PageUp: 'Pg préc.',
    PageDown: 'Pg suiv.',
  },
  numpad: (key) => `Num ${key}`,
  shapes: ['Croix', 'Rond', 'Carré', 'Triangle'],
};

const KEY_WORDS = { en, fr };
/** In the order of a pad's standard layout. */
const ARROWS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };
const OPERATIONS = { Add: '+', Subtract: '-', Multiply: '*', Divide: '/', Decimal: '.' };
const BUTTONS: Readonly<Record<Brand, string>> = {
  letters: 'A B X Y LB RB LT RT View Menu LS RS',
  mirrored: 'B A Y X L R ZL ZR - + LS RS',
  shapes: 'L1 R1 L2 R2 Share Options L3 R3',
};

function nameKey({ code, letter }: Key, language: Language): string {
  const words = KEY_WORDS[language];
  const names = new Map(Object.entries({ ...ARROWS, ...OPERATIONS, ...words.keys }));
  const onNumpad = /^Numpad(.+)/.exec(code)?.[1];
  if (onNumpad) return words.numpad(names.get(onNumpad) ?? onNumpad);
  // In capitals, ß would become SS and µ a Greek M.
  const printed = letter && /[ßµ]/.test(letter) ? letter : letter?.toUpperCase();
  return names.get(code) ?? printed ?? code.replace(/^(Key|Digit|Intl)/, '');
}

/** What is printed on a key or a button. */
export function nameInput(input: Input, language: Language): string {
  if ('code' in input) return nameKey(input, language);
  if ('touch' in input) return TOUCH_SIGNS[input.touch];
  const shapes = input.brand === 'shapes' ? KEY_WORDS[language].shapes : [];
  return [...shapes, ...BUTTONS[input.brand].split(' '), ...Object.values(ARROWS)][input.button] ?? '?';
}
