import {
  balanceSchedule,
  planBalance,
  roundsOf,
  type BalancePlan,
  type BalanceTerms,
} from '../../../model/analysis/balance';
import type { EnteredPack } from '../../../model/analysis/entrants';
import type { DuelTally, Schedule } from '../../../model/analysis/Schedule';
import { tournamentSchedule, type TournamentPlan } from '../../../model/analysis/tournament';
import { at } from '../../../model/GameState';
import type { PackFolder } from '../../../model/pack/PackFolder';

export type RunPlan = BalancePlan | TournamentPlan;

export type RunRequest = BalanceTerms & Pick<RunPlan, 'kind'>;

/** All that a thread is given. */
export interface DuelOrder {
  readonly request: RunRequest;
  /** The bytes that the command read, so that an edit made since changes nothing. */
  readonly packs: readonly (readonly PackFolder[])[];
  /** These three are shared by all the threads. */
  readonly nextBatch: BigInt64Array;
  readonly duelsPlayed: BigInt64Array;
  readonly duelsInAll: BigInt64Array;
}

export interface RunResult<Plan extends RunPlan = RunPlan> {
  readonly plan: Plan;
  readonly tallies: readonly DuelTally[];
}

/** Each thread makes the plan for itself, as creatures that were sent to it would fight at half the speed. */
export function prepare(
  request: RunRequest,
  packs: readonly EnteredPack[],
): { plan: RunPlan; schedule: Schedule } {
  if (request.kind === 'tournament') {
    const plan = { ...request, kind: request.kind };
    return { plan, schedule: tournamentSchedule(plan, packs) };
  }
  const { content } = at(packs, 0);
  const plan = planBalance(content, request);
  return { plan, schedule: balanceSchedule(plan, content) };
}

export function batchesOf(request: RunRequest, packs: readonly EnteredPack[]): number {
  return request.kind === 'balance' ? roundsOf(request).length : prepare(request, packs).schedule.batches;
}
