import type { Content } from './Content';
import type { Thing } from './GameMap';
import { meaningOf, type Change } from './meaning';
import type { Script, Step } from './Script';

export function scriptsIn(step: Step): readonly Script[] {
  return meaningOf(step).flatMap(({ inner }) => (inner ? [inner] : []));
}

export function stepsOf(script: Script): readonly Step[] {
  return script.flatMap((step) => [step, ...scriptsIn(step).flatMap(stepsOf)]);
}

/** All that these steps may do, whichever way they go. */
export function changesIn(steps: readonly Step[]): readonly Change[] {
  return steps.flatMap(meaningOf).flatMap(({ changes }) => changes);
}

export function scriptsOf(thing: Thing): readonly Script[] {
  if (thing.kind === 'item') return [];
  if (thing.kind === 'door') return [thing.locked];
  return thing.kind === 'person' && thing.challenge ? [thing.script, thing.challenge.script] : [thing.script];
}

export function allScripts({ maps, start }: Content): readonly Script[] {
  const scripts = [...maps.values()].flatMap(({ arrival, things }) => [
    arrival,
    ...things.flatMap(scriptsOf),
  ]);
  return [...new Set([start.script, ...scripts])];
}
