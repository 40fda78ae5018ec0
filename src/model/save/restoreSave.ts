import type { Content } from '../content/Content';
import { isStanding, restore } from '../creature/Creature';
import type { Adjustment } from '../menu/notices';
import type { Progress } from '../Progress';
import { seededRandom } from '../Random';
import { carryOver, findLosses, type PackEdit } from './carryOver';
import { findFooting } from './footing';
import { guessPortraits } from './outline/guessPortraits';
import { byKind } from './outline/kinds';
import { recognise } from './outline/recognise';
import type { Leftovers, PackOutline, Save, Standing } from './schema';

export interface Restored {
  readonly progress: Progress;
  readonly adjustments: readonly Adjustment[];
  readonly leftovers?: Leftovers;
  /** What a new game started with in the save's version of the pack, under today's names. */
  readonly formerStart?: PackOutline['start'];
}

/**
 * Gives a save's progress in a pack that may have changed since. Nothing is ever dropped: what has no place
 * in the pack stays in the progress or among the leftovers, and is named once.
 */
export function restoreSave(save: Save, content: Content): Restored {
  const known = save.outline?.portraits ?? guessPortraits(save, content);
  const before = byKind((kind) => [...known[kind], ...(save.leftovers?.portraits?.[kind] ?? [])]);
  const change: PackEdit = { before, successors: recognise(before, content), content };
  const progress = progressFrom(carryOver(save, change));
  if (!progress.team.some(isStanding)) progress.team.forEach(restore);
  const footing = findFooting(progress, save, change);
  const { portraits, adjustments } = findLosses(save, change);
  const leftovers: Leftovers = { ...footing.strayed, ...(portraits && { portraits }) };
  const start = save.outline?.start;
  return {
    progress,
    formerStart: start && {
      ...start,
      uses: start.uses.map(([kind, id]) => [kind, change.successors[kind].get(id) ?? id]),
    },
    adjustments: [...footing.adjustments, ...adjustments],
    leftovers: Object.keys(leftovers).length > 0 ? leftovers : undefined,
  };
}

/** People are placed with the hero. */
export function progressFrom(standing: Standing): Progress {
  const { heroName, hero, refuge, money, journal, steps, moments, stage } = standing;
  return {
    heroName,
    hero,
    refuge,
    team: [...standing.team],
    storage: [...standing.storage],
    bag: [...standing.bag],
    money,
    flags: new Set(standing.flags),
    counters: new Map(standing.counters),
    beaten: new Set(standing.beaten),
    lostTo: new Set(standing.lostTo),
    wildGone: new Set(standing.wildGone),
    itemsTaken: new Set(standing.itemsTaken),
    seen: new Map(standing.seen.map((look) => [look.species, look])),
    caught: new Set(standing.caught),
    people: new Map(),
    cleared: standing.cleared ?? [],
    mood: standing.mood ?? {},
    journal,
    steps,
    stepsSkipped: standing.stepsSkipped ?? 0,
    moments,
    stage,
    repelSteps: standing.repelSteps ?? 0,
    easy: standing.easy ?? false,
    twists: standing.twists ?? {},
    random: seededRandom(standing.random),
  };
}
