import { ALWAYS, type Condition } from '../../content/Condition';
import type { Person, Thing } from '../../content/GameMap';
import type { Script } from '../../content/Script';
import type { Trainer } from '../../content/tables';
import { toId } from '../../content/Text';
import type { Spot } from '../../geometry';
import { merged } from '../../merged';
import { overlook, type Report } from '../Problem';
import { complaints } from '../sections/complaints';
import type { Phrase } from '../sections/Phrase';
import { oneOf, whole, yesOrNo } from '../sections/values';
import { stackOf } from '../story/goods';
import { readCondition } from '../story/readCondition';
import { splitMayLose } from '../story/readContest';
import { readScript, type Teller } from '../story/readScript';
import type { Scope } from '../story/Scope';
import { mapComplaints } from './complaints';
import type { Draft, Feature } from './draftMap';
import { isMark } from './legend';
import { USUAL_LOOK } from './readTrainer';

export interface MapScope extends Scope {
  /** Where a door leads: one spot, or one for each cell of a wide doorway. */
  readonly doorway: (phrase: Phrase, report: Report) => readonly Spot[];
}

const USUAL_SIGHT = 3;
const FARTHEST_SIGHT = 20;
const MOVEMENTS = ['stand', 'turn', 'wander'] as const;
const ON_STAGE_KEYS = ['when', 'ground', 'facing', 'movement', 'sight'] as const;

/** Before `duel` comes the challenge, after it the loser's words, and after `afterwards` the later talk. */
function trainerScripts(
  { script: lines, fields }: Feature,
  trainer: Trainer,
  scope: Scope,
  teller: Teller,
): Pick<Person, 'script' | 'challenge'> {
  const turn = lines.findIndex(({ key }) => key === 'afterwards');
  const first = turn < 0 ? lines : lines.slice(0, turn);
  const written = readScript(first, scope, { ...teller, trainer });
  const isOwn = (foe: Phrase): boolean => foe.text === '' || scope.trainer(foe, overlook)?.id === trainer.id;
  const hasDuel = first.some(
    ({ key, value }) => key === 'duel' && (isOwn(value) || isOwn(splitMayLose(value)[0])),
  );
  const challenge: Script = hasDuel
    ? written
    : [...written, { type: 'duel', trainer, place: fields.title.place }];
  const lastWords = challenge.slice(challenge.findLastIndex(({ type }) => type !== 'say') + 1);
  return {
    script: turn < 0 ? lastWords : readScript(lines.slice(turn + 1), scope, { ...teller, trainer }),
    challenge: {
      trainer,
      sight: fields.read('sight', whole(0, FARTHEST_SIGHT)) ?? USUAL_SIGHT,
      script: challenge,
    },
  };
}

function thingsOf(map: string, feature: Feature, scope: MapScope): Thing[] {
  const { kind, mark, fields, blocks, look, trainer } = feature;
  const condition = (key: 'when' | 'needs'): Condition =>
    fields.read(key, (text) => readCondition(text, scope)) ?? ALWAYS;
  const conditionPlace = (fields.written('needs') ?? fields.written('when'))?.place;
  const placed = {
    id: `${map}/${mark.text}`,
    when: condition('when'),
    place: fields.title.place,
    conditionPlace,
  };
  const cells = blocks.map(({ x, y }) => merged(placed, { x, y }));
  const name = fields.text('name');
  const teller = { speaker: name, garbled: !fields.understood };
  const script = trainer ? [] : readScript(feature.script, scope, teller);
  switch (kind) {
    case 'person':
    case 'trainer': {
      const person = {
        name,
        look: look ?? USUAL_LOOK,
        facing: feature.facing ?? 'down',
        movement: fields.read('movement', oneOf(MOVEMENTS)) ?? 'stand',
        ...(trainer ? trainerScripts(feature, trainer, scope, teller) : { script }),
      };
      return cells.map((cell) => merged(cell, { kind: 'person', ...person }));
    }
    case 'object':
    case 'sign':
      if (kind === 'object') fields.require('look');
      return blocks.map((block) =>
        merged(merged(placed, block), { kind: 'object', name, look: look ?? 'sign', script }),
      );
    case 'door': {
      fields.require('to');
      const spots = fields.read('to', scope.doorway) ?? [];
      const needs = condition('needs');
      const [line] = feature.script;
      if (line && !line.faulty && !fields.written('needs') && fields.understood) {
        scope.report(line.written.place, mapComplaints.neverLocked());
      }
      return cells.flatMap((cell, rank) => {
        const to = spots[Math.min(rank, spots.length - 1)];
        return to ? [merged(cell, { kind, to, look, needs, locked: script })] : [];
      });
    }
    case 'item': {
      fields.require('item');
      const stack = fields.read('item', stackOf(scope.names.items));
      const hidden = fields.read('hidden', yesOrNo) ?? false;
      const scripted = script.length > 0 && { script };
      return stack ? cells.map((cell) => merged(cell, { kind, stack, hidden, ...scripted })) : [];
    }
    case 'trigger':
      return cells.map((cell) => merged(cell, { kind, look, script }));
    case 'spot':
      return [];
  }
}

/** Things share a mark only under different conditions, or when one merely covers another for a time. */
function checkOverlaps(features: readonly Feature[], report: Report): void {
  const claims = new Map<string, number>();
  for (const { kind, mark, fields } of features) {
    const when = toId(fields.versions('when')[0]?.text ?? '');
    const subject = kind === 'spot' ? `spot ${mark.text}` : `thing ${toId(mark.text)}`;
    const sameKind = when === '' ? `${subject} some ${kind}` : `${subject} always ${kind}`;
    const line = claims.get(`${subject} when ${when}`) ?? claims.get(sameKind);
    if (line !== undefined) {
      const complaint = isMark(mark.text)
        ? mapComplaints.overlap(mark.text, line)
        : complaints.duplicateSection(fields.title.text, line);
      report(mark.place, complaint);
    }
    claims.set(`${subject} when ${when}`, mark.place.line);
    claims.set(`${subject} ${when === '' ? 'always' : 'some'} ${kind}`, mark.place.line);
  }
}

export function readThings({ id, features }: Draft, scope: MapScope): Thing[] {
  checkOverlaps(features, scope.report);
  return features.flatMap((feature) => {
    if (isMark(feature.mark.text)) return thingsOf(id, feature, scope);
    const idle =
      feature.script[0]?.written ?? ON_STAGE_KEYS.map((key) => feature.fields.written(key)).find(Boolean);
    if (idle) scope.report(idle.place, mapComplaints.offstage(idle.text));
    return [];
  });
}
