import { yesOrNo } from '../sections/values';
import type { StatusRule } from './StatusRule';

export const endsWhenHit: StatusRule<'ends when hit'> = (fields) => {
  const ends = fields.read('ends when hit', yesOrNo) ?? false;
  return {
    keys: { endsWhenHit: ends },
    reactions: ends ? [{ on: 'hit', chance: 100, effects: [{ type: 'endStatus' }] }] : [],
  };
};
