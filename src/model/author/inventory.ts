import type { Content } from '../content/Content';
import type { GameMap, Wild } from '../content/GameMap';
import type { Script, Step } from '../content/Script';
import { allScripts, scriptsIn, stepsOf } from '../content/scripts';
import { ahead, DIRECTIONS, distance, type Cell, type Spot } from '../geometry';
import { mentionsIn } from '../save/outline/mentions';

export type DuelStep = Extract<Step, { type: 'duel' | 'wildDuel' }>;

/** Every flag that the pack sets or tests, in alphabetical order. */
export function flagsOf(content: Content): readonly string[] {
  return [...mentionsIn(content).flags.keys()].sort();
}

/** Every trainer once, then the creatures of scripts and of the tall grass. */
export function duelsOf(content: Content): readonly DuelStep[] {
  const steps = allScripts(content).flatMap(stepsOf);
  const trainers = new Map(
    steps.flatMap((step) => (step.type === 'duel' ? [[step.trainer.id, step] as const] : [])),
  );
  const inList = ({ entries, place }: Wild): readonly DuelStep[] =>
    entries.map(({ creature }) => ({ type: 'wildDuel', creature, place }));
  return [
    ...trainers.values(),
    ...steps.filter((step) => step.type === 'wildDuel'),
    ...[...content.maps.values()].flatMap(({ wilds }) => wilds.flatMap(inList)),
  ];
}

/** The script in which a trainer is fought, their own if they have one, with each branch to the duel taken. */
export function scriptAround(trainer: string, content: Content): Script {
  const fights = (script: Script): boolean =>
    stepsOf(script).some((step) => step.type === 'duel' && step.trainer.id === trainer);
  const straighten = (script: Script): Script => {
    const rank = script.findIndex((step) => fights([step]));
    return script.flatMap((step, other) => {
      const branch = other === rank ? scriptsIn(step).find(fights) : undefined;
      return branch ? straighten(branch) : [step];
    });
  };
  const own = [...content.maps.values()]
    .flatMap((map) => map.things)
    .flatMap((thing) =>
      thing.kind === 'person' && thing.challenge?.trainer.id === trainer ? [thing.challenge.script] : [],
    );
  return straighten([...own, ...allScripts(content)].find(fights) ?? []);
}

/** A map's marks with their cells. A classic map has none, so its trainers and doors stand in, unnamed. */
export function marksOf(
  map: GameMap,
): readonly (readonly [mark: string | undefined, cells: readonly Cell[]])[] {
  if (map.marks) return [...map.marks].sort(([one], [other]) => (one < other ? -1 : 1));
  const landmarks = map.things.filter(({ kind }) => kind === 'person' || kind === 'door');
  return landmarks.map(({ x, y }) => [undefined, [{ x, y }]]);
}

/** The free cell nearest to these, which may be one of them, facing them. */
export function landingBy(
  map: GameMap,
  cells: readonly Cell[],
  isFree: (cell: Cell) => boolean,
): Spot | undefined {
  const own = cells.find(isFree);
  if (own) return { map: map.id, x: own.x, y: own.y };
  // Two cells away is across a counter.
  for (const steps of [1, 2]) {
    for (const facing of DIRECTIONS) {
      const beside = cells.map((cell) => ahead(cell, facing, -steps)).find(isFree);
      if (beside) return { map: map.id, x: beside.x, y: beside.y, facing };
    }
  }
  return undefined;
}

/** The free cell nearest to the middle of a map. */
export function middleOf(map: GameMap, isFree: (cell: Cell) => boolean): Spot | undefined {
  const middle = { x: Math.floor(map.width / 2), y: Math.floor(map.height / 2) };
  for (let reach = 0; reach <= distance(middle, { x: 0, y: 0 }); reach++) {
    for (let across = -reach; across <= reach; across++) {
      const along = reach - Math.abs(across);
      const found = [along, -along]
        .map((down) => ({ x: middle.x + across, y: middle.y + down }))
        .find(isFree);
      if (found) return { map: map.id, ...found };
    }
  }
  return undefined;
}
