import type { BlockedReason, IAction } from '../actions';
import { isStanding } from '../creature/Creature';
import type { WorldEvent } from '../events';
import { at } from '../GameState';
import type { Household } from '../story/household';
import type { World } from './World';

type Keep = Pick<Household, 'team' | 'storage'>;

/** What the pause menu does to the team and the storage. */
export function teamActions({ progress: { team, storage } }: World): readonly IAction[] {
  return [
    ...team.flatMap((_, creature): IAction[] => [
      { type: 'reorder', creature, to: 0 },
      { type: 'store', creature },
    ]),
    ...storage.flatMap((_, stored): IAction[] => [
      { type: 'withdraw', stored },
      ...team.map((_, creature): IAction => ({ type: 'swap', stored, creature })),
    ]),
  ];
}

export function teamRefusal(
  action: IAction,
  { team, storage }: Keep,
  teamSize: number,
): BlockedReason | undefined {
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
      return team.length < teamSize ? undefined : 'teamFull';
    case 'swap': {
      const incoming = storage[action.stored];
      if (!incoming || !team[action.creature]) return 'notNow';
      return team.with(action.creature, incoming).some(isStanding) ? undefined : 'lastHealthy';
    }
    default:
      return 'notNow';
  }
}

export function keepTeam(action: IAction, world: World): void {
  const change = changeOf(action, world);
  rearrange(action, world.progress);
  world.tell(change);
}

export function rearrange(action: IAction, { team, storage }: Keep): void {
  if (action.type === 'reorder') team.splice(action.to, 0, ...team.splice(action.creature, 1));
  if (action.type === 'store') storage.push(...team.splice(action.creature, 1));
  if (action.type === 'withdraw') team.push(...storage.splice(action.stored, 1));
  if (action.type === 'swap') {
    const outgoing = at(team, action.creature);
    team[action.creature] = at(storage, action.stored);
    storage[action.stored] = outgoing;
  }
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
