import type { Language } from '../../model/content/Text';

const en = { Enter: 'Enter', Escape: 'Esc', Space: 'Space', ShiftLeft: 'Shift' };
const fr: typeof en = { Enter: 'Entrée', Escape: 'Échap', Space: 'Espace', ShiftLeft: 'Maj' };
const ARROWS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

export function nameKey(code: string, language: Language): string {
  return (
    new Map(Object.entries({ ...ARROWS, ...{ en, fr }[language] })).get(code) ?? code.replace(/^Key/, '')
  );
}
