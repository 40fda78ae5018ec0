import type { GameMap } from '../../content/GameMap';
import type { Spot } from '../../geometry';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import type { Phrase } from '../sections/Phrase';
import { spells } from '../sections/vocabulary';
import type { Counters } from '../story/Counters';
import { declareNames } from '../story/declareNames';
import { Flags } from '../story/Flags';
import { likelyTest } from '../story/readCondition';
import type { TableNames } from '../tables/TableNames';
import { Atlas, facingOutOf } from './Atlas';
import { mapComplaints } from './complaints';
import { draftMap, scriptLinesOf } from './draftMap';
import { finishMap } from './finishMap';
import { SIDES } from './joinEdges';

/** Makes the room of one classic house, whose doors lead `outside`. */
export type House = (id: string, outside: Spot) => { readonly map: GameMap; readonly entrance: Spot };

const MODEL_ID = 'house';

/** The room of house.txt stands alone: it knows no other map, and no flag but its own. */
export function readHouse(
  layers: readonly PackLayer[],
  names: TableNames,
  counters: Counters,
  report: Report,
): House | undefined {
  const source = layers.findLast(({ tables }) => tables.has('house'))?.tables.get('house');
  if (!source) return undefined;
  const draft = draftMap(MODEL_ID, source, names, report);
  const atlas = new Atlas([draft]);
  const flags = new Flags();
  declareNames(scriptLinesOf(draft), { flags, counters });
  const refuse = ({ place }: Pick<Phrase, 'place'>): undefined =>
    void report(place, mapComplaints.onlyOutside());
  for (const [side] of SIDES) draft.header.read(side, refuse);
  const room = finishMap(
    draft,
    {},
    {
      names,
      flags,
      counters,
      venue: { draft },
      drafts: new Map(),
      report,
      spot: refuse,
      doorway: (phrase) =>
        spells(phrase.text, 'outside') ? [{ map: MODEL_ID, x: 0, y: 0 }] : (refuse(phrase) ?? []),
      trainer: (phrase) => atlas.trainer(phrase, MODEL_ID, report),
      noteEnding: () => undefined,
    },
  );
  flags.check((text) => likelyTest(text, { names, counters }), report);
  if (draft.doors.size === 0 && draft.complete && draft.grid.sound) refuse(draft);
  const door = room.things.find(({ kind }) => kind === 'door');
  if (!door) return undefined;
  const facing = facingOutOf(draft, door);
  return (id, outside) => ({
    entrance: { map: id, x: door.x, y: door.y, facing },
    map: {
      ...room,
      id,
      things: room.things.map((thing) => ({
        ...thing,
        id: id + thing.id.slice(MODEL_ID.length),
        ...(thing.kind === 'door' && { to: outside }),
      })),
    },
  });
}
