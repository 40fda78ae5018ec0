// A save that travels is the same JSON as one in a slot, with one more field, which says what game it is of.
import * as v from 'valibot';
import { inLanguage, toId, type Language } from '../content/Text';
import { gameMarksSchema, type GameMarks } from './GameMarks';
import { readSave, type SaveReading } from './readSave';
import type { Save } from './schema';

export const SAVE_EXTENSION = '.json';
const LONGEST_NAME = 60;

const stampSchema = v.pipe(v.string(), v.trim(), v.parseJson(), v.object({ game: gameMarksSchema }));

export function writeSaveFile(save: Save, game: GameMarks): string {
  return `${JSON.stringify({ ...save, game })}\n`;
}

/** A file taken straight from the per-user folder names no game. */
export function readSaveFile(text: string): SaveReading & { readonly game?: GameMarks } {
  const stamp = v.safeParse(stampSchema, text);
  return { ...readSave(text), game: stamp.success ? stamp.output.game : undefined };
}

/** Letters, digits and dashes, which every system takes. */
export function nameSaveFile({ heroName }: Save, { name }: GameMarks, language: Language): string {
  const words =
    toId(`${inLanguage(name, language)} ${heroName}`)
      .normalize()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return (
    [[...words.join('-')].slice(0, LONGEST_NAME).join(''), 'save'].filter(Boolean).join('-') + SAVE_EXTENSION
  );
}
