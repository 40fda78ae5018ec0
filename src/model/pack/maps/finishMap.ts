import type { GameMap } from '../../content/GameMap';
import { readEntries } from '../sections/entries';
import { readScript } from '../story/readScript';
import { VERBS } from '../story/verbs';
import type { Draft } from './draftMap';
import { readThings, type MapScope } from './readThings';
import { readWilds } from './readWild';

export function finishMap(draft: Draft, edges: GameMap['edges'], scope: MapScope): GameMap {
  const { id, header, setting, ownSetting, grid, landform, place } = draft;
  const lines = draft.arrival?.lines ?? [];
  const arrival = readEntries(lines, VERBS, scope.report);
  return {
    id,
    name: header.text('name'),
    setting,
    ownSetting,
    music: header.read('music', scope.names.tune) ?? ownSetting?.music,
    weather: header.read('weather', scope.names.traits.read)?.id,
    plain: false,
    ...landform,
    edges,
    things: readThings(draft, scope),
    wilds: readWilds(draft, scope),
    arrival: readScript(arrival, scope, { garbled: arrival.length < lines.length }),
    marks: grid.marks,
    rows: grid.rows.map((row) => row.place),
    place,
  };
}
