import type { Content } from '../content/Content';
import { allScripts, stepsOf } from '../content/scripts';
import type { Team } from '../content/tables';
import type { Loaded } from '../pack/loadContent';

export interface EnteredPack extends Pick<Loaded, 'records'> {
  readonly content: Content;
}

export interface Entrant extends Team {
  /** The rank of its pack among those entered. */
  readonly pack: number;
}

/** The teams of `teams.txt`. Failing any, every trainer, even a classic one for whom the map has no cell. */
export function teamsOf({ content, records }: EnteredPack): readonly Team[] {
  if (content.teams.length > 0) return content.teams;
  const steps = allScripts(content).flatMap(stepsOf);
  const met = new Set(steps.flatMap((step) => (step.type === 'duel' ? [step.trainer] : [])));
  const placed = new Set([...met].map(({ team }) => team));
  const spares = (records?.trainers ?? []).flatMap(({ name, team, bag }, rank) =>
    placed.has(team) ? [] : [{ id: `trainers#${rank + 1}`, name, team, bag }],
  );
  return [...met, ...spares].filter(({ team }) => team.length > 0);
}

export function entrantsOf(packs: readonly EnteredPack[]): readonly Entrant[] {
  return packs.flatMap((entered, pack) =>
    teamsOf(entered).map(({ id, name, team, bag }) => ({ id, name, team, bag, pack })),
  );
}
