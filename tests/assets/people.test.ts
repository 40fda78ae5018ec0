import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { LOOKS } from '../../assets/art/people/colouring';

const read = (name: string) =>
  PNG.sync.read(readFileSync(new URL(`../../assets/sprites/${name}.png`, import.meta.url)));

function cut(picture: PNG, width: number, height: number): string[] {
  const frames = [];
  for (let y = 0; y < picture.height; y += height) {
    for (let x = 0; x < picture.width; x += width) {
      const frame = new PNG({ width, height });
      PNG.bitblt(picture, frame, x, y, width, height, 0, 0);
      frames.push(frame.data.toString('base64'));
    }
  }
  return frames;
}

describe.each(LOOKS)('the look %s', (look) => {
  it('walks in twelve different frames', () => {
    const sheet = read(`people/${look}`);
    expect([sheet.width, sheet.height]).toEqual([48, 96]);
    expect(new Set(cut(sheet, 16, 24)).size).toBe(12);
  });

  it('has a portrait', () => {
    const portrait = read(`portraits/${look}`);
    expect([portrait.width, portrait.height]).toEqual([64, 96]);
  });

  it('has five different faces for Nim', () => {
    expect(new Set(cut(read(`nim/faces/${look}`), 56, 48)).size).toBe(5);
  });
});
