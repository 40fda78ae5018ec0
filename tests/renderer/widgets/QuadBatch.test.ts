import { expect, it } from 'vitest';
import { onScreen } from '../../support/onScreen';
import { Container } from 'pixi.js';
import { Label, Shapes, textWidth } from '../../../src/renderer/widgets';
import { classicPack } from '../../support/packs';

const sprites = onScreen(classicPack('@.')).labels()[0]['sprites'];

it('covers each pixel of a rounded box and of a rim once, so that a see-through one is even', () => {
  const areaOf = ({ pieces }: Shapes) =>
    pieces.reduce((area, { bounds }) => area + (bounds.maxX - bounds.minX) * (bounds.maxY - bounds.minY), 0);
  expect(areaOf(new Shapes().box(0, 0, 10, 8, 0, 2))).toBe(10 * 8 - 4 * 3);
  expect(areaOf(new Shapes().rim(0, 0, 10, 8, 0))).toBe(10 * 8 - 8 * 6);
});

it('measures what is laid now', () => {
  const shapes = new Shapes().box(2, 3, 10, 8, 0);
  const root = new Container({ children: [shapes] });
  expect([root.width, root.height]).toEqual([10, 8]);
  shapes.clear().box(0, 0, 4, 1, 0);
  expect([root.width, root.height]).toEqual([4, 1]);
  expect(new Label(sprites, 'Wide').width).toBe(textWidth('Wide'));
});

it('types a label letter by letter, with every shadow under every face', () => {
  const label = new Label(sprites, 'a bc', { colour: 1, shadow: 2 });
  const tintsAfter = (letters: number) => {
    label.reveal(letters);
    return label.pieces.map(({ tint }) => tint);
  };
  expect([-1, 0.5, 2, 3, 9].map(tintsAfter)).toEqual([[], [2, 1], [2, 1], [2, 2, 1, 1], [2, 2, 2, 1, 1, 1]]);
});

it('gives the batcher its colour under those of its parents', () => {
  const shapes = new Shapes().box(0, 0, 1, 1, 0x102030, 0, 0.5);
  Object.assign(shapes, { groupAlpha: 0.8, groupColor: 0xffff00 });
  expect(shapes.pieces[0].color).toBe(0x66302000);
});
