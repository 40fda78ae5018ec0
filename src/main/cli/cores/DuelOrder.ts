import { balanceSchedule, type BalancePlan } from '../../../model/analysis/balance';
import type { Schedule } from '../../../model/analysis/Schedule';
import type { Content } from '../../../model/content/Content';
import { at } from '../../../model/GameState';
import type { PackFolder } from '../../../model/pack/PackFolder';

export type RunPlan = BalancePlan;

/** All that a thread is given. */
export interface DuelOrder {
  readonly plan: RunPlan;
  /** The bytes that the command read, so that an edit made since changes nothing. */
  readonly packs: readonly (readonly PackFolder[])[];
  /** These two are shared by all the threads. */
  readonly nextBatch: BigInt64Array;
  readonly duelsPlayed: BigInt64Array;
}

export function scheduleOf(plan: RunPlan, contents: readonly Content[]): Schedule {
  return balanceSchedule(plan, at(contents, 0));
}
