import type { Team } from '../../content/tables';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { creatureOf, stackOf } from '../story/goods';
import { buildTable, mergeTable, nameOf, NAMING } from './mergeTable';
import type { TableNames } from './TableNames';

const SCHEMA = { ...NAMING, team: 'list', items: 'list' } as const;

/** Teams are entrants, and not a stock to draw on: a pack that has its own leaves out those of its bases. */
export function readTeams(layers: readonly PackLayer[], names: TableNames, report: Report): Team[] {
  const merged = mergeTable(
    layers.filter(({ tables }) => tables.has('teams')).slice(-1),
    'teams',
    SCHEMA,
    report,
  );
  const table = buildTable(merged, 'team', (row): Team => {
    const { id, fields } = row;
    fields.require('team');
    const team = fields.list('team', creatureOf(names));
    return { id, name: nameOf(row), team, bag: fields.list('items', stackOf(names.items)) };
  });
  return [...table.byId.values()].filter(({ team }) => team.length > 0);
}
