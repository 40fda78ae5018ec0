import { describe, expect, it } from 'vitest';
import { excerpt } from '../../../../src/renderer/views/menu/excerpt';
import { textWidth } from '../../../../src/renderer/widgets/measure';

const middleOf = (text: string, letter: string) =>
  textWidth(text.slice(0, text.indexOf(letter))) + Math.floor(textWidth(letter) / 2);

describe('the line shown with a problem', () => {
  it('is whole when it fits, with the caret under its column', () => {
    expect(excerpt('a =\tX b', 5, 400)).toEqual({ text: 'a = X b', caret: middleOf('a = X b', 'X') });
  });

  it.each([0, 50, 1000, 2000])('keeps column %i of a very long line in view', (at) => {
    const { text, caret } = excerpt(`${'a'.repeat(at)}X${'a'.repeat(2000 - at)}`, at + 1, 400);
    expect(text).toContain('X');
    expect(caret).toBe(middleOf(text, 'X'));
    expect(textWidth(text)).toBeLessThanOrEqual(400);
  });

  it('points just past the end for something missing', () => {
    expect(excerpt('name =', 99, 400)).toEqual({ text: 'name =', caret: textWidth('name =') + 2 });
  });
});
