import * as v from 'valibot';
import { actionSchema } from '../actions';
import type { Content } from '../content/Content';
import { modeSchema } from '../Mode';
import { whole } from '../numbers';
import type { PackFolder } from '../pack/PackFolder';
import { decodeBytes } from '../pack/reading/decodeFile';
import { twistsSchema } from '../twists/Twists';
import { matchSchema } from '../versus/matchSchema';
import { endingOf, longDigest, version1EndingOf } from './endings';
import { anySaveSchema } from './readSave';
import { resume } from './resume';
import type { Sitting } from './Sitting';

const FORMAT = 'hautes-herbes-replay';
const VERSION = 2;

const origin = v.union([
  v.object({ save: anySaveSchema }),
  v.object({
    seed: whole,
    heroName: v.optional(v.string()),
    mode: v.optional(v.union([modeSchema, matchSchema])),
    twists: v.optional(twistsSchema),
  }),
]);

const replaySchema = v.object({
  format: v.literal(FORMAT),
  version: v.picklist([1, VERSION]),
  pack: v.string(),
  /** For a pack given as a folder: where it is, from the replay's own folder. */
  folder: v.optional(v.string()),
  fingerprint: v.string(),
  origin,
  actions: v.array(actionSchema),
  ending: v.string(),
});

export type Replay = v.InferOutput<typeof replaySchema>;

/** It follows the words of the text files, not their encoding or line ends. */
export function fingerprintOf(folders: readonly PackFolder[]): string {
  const files = folders.map(({ files }) =>
    [...files]
      .map(([path, bytes]) => `${path} ${longDigest(decodeBytes(bytes).replace(/\r\n?/g, '\n'))}`.normalize())
      .sort(),
  );
  return longDigest(JSON.stringify(files));
}

type Recorded = Pick<Sitting, 'origin' | 'model'> & { readonly actions: Readonly<Replay['actions']> };

export function record(folders: readonly PackFolder[], { origin: from, actions, model }: Recorded): Replay {
  return {
    format: FORMAT,
    version: VERSION,
    pack: model.content.id,
    fingerprint: fingerprintOf(folders),
    origin: from,
    actions: [...actions],
    ending: endingOf(model),
  };
}

export type ReplayReading =
  | { readonly state: 'read'; readonly replay: Replay }
  | { readonly state: 'newer' }
  /** `field` is the first one at fault, when the file is JSON at all. */
  | { readonly state: 'damaged'; readonly field?: string };

export function readReplay(text: string): ReplayReading {
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success) return { state: 'damaged' };
  const newer = v.object({ format: v.literal(FORMAT), version: v.pipe(whole, v.gtValue(VERSION)) });
  if (v.is(newer, json.output)) return { state: 'newer' };
  const replay = v.safeParse(replaySchema, json.output, { abortEarly: true });
  if (replay.success) return { state: 'read', replay: replay.output };
  return { state: 'damaged', field: v.getDotPath(replay.issues[0]) ?? undefined };
}

export function endsTheSame({ version, origin: from, actions, ending }: Replay, content: Content): boolean {
  const { model } = resume(from, content);
  for (const next of actions) model.nextState(next);
  return (version === 1 ? version1EndingOf : endingOf)(model) === ending;
}
