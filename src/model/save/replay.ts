import * as v from 'valibot';
import type { IAction } from '../actions';
import type { Content } from '../content/Content';
import type { PackFolder } from '../content/PackFolder';
import { decodeBytes } from '../content/reading/decodeBytes';
import { NIM_LEVELS } from '../content/tables';
import { DIRECTIONS } from '../map/geometry';
import { ModelState } from '../ModelState';
import { MOST_STICKS } from '../nim/Nim';
import { newProgress } from '../Progress';
import { hashText } from '../Random';
import { restoreSave } from './restoreSave';
import { count, saveSchema, whole } from './schema';
import { takeSave } from './takeSave';

const FORMAT = 'hautes-herbes-replay';
const VERSION = 1;

const shortcut = v.variant('type', [
  v.object({
    type: v.literal('teleport'),
    to: v.object({ map: v.string(), x: whole, y: whole, facing: v.optional(v.picklist(DIRECTIONS)) }),
  }),
  v.object({ type: v.literal('heal') }),
  v.object({ type: v.literal('setFlag'), flag: v.string(), value: v.boolean() }),
  v.object({ type: v.literal('duel'), duel: count }),
]);

const action: v.GenericSchema<unknown, IAction> = v.variant('type', [
  v.object({ type: v.literal('walk'), direction: v.picklist(DIRECTIONS) }),
  v.object({ type: v.picklist(['interact', 'wait', 'lastResort', 'flee', 'takeSticks', 'leave']) }),
  v.object({ type: v.picklist(['store', 'switch', 'pick']), creature: count }),
  v.object({ type: v.picklist(['attack', 'forget']), move: count }),
  v.object({ type: v.picklist(['buy', 'sell']), item: count, count }),
  v.object({ type: v.literal('reorder'), creature: count, to: count }),
  v.object({ type: v.literal('withdraw'), stored: count }),
  v.object({ type: v.literal('swap'), stored: count, creature: count }),
  v.object({ type: v.literal('useItem'), item: count, creature: count }),
  v.object({ type: v.literal('throwBall'), item: count }),
  v.object({ type: v.literal('answer'), choice: count }),
  v.object({ type: v.literal('toggleStick'), stick: count }),
  v.object({ type: v.literal('shortcut'), shortcut }),
  v.object({ type: v.literal('setEasy'), easy: v.boolean() }),
]);

const mode = v.variant('type', [
  v.object({ type: v.literal('adventure') }),
  v.object({ type: v.literal('arena') }),
  v.object({
    type: v.literal('nim'),
    level: v.picklist(NIM_LEVELS),
    sticks: v.pipe(count, v.maxValue(MOST_STICKS)),
  }),
]);

const origin = v.union([
  v.object({ save: saveSchema }),
  v.object({ seed: whole, heroName: v.optional(v.string()), mode: v.optional(mode) }),
]);

const replaySchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  pack: v.string(),
  /** For a pack given as a folder: where it is, from the replay's own folder. */
  folder: v.optional(v.string()),
  fingerprint: v.string(),
  origin,
  actions: v.array(action),
  ending: v.string(),
});

/** A new game, or a save. */
export type Origin = v.InferOutput<typeof origin>;
export type Replay = v.InferOutput<typeof replaySchema>;

function digest(text: string): string {
  return [hashText(text), hashText(`salt${text}`)].map((word) => word.toString(16).padStart(8, '0')).join('');
}

/** It follows the words of the text files, not their encoding or line ends. */
export function fingerprintOf(folders: readonly PackFolder[]): string {
  const files = folders.map(({ files }) =>
    [...files]
      .map(([path, bytes]) => `${path} ${digest(decodeBytes(bytes).replace(/\r\n?/g, '\n'))}`.normalize())
      .sort(),
  );
  return digest(JSON.stringify(files));
}

function endingOf(model: ModelState): string {
  const save = takeSave(model.progress, model.content, { savedAt: 0, secondsPlayed: 0 });
  return digest(JSON.stringify([save, model.scene()]));
}

export function record(
  folders: readonly PackFolder[],
  from: Origin,
  actions: readonly IAction[],
  model: ModelState,
): Replay {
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

export function endsTheSame({ origin: from, actions, ending }: Replay, content: Content): boolean {
  const model =
    'save' in from
      ? new ModelState(content, restoreSave(from.save, content).progress)
      : new ModelState(content, newProgress(content, from.seed, from.heroName), from.mode);
  model.start();
  for (const next of actions) model.nextState(next);
  return endingOf(model) === ending;
}
