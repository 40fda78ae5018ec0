import type { Content } from '../../../src/model/content/Content';

/** A row measured on teams with no traits would flatter the engine, so none is. */
export function teamsOfSix({ id, teams, species }: Content) {
  const full = teams.filter(({ team }) => team.length === 6);
  const members = full.flatMap(({ team }) => team);
  if (!members.some(({ held }) => held) || !members.some((spec) => species.get(spec.species)?.ability))
    throw new Error(`The teams.txt of ${id} needs teams of six, with abilities and held items.`);
  return full;
}
