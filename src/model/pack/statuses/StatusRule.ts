import type { Amount, StatusId } from '../../content/tables';
import type { Status } from '../../content/Trait';
import type { Fields } from '../sections/Fields';
import { amount, decimal, whole } from '../sections/values';

/** Turns some keys of `statuses.txt` into a part of a trait. */
export type StatusRule<Key extends string> = (
  fields: Pick<Fields<Key>, 'read' | 'dependsOn'>,
  status: StatusId,
) => Pick<Status, 'keys'> & Partial<Pick<Status, 'reactions' | 'modifiers'>>;

export const NO_LOSS: Amount = { value: 0, percent: false };
export const loss = amount(whole(0), decimal(0, 100));
