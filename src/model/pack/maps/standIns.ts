// What a base's line does when a mod's map no longer has the mark, the trainer or the list that it names.
import { terrainAt } from '../../content/GameMap';
import type { Place } from '../../content/Place';
import type { Verb } from '../../content/Script';
import type { Trainer } from '../../content/tables';
import type { Cell, Spot } from '../../geometry';
import type { Report } from '../Problem';
import type { Phrase } from '../sections/Phrase';
import type { Scope, Venue } from '../story/Scope';
import type { ScriptLine } from '../story/verbs';
import type { Atlas } from './Atlas';
import { isOpen, type Draft } from './draftMap';
import { signAt } from './readGrid';
import { replacementComplaints } from './replacementComplaints';
import type { FormerMap, Replacements } from './Replacements';

export interface Lookup {
  readonly atlas: Atlas;
  readonly replacements: Replacements;
  /** The map whose file is being read. */
  readonly here?: string;
}

interface Reading<Value> {
  readonly value: Value;
  /** The replaced map on which it was read, if the played maps would not do. */
  readonly former?: FormerMap;
}

/** `read` is tried on the played maps, then on each replaced one. If none will do, the first try's errors stand. */
function readAnyVersion<Value>(
  place: Place,
  replacements: Replacements | undefined,
  report: Report,
  read: (report: Report, former?: FormerMap) => Value,
): Reading<Value> {
  const attempt = (former?: FormerMap): { value: Value; told: Parameters<Report>[]; isSound: boolean } => {
    const told: Parameters<Report>[] = [];
    const value = read((...problem) => void told.push(problem), former);
    return { value, told, isSound: told.every(([, { severity }]) => severity !== 'error') };
  };
  const played = attempt();
  for (const former of played.isSound ? [] : (replacements?.mapsKnownAt(place) ?? [])) {
    const { value, isSound } = attempt(former);
    if (isSound) return { value, former };
  }
  for (const problem of played.told) report(...problem);
  return { value: played.value };
}

/** The nearest cell that has nothing on it and asks nothing of the hero. */
function nearestFreeCell(draft: Draft, wanted: Cell): Cell | undefined {
  const { width, height } = draft.grid;
  const taken = new Set(draft.sections.flatMap(({ kind, mark }) => (kind === 'spot' ? [] : [mark.text])));
  const isFree = (cell: Cell): boolean => {
    if (!isOpen(draft, cell) || taken.has(signAt(draft.grid, cell))) return false;
    const { blocks, needs } = terrainAt(draft.landform, cell);
    return !blocks && !needs;
  };
  const [x, y] = [Math.min(wanted.x, width - 1), Math.min(wanted.y, height - 1)];
  for (let distance = 0; distance < width + height; distance++) {
    for (let across = -distance; across <= distance; across++) {
      const down = distance - Math.abs(across);
      const cell = [y + down, y - down].map((row) => ({ x: x + across, y: row })).find(isFree);
      if (cell) return cell;
    }
  }
  return undefined;
}

/** A door or a warp leads to where its mark was, or as near as there is room. */
export function spotsOrNearest(
  phrase: Phrase,
  { atlas, replacements, here }: Lookup,
  report: Report,
): Spot[] {
  const { value, former } = readAnyVersion(phrase.place, replacements, report, (complain, version) =>
    (version?.atlas ?? atlas).spots(phrase, here, complain),
  );
  if (!former) return value;
  const [spot] = value;
  const draft = atlas.find(former.draft.id)?.draft;
  const cell = spot && draft && nearestFreeCell(draft, spot);
  if (!cell) return atlas.spots(phrase, here, report);
  replacements.tell(former, `spot ${spot.x} ${spot.y}`, phrase.place, (loss) =>
    replacementComplaints.spot(phrase.text, cell, loss),
  );
  return [{ ...spot, ...cell }];
}

/** A trainer who is gone stands nowhere, and keeps the team that the base gave. */
export function trainerOrFormer(
  phrase: Phrase,
  { atlas, replacements, here }: Lookup,
  report: Report,
): Trainer | undefined {
  const { value, former } = readAnyVersion(phrase.place, replacements, report, (complain, version) =>
    (version?.atlas ?? atlas).trainer(phrase, here, complain),
  );
  if (!former) return value;
  if (!value) return atlas.trainer(phrase, here, report);
  replacements.tell(former, `trainer ${value.id}`, phrase.place, (loss) =>
    replacementComplaints.trainer(phrase.text, loss),
  );
  return value;
}

/** A line that names a mark of the map where it is played, or a list of wild creatures, is skipped once that is gone. */
export function verbsOrNone(
  { written, value: named }: ScriptLine,
  scope: Scope,
  venue: Venue,
  read: (scope: Scope, venue: Venue) => Verb[],
): Verb[] {
  const { replacements } = scope;
  const { value, former } = readAnyVersion(written.place, replacements, scope.report, (report, version) => {
    if (!version) return read({ ...scope, report }, venue);
    const { draft } = version;
    const drafts = new Map([[draft.id, draft]]);
    return read({ ...scope, report, drafts }, venue.map === draft.id ? { ...venue, draft } : venue);
  });
  if (!former) return value;
  const line = `${written.text} = ${named.text}`;
  replacements?.tell(former, line, written.place, (loss) => replacementComplaints.line(line, loss));
  return [];
}
