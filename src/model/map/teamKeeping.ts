import type { BlockedReason, IAction } from '../actions';
import { applyItem, isRemedy, whyUseless } from '../creature/care';
import { isStanding, lookOf } from '../creature/Creature';
import type { WorldEvent } from '../events';
import { at } from '../GameState';
import { takeFromBag } from '../shop/bag';
import type { World } from './World';

/** What the pause menu does to the team, the storage and the bag. */
export function teamActions({ progress: { team, storage, bag } }: World): readonly IAction[] {
  return [
    ...team.flatMap((_, creature): IAction[] => [
      { type: 'reorder', creature, to: 0 },
      { type: 'store', creature },
    ]),
    ...storage.flatMap((_, stored): IAction[] => [
      { type: 'withdraw', stored },
      ...team.map((_, creature): IAction => ({ type: 'swap', stored, creature })),
    ]),
    ...bag.flatMap((stack, item) =>
      isRemedy(stack.item) ? team.map((_, creature): IAction => ({ type: 'useItem', item, creature })) : [],
    ),
  ];
}

export function teamRefusal(action: IAction, { progress, content }: World): BlockedReason | undefined {
  const { team, storage, bag } = progress;
  switch (action.type) {
    case 'reorder':
      return team[action.creature] && team[action.to] ? undefined : 'notNow';
    case 'store':
      if (!team[action.creature]) return 'notNow';
      return team.some((creature, rank) => rank !== action.creature && isStanding(creature))
        ? undefined
        : 'lastHealthy';
    case 'withdraw':
      if (!storage[action.stored]) return 'notNow';
      return team.length < content.rules.teamSize ? undefined : 'teamFull';
    case 'swap': {
      const incoming = storage[action.stored];
      if (!incoming || !team[action.creature]) return 'notNow';
      return team.with(action.creature, incoming).some(isStanding) ? undefined : 'lastHealthy';
    }
    case 'useItem': {
      const stack = bag[action.item];
      const creature = team[action.creature];
      return stack && creature ? whyUseless(stack.item, creature, creature.maxHp) : 'notNow';
    }
    default:
      return 'notNow';
  }
}

export function keepTeam(action: IAction, world: World): void {
  const { team, storage, bag } = world.progress;
  if (action.type === 'useItem') {
    const { item } = at(bag, action.item);
    const creature = at(team, action.creature);
    takeFromBag(bag, action.item);
    const hpGained = applyItem(item, creature, creature.maxHp);
    return world.tell({ type: 'tended', item, creature: lookOf(creature), hpGained });
  }
  const change = changeOf(action, world);
  if (action.type === 'reorder') team.splice(action.to, 0, ...team.splice(action.creature, 1));
  if (action.type === 'store') storage.push(...team.splice(action.creature, 1));
  if (action.type === 'withdraw') team.push(...storage.splice(action.stored, 1));
  if (action.type === 'swap') {
    const outgoing = at(team, action.creature);
    team[action.creature] = at(storage, action.stored);
    storage[action.stored] = outgoing;
  }
  world.emit(change);
}

/** To be read before the action is played, while its ranks still name the right creatures. */
function changeOf(action: IAction, { progress: { team, storage } }: World): WorldEvent {
  const type = 'teamChanged';
  if (action.type === 'reorder')
    return { type, moved: { name: at(team, action.creature).name, to: action.to } };
  return {
    type,
    stored: action.type === 'store' || action.type === 'swap' ? at(team, action.creature).name : undefined,
    withdrawn:
      action.type === 'withdraw' || action.type === 'swap' ? at(storage, action.stored).name : undefined,
  };
}
