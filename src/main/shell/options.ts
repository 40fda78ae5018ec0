import * as v from 'valibot';
import { LANGUAGES } from '../../model/content/Text';
import type { HostOptions } from '../host/DiskHost';

/** The launcher speaks to the shell through this, since Chromium would read arguments as its own. */
export const OPTIONS_VARIABLE = 'HAUTES_HERBES_OPTIONS';

const OPTIONS = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    launch: v.optional(
      v.object({
        pack: v.optional(v.string()),
        seed: v.optional(v.number()),
        language: v.optional(v.picklist(LANGUAGES)),
      }),
    ),
    given: v.optional(v.object({ folder: v.string(), only: v.optional(v.string()) })),
  }),
);

export function readOptions(environment: NodeJS.ProcessEnv): HostOptions {
  return v.parse(OPTIONS, environment[OPTIONS_VARIABLE] || '{}');
}
