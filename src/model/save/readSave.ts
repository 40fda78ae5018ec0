import * as v from 'valibot';
import { digestOf } from './digest';
import { envelopeSchema, SAVE_VERSION, saveSchema, version1Schema, type Save } from './schema';

export type SaveReading =
  { readonly state: 'saved'; readonly save: Save } | { readonly state: 'damaged' | 'newer' };

/** Nothing tells which game a file of version 1 came from, so each is a playthrough of its own. */
function fromVersion1(save: v.InferOutput<typeof version1Schema>): Save {
  return { ...save, version: SAVE_VERSION, lineage: [{ id: `v1-${digestOf(save)}`, actions: 1 }] };
}

/** A save of any released version, brought up to this one. */
export const anySaveSchema: v.GenericSchema<unknown, Save> = v.lazy((json) =>
  v.is(v.object({ version: v.literal(1) }), json)
    ? v.pipe(version1Schema, v.transform(fromVersion1))
    : saveSchema,
);

export function readSave(text: string): SaveReading {
  // An editor may have added a byte order mark.
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success || !v.is(envelopeSchema, json.output)) return { state: 'damaged' };
  if (json.output.version > SAVE_VERSION) return { state: 'newer' };
  const save = v.safeParse(anySaveSchema, json.output);
  return save.success ? { state: 'saved', save: save.output } : { state: 'damaged' };
}
