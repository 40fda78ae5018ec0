import { ALWAYS, type Condition } from './Condition';
import type { Content } from './Content';
import type { Thing } from './GameMap';
import { meaningOf, type Change } from './meaning';
import type { Script, Step } from './Script';
import type { Movement } from './staging';
import { terrainsIn } from './terrain';

export function scriptsIn(step: Step): readonly Script[] {
  return meaningOf(step).flatMap(({ inner }) => (inner ? [inner] : []));
}

export function stepsOf(script: Script): readonly Step[] {
  const steps: Step[] = [];
  const add = (step: Step): void => {
    steps.push(step);
    for (const { inner } of meaningOf(step)) inner?.forEach(add);
  };
  script.forEach(add);
  return steps;
}

/** All that these steps may do, whichever way they go. */
export function changesIn(steps: readonly Step[]): readonly Change[] {
  const all: Change[] = [];
  for (const step of steps) for (const { changes } of meaningOf(step)) all.push(...changes);
  return all;
}

export function isMovement(change: Change): change is Change & Movement {
  return change.type === 'walk' || change.type === 'face';
}

export function scriptsOf(thing: Thing): readonly Script[] {
  if (thing.kind === 'item') return thing.script ? [thing.script] : [];
  if (thing.kind === 'door') return [thing.locked];
  return thing.kind === 'person' && thing.challenge ? [thing.script, thing.challenge.script] : [thing.script];
}

export type ScriptedWorld = Pick<Content, 'maps' | 'terrains'> & {
  readonly start: { readonly script: Script };
};

export function allScripts({ maps, start, terrains }: ScriptedWorld): readonly Script[] {
  const scripts = [...maps.values()].flatMap(({ arrival, things }) => [
    arrival,
    ...things.flatMap(scriptsOf),
  ]);
  return [
    ...new Set([
      start.script,
      ...scripts,
      ...terrainsIn(terrains).flatMap(({ script }) => (script ? [script] : [])),
    ]),
  ];
}

/** Every condition that bears on play. Those of quests only show how it goes. */
export function allConditions(content: ScriptedWorld): readonly Condition[] {
  const maps = [...content.maps.values()];
  return [
    ...allScripts(content)
      .flatMap(stepsOf)
      .flatMap((step) => (step.type === 'if' ? [step.condition] : [])),
    ...maps
      .flatMap(({ things }) => things)
      .flatMap((thing) => (thing.kind === 'door' ? [thing.when, thing.needs] : [thing.when])),
    ...maps.flatMap(({ wilds }) => wilds.map(({ when }) => when)),
    ...terrainsIn(content.terrains).flatMap(({ needs = ALWAYS, unless = ALWAYS }) => [needs, unless]),
  ];
}
