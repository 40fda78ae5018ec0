import type { Container } from 'pixi.js';
import type { Sprites } from '../../Sprites';
import { Label, textWidth, wrap, wrapWithin, type LabelStyle } from '../../widgets';

const SMALL_LINES = 2;

/** One line of large letters, or up to two of small ones in the same room if it is too long. */
export function fitLabel(
  sprites: Sprites,
  text: string,
  x: number,
  y: number,
  maxWidth: number,
  style: LabelStyle = {},
): Label {
  if (textWidth(text) <= maxWidth) return new Label(sprites, text, style).at(x, y);
  return smallLines(sprites, text, x, y, maxWidth, style);
}

export function fitsSmall(text: string, maxWidth: number): boolean {
  return wrap(text, maxWidth, 'small').length <= SMALL_LINES;
}

/** Small letters, in the room of one line of large ones. */
export function smallLines(
  sprites: Sprites,
  text: string,
  x: number,
  y: number,
  maxWidth: number,
  style: LabelStyle = {},
): Label {
  const lines = wrapWithin(text, maxWidth, SMALL_LINES, 'small');
  const label = new Label(sprites, lines.join('\n'), { ...style, font: 'small', lineHeight: 8 });
  return label.at(x, lines.length > 1 ? y - 1 : y + 3);
}

export function smallLabel(
  sprites: Sprites,
  text: string,
  x: number,
  y: number,
  style: LabelStyle = {},
): Label {
  return new Label(sprites, text, { ...style, font: 'small' }).at(x, y);
}

export function empty(container: Container): void {
  for (const child of container.removeChildren()) child.destroy({ children: true });
}
