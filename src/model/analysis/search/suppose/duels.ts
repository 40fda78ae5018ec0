// The search fights no duel. It supposes each result in turn, with what the player may do on the way to it.
import type { Wild } from '../../../content/GameMap';
import type { Branch } from '../../../content/meaning';
import type { Step } from '../../../content/Script';
import type { CreatureSpec, Item } from '../../../content/tables';
import { isRemedy } from '../../../creature/care';
import { catchChance } from '../../../duel/turns';
import type { Ambush } from '../../../map/wild';
import type { SupposedWorld } from './SupposedWorld';

interface Quarry {
  readonly creature: CreatureSpec;
  /** It comes back for ever, so there is no end to the experience that it gives. */
  readonly isEndless: boolean;
}

const UNHURT = { hp: 2, maxHp: 2 };

export function supposeDuel(step: Step, wild: Quarry | undefined, world: SupposedWorld): Branch['result'] {
  const { trial, ledger, content } = world;
  const { relevance, variables } = world.subject;
  const result = trial.choose(wild ? (['fled', 'won', 'lost'] as const) : (['won', 'lost'] as const));
  trial.note({ type: 'contest', step, result });
  world.trail.push(`${step.type === 'duel' && step.trainer.id} ${result}`);
  const rate = (wild && (content.species.get(wild.creature.species)?.catchRate ?? 100)) ?? 0;
  const anyBall = relevance.items.find(({ id }) => variables.isAnyBall(id));
  const items = relevance.items.filter((item) => item === anyBall || !variables.isAnyBall(item.id));
  const balls = items.filter(({ use }) => use.type === 'ball' && use.chance * rate > 0);
  const misses = ({ use }: Item): boolean =>
    use.type === 'ball' && rate > 0 && catchChance(use.chance, UNHURT, rate) < 100;
  const spend = (item: Item, all: boolean): boolean => {
    const held = variables.item(item.id);
    if (!ledger.isTrue({ type: 'has', item: item.id, count: 1 })) return false;
    if (all) trial.set(held, 0);
    else trial.add(held, -1);
    return true;
  };
  const wastes = items
    .filter((item) => isRemedy(item) || misses(item))
    .flatMap((item) =>
      (variables.isAnyBall(item.id) ? [true] : [false, true]).map(
        (all) => () =>
          spend(item, all) && trial.note({ type: 'useUp', item, isAnyBall: variables.isAnyBall(item.id) }),
      ),
    );
  const wasteSupplies = (): void => {
    if (!trial.test(variables.supplies, '>=1', (worth) => worth >= 1)) return;
    trial.set(variables.supplies, 0);
    trial.note({ type: 'useUp' });
  };
  const catches = balls.map((ball) => () => {
    if (!wild || !spend(ball, false)) return;
    trial.note({ type: 'catch', creature: wild.creature, ball });
    ledger.menagerie.adopt(wild.creature);
  });
  const lessons = (wild?.isEndless ? world.subject.trainable : []).map(
    (species) => () => ledger.menagerie.train(species),
  );
  trial.choose<() => unknown>([
    () => undefined,
    ...(result === 'won' ? [...catches, ...lessons] : []),
    ...wastes,
    ...(variables.supplies.most > 0 ? [wasteSupplies] : []),
  ])();
  if (step.type === 'duel' && result === 'won') ledger.menagerie.learnFrom(step.trainer);
  return result;
}

/** Each creature that these lists may bring, or none. It follows `draw`, but asks only about the entry that it picks. */
export function drawFrom(
  lists: readonly Wild[],
  usualChance: number,
  world: SupposedWorld,
): Ambush | undefined {
  const { trial, progress } = world;
  const { relevance, variables } = world.subject;
  for (const list of lists) {
    const entries = list.entries.filter(({ weight }) => weight > 0);
    const isLeft = ({ id }: { readonly id: string }): boolean => !list.finite || !progress.wildGone.has(id);
    if (entries.length === 0 || !world.holds(list.when)) continue;
    const chance = list.chance ?? usualChance;
    const areAlike = !list.finite && relevance.items.every(({ use }) => use.type !== 'ball');
    const entry = trial.choose([
      undefined,
      ...(chance > 0 ? entries.slice(0, areAlike ? 1 : undefined) : []),
    ]);
    if (entry && isLeft(entry)) {
      const { creature, maxLevel } = entry;
      const hasLevels = maxLevel !== undefined && variables.households.followed.has(creature.species);
      const level = trial.choose(hasLevels ? [maxLevel, creature.level] : [creature.level]);
      return {
        creature: { ...creature, level },
        place: list.place,
        usesUp: list.finite ? entry.id : undefined,
      };
    }
    if (entry) return world.abandon();
    if (entries.some(isLeft)) return chance < 100 ? undefined : world.abandon();
  }
  return undefined;
}
