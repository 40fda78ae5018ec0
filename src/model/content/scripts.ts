import type { Content } from './Content';
import type { Thing } from './GameMap';
import type { Script, Step } from './Script';

export function branchesOf(step: Step): readonly Script[] {
  if (step.type === 'if') return [step.then, step.otherwise];
  return step.type === 'ask' ? step.choices.map(({ script }) => script) : [];
}

export function stepsOf(script: Script): readonly Step[] {
  return script.flatMap((step) => [step, ...branchesOf(step).flatMap(stepsOf)]);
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
