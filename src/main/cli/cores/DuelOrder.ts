import { balanceSchedule, type BalancePlan } from '../../../model/analysis/balance';
import type { EnteredPack } from '../../../model/analysis/entrants';
import type { Schedule } from '../../../model/analysis/Schedule';
import { tournamentSchedule, type TournamentPlan } from '../../../model/analysis/tournament';
import { at } from '../../../model/GameState';
import type { PackFolder } from '../../../model/pack/PackFolder';

export type RunPlan = BalancePlan | TournamentPlan;

/** All that a thread is given. */
export interface DuelOrder {
  readonly plan: RunPlan;
  /** The bytes that the command read, so that an edit made since changes nothing. */
  readonly packs: readonly (readonly PackFolder[])[];
  /** These two are shared by all the threads. */
  readonly nextBatch: BigInt64Array;
  readonly duelsPlayed: BigInt64Array;
}

export function scheduleOf(plan: RunPlan, packs: readonly EnteredPack[]): Schedule {
  return plan.kind === 'balance'
    ? balanceSchedule(plan, at(packs, 0).content)
    : tournamentSchedule(plan, packs);
}
