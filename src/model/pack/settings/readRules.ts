import type { Rules } from '../../content/Content';
import type { WrittenFormula } from '../../content/Formula';
import type { Move } from '../../content/tables';
import { error } from '../Problem';
import type { Fields } from '../sections/Fields';
import type { Names } from '../sections/Names';
import { decimal, orUnlimited, percent, whole, yesOrNo, type Reader } from '../sections/values';
import { readFormula } from './readFormula';

export const RULES_SCHEMA = {
  damage: 'value',
  'speed order': 'value',
  accuracy: 'value',
  'critical chance': 'value',
  'critical factor': 'value',
  'same type factor': 'value',
  'team size': 'value',
  'moves known': 'value',
  'encounter chance': 'value',
  experience: 'value',
  'shared experience': 'value',
  'defeat cost': 'value',
  'last resort': 'value',
  'arena wins': 'value',
  'arena losses': 'value',
  'nim sticks': 'value',
} as const;
type RuleKey = keyof typeof RULES_SCHEMA;
export type RuleFields = Fields<RuleKey>;

export const nimSticks = whole(4, 40);
const factor = decimal(1, 10);
const limit = orUnlimited(whole(1, 99));
const score = whole(1, 999);

/** These stand in a rule that was refused. Nothing is played with them. */
const REFUSED_FORMULA: WrittenFormula = { evaluate: () => 0, spell: () => '0', written: '0' };
const REFUSED_MOVE: Move = { name: '', accuracy: 100, effects: [] };

function lastResort(moves: Names<Move>): Reader<Move> {
  return (phrase, report) => {
    const move = moves.read(phrase, report);
    const sure = move?.effects.some((effect) => effect.type === 'rangeDamage' && effect.min > 0);
    if (!move || (sure && move.charges === undefined)) return move;
    report(
      phrase.place,
      error('weak-last-resort', {
        en: 'The last resort must always hurt: it needs a "damage" of at least 1, and no "charges".',
        fr: 'Le dernier recours doit toujours blesser : il lui faut un « damage » d’au moins 1, et pas de « charges ».',
      }),
    );
    return undefined;
  };
}

/** Every rule has its usual value in the `base` pack, not here. */
export function readRules(fields: RuleFields, moves: Names<Move>): Rules {
  const rule = <T>(key: RuleKey, read: Reader<T>, refused: T): T => {
    fields.require(key);
    return fields.read(key, read) ?? refused;
  };
  return {
    damage: rule('damage', readFormula, REFUSED_FORMULA),
    speedOrder: rule('speed order', yesOrNo, false),
    accuracy: rule('accuracy', yesOrNo, false),
    criticalChance: rule('critical chance', percent(), 0),
    criticalFactor: rule('critical factor', factor, 1),
    sameTypeFactor: rule('same type factor', factor, 1),
    teamSize: rule('team size', limit, Infinity),
    movesKnown: rule('moves known', limit, Infinity),
    encounterChance: rule('encounter chance', percent(), 0),
    experience: rule('experience', percent(0, 10_000), 0),
    sharedExperience: rule('shared experience', percent(), 0),
    defeatCost: rule('defeat cost', percent(), 0),
    lastResort: rule('last resort', lastResort(moves), REFUSED_MOVE),
    arenaWins: rule('arena wins', score, 1),
    arenaLosses: rule('arena losses', score, 1),
    nimSticks: rule('nim sticks', nimSticks, 1),
  };
}
