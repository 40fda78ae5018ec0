import type { SourceFile } from '../PackFolder';
import { isNumber } from './numbers';
import { readRows } from './tokens';
import type { Words } from './words';

const SAMPLE_ROWS = 20;

/** `pokemon.txt` and `pokemons.txt` are one letter apart, so their content says which is which. */
export function creatureFormat(source: SourceFile): 'wild' | 'roster' | undefined {
  let lead = 0;
  let seen = 0;
  // The file's own reader reports its problems.
  for (const { tokens } of readRows(source, 'cells', () => undefined)) {
    lead += vote(tokens, seen === 0);
    if (++seen === SAMPLE_ROWS) break;
  }
  if (lead === 0) return undefined;
  return lead > 0 ? 'roster' : 'wild';
}

/** Only a wild creature has two numbers after a name, and only a roster's move has one. */
function vote(tokens: Words, first: boolean): number {
  const shape = tokens.map((token) => (isNumber(token) ? '9' : 'a')).join('');
  if (shape.includes('a99a')) return -1;
  const isMoves = shape.endsWith('a9') && !shape.includes('99');
  return isMoves || (first && shape.endsWith('aa999')) ? 1 : 0;
}
