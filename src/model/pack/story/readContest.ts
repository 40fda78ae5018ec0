// `duel` and `wild`.
import type { Verb } from '../../content/Script';
import type { Trainer } from '../../content/tables';
import { toId } from '../../content/Text';
import type { Draft } from '../maps/draftMap';
import { wildListName } from '../maps/outlineMap';
import { nearest } from '../nearest';
import { overlook, type Report } from '../Problem';
import { complaints, hint } from '../sections/complaints';
import { slice, splitFirst, toSlug, type Phrase } from '../sections/Phrase';
import { splitOption } from '../sections/splitOption';
import { suggest } from '../sections/vocabulary';
import { storyComplaints } from './complaints';
import { EXAMPLES } from './examples';
import { creatureOf, isCreature } from './goods';
import type { Scope, Venue } from './Scope';
import type { ScriptLine } from './verbs';

const MAY_LOSE = 'may lose';

export function splitMayLose(value: Phrase, report: Report = overlook): [foe: Phrase, mayLose?: true] {
  const [foe, isThere] = splitOption(value, MAY_LOSE);
  if (isThere) return [foe, true];
  const comma = value.text.lastIndexOf(',');
  const last = slice(value, comma + 1);
  const near = / .*[^\d)]$/.test(last.text) ? suggest(last.text, [MAY_LOSE]) : undefined;
  if (!near) return [value];
  report(last.place, complaints.unknown('word', last.text, hint(near)));
  return [slice(value, 0, Math.max(0, comma)), true];
}

/** `own` is whom a bare `duel` is against. */
export function readDuel({ value, written }: ScriptLine, own: Trainer | undefined, scope: Scope): Verb[] {
  const { report } = scope;
  const isName = value.text !== '' && scope.trainer(value, overlook) !== undefined;
  const [foe, mayLose] = isName ? [value] : splitMayLose(value, report);
  const trainer = foe.text === '' ? own : scope.trainer(foe, report);
  if (!trainer && foe.text === '')
    report(value.place, mayLose ? complaints.shape(EXAMPLES.duel) : complaints.missingValue(written.text));
  return trainer ? [{ type: 'duel', trainer, mayLose }] : [];
}

function listsOf(drafts: Iterable<Draft>): readonly string[] {
  return [...drafts].flatMap(({ wilds }) => wilds.flatMap((section) => wildListName(section) ?? []));
}

/** A creature, a list of this map, or `lake fishing` for another's. Where the map is not known, it is the hero's. */
export function readWildDuel(value: Phrase, scope: Scope, venue: Venue): Verb[] {
  const { names, drafts, report } = scope;
  const [foe, mayLose] = splitMayLose(value, report);
  const lists = listsOf(venue.draft ? [venue.draft] : drafts.values());
  if (lists.includes(toId(foe.text)))
    return [{ type: 'wildRoll', list: toId(foe.text), map: venue.map, mayLose }];
  const [first, rest] = splitFirst(foe);
  const other = drafts.get(toSlug(first.text));
  if (other && listsOf([other]).includes(toId(rest.text)))
    return [{ type: 'wildRoll', list: toId(rest.text), map: other.id, mayLose }];
  if (!/\d/.test(foe.text) && !isCreature(foe, names)) {
    const elsewhere = [...drafts.values()].find((draft) => listsOf([draft]).includes(toId(foe.text)));
    const near = elsewhere ? `${elsewhere.id} ${foe.text}` : nearest(foe.text, lists);
    report(foe.place, storyComplaints[venue.draft ? 'unknownWild' : 'unknownList'](foe.text, hint(near)));
    return [];
  }
  const creature = creatureOf(names)(foe, report);
  return creature ? [{ type: 'wildDuel', creature, mayLose }] : [];
}
