import { expect, it } from 'vitest';
import { pathLines } from '../../../../src/renderer/views/workshop/pathLines';
import { textWidth } from '../../../../src/renderer/widgets/measure';

const PATH = 'C:\\Users\\Zoé\\AppData\\Local\\hautes-herbes\\Data\\packs\\Mon jeu';

it('breaks a path after its slashes, and loses none of it', () => {
  const lines = pathLines(PATH, 150, 9, 'big');
  expect(lines.join('')).toBe(PATH);
  expect(lines.slice(0, -1).every((line) => line.endsWith('\\'))).toBe(true);
  expect(Math.max(...lines.map((line) => textWidth(line)))).toBeLessThanOrEqual(150);
});

it('keeps the end of a path that is too long', () => {
  expect(pathLines(PATH, 150, 2, 'big')).toEqual(['…', expect.stringMatching(/Mon jeu$/)]);
});
