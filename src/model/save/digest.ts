import { hashText } from '../Random';

function inOrder(key: string, value: unknown): unknown {
  // Where a line is written is no part of what it says.
  if (key === 'place' || key === 'conditionPlace') return undefined;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** A short word for some plain data, whatever the order of its keys. Saves store these, so it must not change. */
export function digestOf(value: unknown): string {
  return hashText(JSON.stringify(value, inOrder)).toString(36);
}
