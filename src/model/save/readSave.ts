import * as v from 'valibot';
import { envelopeSchema, SAVE_VERSION, saveSchema, type Save } from './schema';

export type SaveReading =
  { readonly state: 'saved'; readonly save: Save } | { readonly state: 'damaged' | 'newer' };

export function readSave(text: string): SaveReading {
  // An editor may have added a byte order mark.
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success || !v.is(envelopeSchema, json.output)) return { state: 'damaged' };
  if (json.output.version > SAVE_VERSION) return { state: 'newer' };
  const save = v.safeParse(saveSchema, json.output);
  return save.success ? { state: 'saved', save: save.output } : { state: 'damaged' };
}
