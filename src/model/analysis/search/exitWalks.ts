// Someone who walks off and then vanishes changes nothing by the way that they take. To plan that walk would ask about
// everything that they pass, and split the search on each answer.
import { canBe } from '../../content/Condition';
import type { Content } from '../../content/Content';
import type { GameMap } from '../../content/GameMap';
import { meaningOf } from '../../content/meaning';
import type { Script, Step } from '../../content/Script';
import { allScripts, scriptsIn, scriptsOf, stepsOf } from '../../content/scripts';
import { HERO } from '../../content/staging';
import { DIRECTIONS } from '../../geometry';
import { Extras, flagsSetBy } from './regions/Extras';

/** Whether it does the same wherever people stand. */
function ignoresPeople(step: Step): boolean {
  if (step.type === 'face')
    return step.turns.every(({ toward }) => DIRECTIONS.some((side) => side === toward));
  return step.type === 'set' || meaningOf(step).every(({ changes, inner }) => changes.length === 0 && !inner);
}

/** The `walk` lines whose walkers are gone before anything can depend on them, and not back until the map is left. */
export function exitWalksOf(content: Content): ReadonlySet<Step> {
  const extras = new Extras(content);
  const exits = new Set<Step>();
  const warping = allScripts(content).filter((script) => stepsOf(script).some(({ type }) => type === 'warp'));
  const isExit = (step: Step, next: Script, later: readonly Script[], map: GameMap): boolean => {
    if (step.type !== 'walk' || step.map !== map.id || step.walks.some(({ who }) => who === HERO))
      return false;
    const end = next.findIndex((one) => !ignoresPeople(one));
    // A script that has warped here goes on afterwards.
    const visitors = warping.filter((script) =>
      stepsOf(script).some((one) => one.type === 'warp' && one.to.map === map.id),
    );
    const undone = [...extras.flagsSetOn(map), ...flagsSetBy([next, ...later, ...visitors])];
    const hidings = next
      .slice(0, end < 0 ? undefined : end)
      .filter((one) => one.type === 'set')
      .filter(({ flag, value }) => !undone.includes(`${!value} ${flag}`));
    return map.things
      .filter(({ id }) => step.walks.some(({ who }) => id === `${map.id}/${who}`))
      .every(({ when }) =>
        hidings.some(
          ({ flag, value }) =>
            !canBe(
              true,
              when,
              (wanted, fact) => fact.type !== 'flag' || fact.flag !== flag || wanted === value,
            ),
        ),
      );
  };
  const visit = (script: Script, later: readonly Script[], map: GameMap): void =>
    script.forEach((step, rank) => {
      const inner = scriptsIn(step);
      if (step.type !== 'walk' && inner.length === 0) return;
      const next = script.slice(rank + 1);
      if (isExit(step, next, later, map)) exits.add(step);
      for (const branch of inner) visit(branch, [next, ...later], map);
    });
  for (const map of content.maps.values())
    for (const script of new Set([map.arrival, ...map.things.flatMap(scriptsOf)])) visit(script, [], map);
  return exits;
}
