// Which of the player's creatures a script means, and which it may take.
import type { Kin } from '../content/Condition';
import type { Alteration, Members, Verb } from '../content/Script';
import type { Stack } from '../content/tables';
import { isStanding, type Creature } from '../creature/Creature';
import { levelOf, TOP_LEVEL } from '../creature/levels';
import { addToBag } from '../shop/bag';

/** As much of a creature as a script asks about. */
export type Owned = Readonly<Pick<Creature, 'species' | 'level' | 'hp' | 'held'>>;

export interface Household<T extends Owned = Owned> {
  readonly team: T[];
  readonly storage: T[];
  readonly bag: Stack[];
}

export function kinIn<T extends Owned>(team: readonly T[], { species, level }: Kin): readonly T[] {
  return team.filter((creature) => creature.species === species && levelOf(creature) >= level);
}

/** Until the player has chosen, the lead stands for the `chosen` one. */
export function membersIn<T extends Owned>(team: readonly T[], whom: Members): readonly T[] {
  if (whom === 'team') return [...team];
  // The last of a species is the one that a script has just given.
  return typeof whom === 'object' ? kinIn(team, whom).slice(-whom.count) : team.slice(0, 1);
}

export function levelAfter({ level, isRelative }: Alteration & { type: 'level' }, creature: Owned): number {
  return Math.max(1, Math.min(TOP_LEVEL, level + (isRelative ? levelOf(creature) : 0)));
}

function leavesOneHealthy(leavers: readonly Owned[], { team, storage }: Household): boolean {
  return [...team, ...storage].some((creature) => isStanding(creature) && !leavers.includes(creature));
}

/** The player keeps their best: the lowest levels go, or those that are down if only that leaves one healthy. */
export function leaversOf<T extends Owned>(kin: Kin, household: Household<T>): readonly T[] {
  const byLevel = kinIn(household.team, kin)
    .toReversed()
    .sort((one, other) => levelOf(one) - levelOf(other));
  const byHealth = byLevel.toSorted((one, other) => Number(isStanding(one)) - Number(isStanding(other)));
  const weakest = byLevel.slice(0, kin.count);
  return leavesOneHealthy(weakest, household) ? weakest : byHealth.slice(0, kin.count);
}

export function canSpare(kin: Kin, household: Household): boolean {
  const leavers = leaversOf(kin, household);
  return leavers.length === 0 || leavesOneHealthy(leavers, household);
}

/** What it holds goes back to the bag. */
export function leaveTeam<T extends Owned>(leaver: T, { team, bag }: Household<T>): void {
  team.splice(team.indexOf(leaver), 1);
  if (leaver.held) addToBag(bag, { item: leaver.held, count: 1 });
}

/** A team that is left unable to fight gets a creature out of storage. */
export function partWith(
  { kin, isTrade }: Extract<Verb, { type: 'takeCreature' }>,
  household: Household,
): void {
  const { team, storage } = household;
  for (const leaver of leaversOf(kin, household)) {
    leaveTeam(leaver, household);
    const relief = isTrade || team.some(isStanding) ? -1 : storage.findIndex(isStanding);
    if (relief >= 0) team.push(...storage.splice(relief, 1));
  }
}
