import type { Content } from '../content/Content';
import { copyOf, isStanding, restore, type Creature } from '../creature/Creature';
import { isSameMove } from '../creature/Growth';
import { speciesOf, takeShapeOf } from '../creature/levels';
import { World } from '../map/World';
import type { Adjustment } from '../menu/notices';
import type { Position, Progress } from '../Progress';
import { seededRandom } from '../Random';
import type { Save } from './schema';

export interface Restored {
  readonly progress: Progress;
  readonly adjustments: readonly Adjustment[];
}

/** Opens a save in a pack that may have changed since. Nothing that the player owns is ever dropped. */
export function restoreSave(save: Save, content: Content): Restored {
  const { heroName, hero, refuge, money, journal, steps, moments, stage } = save;
  const progress: Progress = {
    heroName,
    hero,
    refuge,
    team: save.team.map(copyOf),
    storage: save.storage.map(copyOf),
    bag: [...save.bag],
    money,
    flags: new Set(save.flags),
    beaten: new Set(save.beaten),
    wildGone: new Set(save.wildGone),
    itemsTaken: new Set(save.itemsTaken),
    seen: new Map(save.seen.map((look) => [look.species, look])),
    caught: new Set(save.caught),
    people: new Map(save.people.map(({ id, ...pose }) => [id, pose])),
    journal,
    steps,
    moments,
    stage,
    easy: save.easy ?? false,
    random: seededRandom(save.random),
  };
  if (!progress.team.some(isStanding)) progress.team.forEach(restore);
  const creatures = [...progress.team, ...progress.storage].flatMap((creature) => refresh(creature, content));
  return { progress, adjustments: [...findFooting(progress, content), ...creatures] };
}

/** A creature that follows its species takes the pack's present figures, so that an author's edits reach it. */
function refresh(creature: Creature, content: Content): readonly Adjustment[] {
  if (creature.status && !content.statuses.has(creature.status.id)) creature.status = undefined;
  if (creature.growth === 'own') return [];
  const species = speciesOf(creature, content);
  if (!species) return [{ type: 'speciesGone', name: creature.name }];
  takeShapeOf(creature, species);
  const moves = [...content.moves.values()];
  for (const known of creature.moves) {
    known.move = moves.find((move) => isSameMove(move, known.move)) ?? known.move;
    const { charges } = known.move;
    known.chargesLeft = charges === undefined ? undefined : Math.min(charges, known.chargesLeft ?? charges);
  }
  return [];
}

function findFooting(progress: Progress, content: Content): readonly Adjustment[] {
  const world = new World(content, progress, () => undefined);
  // A gate may have shut or a person appeared on the player's own cell, which the player can walk out of.
  const canStand = (position: Position): boolean => {
    if (!content.maps.has(position.map)) return false;
    const model = world.mapModel(position.map);
    const passing = model.map.things.flatMap((thing, rank) =>
      thing.kind === 'person' || (thing.kind === 'object' && thing.when.length > 0) ? [rank] : [],
    );
    return !model.obstacleAt(position, { absent: new Set(passing), moved: new Map() });
  };
  const { map, x, y, facing = 'down' } = content.start.spot;
  if (!canStand(progress.refuge)) progress.refuge = { map, x, y, facing };
  if (canStand(progress.hero)) return [];
  const lostMap = !content.maps.has(progress.hero.map);
  world.moveHero(progress.refuge);
  return [{ type: 'movedToSafety', lostMap }];
}
