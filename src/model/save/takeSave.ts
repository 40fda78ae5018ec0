import type { Content } from '../content/Content';
import { copyOf } from '../creature/Creature';
import type { Progress } from '../Progress';
import { twistsOn } from '../twists/Twists';
import { outlineFor } from './outline/outlineFor';
import { SAVE_FORMAT, SAVE_VERSION, type Save, type Standing } from './schema';

/** The model has no clock, so it is told the times. */
export type SaveTimes = Pick<Save, 'savedAt' | 'secondsPlayed'>;

/** What a save holds beside the progress. */
export type Backstory = Pick<Save, 'lineage' | 'scene' | 'leftovers'>;

/** A copy that later play leaves untouched. */
export function standingOf(progress: Readonly<Progress>): Standing {
  const { heroName, hero, refuge, money, journal, steps, moments, stage } = progress;
  const { music, tint } = progress.mood;
  return {
    heroName,
    hero,
    refuge,
    team: progress.team.map(copyOf),
    storage: progress.storage.map(copyOf),
    bag: [...progress.bag],
    money,
    flags: [...progress.flags],
    beaten: [...progress.beaten],
    wildGone: [...progress.wildGone],
    itemsTaken: [...progress.itemsTaken],
    seen: [...progress.seen.values()],
    caught: [...progress.caught],
    people: [...progress.people].map(([id, pose]) => ({ id, ...pose })),
    journal,
    steps,
    moments,
    stage,
    ...(progress.easy && { easy: true }),
    ...(twistsOn(progress.twists).length > 0 && { twists: progress.twists }),
    ...(progress.repelSteps > 0 && { repelSteps: progress.repelSteps }),
    ...(progress.counters.size > 0 && { counters: [...progress.counters] }),
    ...(progress.lostTo.size > 0 && { lostTo: [...progress.lostTo] }),
    ...(progress.stepsSkipped > 0 && { stepsSkipped: progress.stepsSkipped }),
    ...(progress.cleared.length > 0 && { cleared: progress.cleared }),
    ...((music !== undefined || tint) && { mood: { music, tint } }),
    random: progress.random.state(),
  };
}

/** `JSON.stringify` gives the file. */
export function saveOf(standing: Standing, content: Content, times: SaveTimes, backstory: Backstory): Save {
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    ...times,
    place: content.maps.get(standing.hero.map)?.name,
    ...standing,
    ...backstory,
    outline: outlineFor(
      [standing, ...(backstory.scene ? [backstory.scene.from] : [])],
      content,
      backstory.leftovers,
    ),
  };
}

/** The save of a game at rest that has no past. */
export function takeSave(progress: Readonly<Progress>, content: Content, times: SaveTimes): Save {
  return saveOf(standingOf(progress), content, times, { lineage: [] });
}
