import { createCreature } from '../../src/model/creature/createCreature';
import type { Encounter } from '../../src/model/duel/Encounter';
import { game } from '../model/pack/sections/game';
import { duelOf } from './duelOf';

/** At level 50 it has 110 HP and 55 in each stat. `Tap` takes 10 HP, and `Peck` 1. */
const TABLES = {
  'species.txt': '[Blob]\ntypes = Normal\nmoves = Peck',
  'moves.txt': '[Tap]\ndamage = 10\n[Peck]\ndamage = 1',
};

/** A duel between two teams as a pack would write them. These files are added to a few plain tables. */
export function duelIn(
  files: Record<string, string>,
  own: string,
  other: string,
  options: Partial<Encounter> & Record<string, unknown> = {},
) {
  const tables = Object.entries(TABLES).map(([file, text]) => [file, `${text}\n${files[file] ?? ''}`]);
  const teams = `[Own]\nteam = ${own}\n[Other]\nteam = ${other}`;
  const content = game({ ...files, ...Object.fromEntries(tables), 'teams.txt': teams });
  const [mine, theirs] = content.teams.map(({ team }) => team.map((spec) => createCreature(spec, content)));
  return {
    ...duelOf(mine, theirs, { content, ...options }),
    content,
    mine,
    theirs,
    own: mine[0],
    other: theirs[0],
  };
}
