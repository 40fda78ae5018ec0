import { decimal } from '../sections/values';
import type { StatusRule } from './StatusRule';

const LARGEST_FACTOR = 10;

export const damageFactor: StatusRule<'damage factor'> = (fields) => {
  const factor = fields.read('damage factor', decimal(0, LARGEST_FACTOR)) ?? 1;
  return { keys: { damageFactor: factor }, modifiers: [{ of: 'dealt', factor }] };
};
