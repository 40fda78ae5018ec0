// What the bag's items do outside a duel.
import type { BlockedReason, IAction } from '../actions';
import type { Content } from '../content/Content';
import type { Item, Species } from '../content/tables';
import { applyItem, isRemedy, whyUseless } from '../creature/care';
import { lookOf, type Creature } from '../creature/Creature';
import { evolve, learn, rankOfMove, type Lessons } from '../creature/lessons';
import { speciesOf } from '../creature/levels';
import { at } from '../GameState';
import { noteCaught } from '../Progress';
import { addToBag, takeFromBag } from '../shop/bag';
import type { World } from './World';

const BAG_ACTIONS = ['useItem', 'giveItem', 'takeItem', 'repel'] as const;
type BagAction = IAction & { readonly type: (typeof BAG_ACTIONS)[number] };

export function isBagAction(action: IAction): action is BagAction {
  return BAG_ACTIONS.some((type) => type === action.type);
}

/** The action that puts an item to use on the map, if one does. */
export function actionFor(item: Item): 'useItem' | 'giveItem' | 'repel' | undefined {
  const { type } = item.use;
  if (type === 'hold') return 'giveItem';
  if (type === 'repel') return type;
  return isRemedy(item) || type === 'evolve' || type === 'teach' ? 'useItem' : undefined;
}

export function bagActions({ progress: { team, bag } }: World): readonly IAction[] {
  return [
    ...bag.flatMap((stack, item): IAction[] => {
      const type = actionFor(stack.item);
      if (type === 'repel') return [{ type, item }];
      return type ? team.map((_, creature) => ({ type, item, creature })) : [];
    }),
    ...team.flatMap(({ held }, creature): IAction[] => (held ? [{ type: 'takeItem', creature }] : [])),
  ];
}

function evolutionBy({ id }: Item, creature: Creature, content: Content): Species | undefined {
  const into = speciesOf(creature, content)?.itemEvolutions?.find(({ item }) => item === id)?.into;
  return into === undefined ? undefined : content.species.get(into);
}

export function bagRefusal(action: BagAction, { progress, content }: World): BlockedReason | undefined {
  const creature = 'creature' in action ? progress.team[action.creature] : undefined;
  if (!('item' in action)) return creature ? (creature.held ? undefined : 'holdsNothing') : 'notNow';
  const item = progress.bag[action.item]?.item;
  if (!item) return 'notNow';
  if (actionFor(item) !== action.type) return 'notUsable';
  const { use } = item;
  if (use.type === 'repel') return progress.repelSteps > 0 ? 'alreadyRepelling' : undefined;
  if (!creature) return 'notNow';
  if (use.type === 'hold') return creature.held?.id === item.id ? 'alreadyHeld' : undefined;
  if (use.type === 'evolve') return evolutionBy(item, creature, content) ? undefined : 'noEvolution';
  if (use.type !== 'teach') return whyUseless(item, creature, creature.maxHp);
  return rankOfMove(creature, use.move) >= 0 ? 'alreadyKnown' : undefined;
}

export function* useBag(action: BagAction, world: World): Lessons {
  const { progress, content } = world;
  const { team, bag } = progress;
  if (!('item' in action)) return hold(at(team, action.creature), undefined, world);
  const { item } = at(bag, action.item);
  const { use } = item;
  // A lesson is spent only once it has been learnt.
  if (use.type !== 'teach') takeFromBag(bag, action.item);
  if (use.type === 'repel') {
    progress.repelSteps = use.steps;
    return world.tell({ type: 'repelStarted', item, steps: use.steps });
  }
  const member = 'creature' in action ? action.creature : 0;
  const creature = at(team, member);
  const pupil = { creature, member, context: world };
  if (use.type === 'hold') return hold(creature, item, world);
  if (isRemedy(item)) {
    const hpGained = applyItem(item, creature, creature.maxHp);
    return world.tell({ type: 'tended', item, creature: lookOf(creature), hpGained });
  }
  const into = evolutionBy(item, creature, content);
  if (into) yield* evolve(pupil, into);
  if (use.type === 'teach' && (yield* learn(pupil, use.move))) takeFromBag(bag, action.item);
  noteCaught(progress, creature);
  world.tell({ type: 'stirred' });
}

function hold(creature: Creature, given: Item | undefined, world: World): void {
  const taken = creature.held;
  if (taken) addToBag(world.progress.bag, { item: taken, count: 1 });
  creature.held = given;
  world.tell({ type: 'heldChanged', creature: lookOf(creature), given, taken });
}
