import type { Content } from '../content/Content';
import { copyOf } from '../creature/Creature';
import type { Progress } from '../Progress';
import { SAVE_FORMAT, SAVE_VERSION, type Save } from './schema';

/** The model has no clock, so it is told the times. */
export type SaveTimes = Pick<Save, 'savedAt' | 'secondsPlayed'>;

/** A copy that later play leaves untouched. `JSON.stringify` gives the file. */
export function takeSave(progress: Readonly<Progress>, content: Content, times: SaveTimes): Save {
  const { heroName, hero, refuge, money, journal, steps, moments, stage } = progress;
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    ...times,
    place: content.maps.get(hero.map)?.name,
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
    random: progress.random.state(),
  };
}
