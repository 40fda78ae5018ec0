import { keysOf, type Fields } from '../sections/Fields';
import { DETAIL_KEYS, EFFECT_KEYS, STAT_KEYS } from '../tables/readEffects';

export const FACTOR_KEYS = [
  { key: 'damage factor', of: 'dealt' },
  { key: 'damage taken factor', of: 'taken' },
  ...STAT_KEYS.map(({ key, stat }) => ({ key: `${key} factor`, of: stat }) as const),
] as const;

/** Those that happen at a moment. */
export const REACTION_KEYS = [...EFFECT_KEYS, 'loses', 'foe loses', 'cure'] as const;

/** Those that need no moment, or bring their own. */
export const STANDING_KEYS = [
  ...FACTOR_KEYS.map(({ key }) => key),
  ...(['priority', 'endures', 'immune to', 'block chance', 'ends when hit'] as const),
];

export const RULE_SCHEMA = {
  ...keysOf('value', ['on', ...REACTION_KEYS, ...STANDING_KEYS]),
  ...keysOf('value', [...DETAIL_KEYS, 'drains', 'block damage', 'used up']),
  when: 'list',
  'immune to': 'list',
} as const;

export type RuleKey = keyof typeof RULE_SCHEMA;
export type TraitFields = Fields<RuleKey>;
export const RULE_KEYS = Object.keys(RULE_SCHEMA) as readonly RuleKey[];
