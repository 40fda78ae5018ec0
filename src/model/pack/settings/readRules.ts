import type { Rules } from '../../content/Content';
import type { DayCycle } from '../../content/daylight';
import type { Formula } from '../../content/Formula';
import type { Move } from '../../content/tables';
import { TOP_LEVEL } from '../../creature/levels';
import { error } from '../Problem';
import { keysOf, type Fields } from '../sections/Fields';
import type { Names } from '../sections/Names';
import {
  decimal,
  LARGEST_NUMBER,
  orUnlimited,
  percent,
  whole,
  yesOrNo,
  type Reader,
} from '../sections/values';
import { readFormula } from './readFormula';

export const RULES_SCHEMA = {
  ...keysOf('value', ['damage', 'speed order', 'accuracy', 'critical chance', 'critical factor']),
  ...keysOf('value', ['same type factor', 'team size', 'moves known', 'encounter chance']),
  ...keysOf('value', ['experience', 'shared experience', 'slow growth', 'defeat cost', 'last resort']),
  ...keysOf('value', ['arena wins', 'arena losses', 'nim sticks', 'day length', 'night length']),
} as const;
type RuleKey = keyof typeof RULES_SCHEMA;
export type RuleFields = Fields<RuleKey>;

export const nimSticks = whole(4, 40);
const factor = decimal(1, 10);
const limit = orUnlimited(whole(1, 99));
const score = whole(1, 999);

/** These stand in a rule that was refused. Nothing is played with them. */
const REFUSED_FORMULA: Formula = { evaluate: () => 0, spell: () => '0' };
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
      })(),
    );
    return undefined;
  };
}

/** The night is half of the whole, unless the pack says otherwise. */
function readDay(fields: RuleFields): DayCycle | undefined {
  fields.dependsOn('night length', 'day length');
  if (!fields.written('day length')) return undefined;
  const length = fields.read('day length', whole(2)) ?? LARGEST_NUMBER;
  return { length, night: fields.read('night length', whole(1, length - 1)) ?? Math.floor(length / 2) };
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
    slowGrowth: fields.read('slow growth', whole(1, TOP_LEVEL)),
    defeatCost: rule('defeat cost', percent(), 0),
    lastResort: rule('last resort', lastResort(moves), REFUSED_MOVE),
    arenaWins: rule('arena wins', score, 1),
    arenaLosses: rule('arena losses', score, 1),
    nimSticks: rule('nim sticks', nimSticks, 1),
    day: readDay(fields),
  };
}
