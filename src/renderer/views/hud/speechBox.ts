import type { Container } from 'pixi.js';
import type { Sprites } from '../../Sprites';
import { button, panel, shorten, textWidth } from '../../widgets';
import { SPEECH } from './speech';

const LONGEST_NAME = 200;

/** The box at the foot of the screen, tall enough for so many lines, with the speaker's name on a tab. */
export function speechBox(sprites: Sprites, lines: number, speaker?: string): Container {
  const height = 15 + lines * 17;
  const box = panel(sprites, SPEECH.x, SPEECH.bottom - height, SPEECH.width, height);
  if (speaker) {
    const name = shorten(speaker, LONGEST_NAME);
    box.addChild(button(sprites, 8, -16, textWidth(name) + 16, 20, name));
  }
  return box;
}
