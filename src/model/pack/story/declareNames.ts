import { listOf, quantitiesOf } from '../sections/Phrase';
import { splitAmount, type Counters } from './Counters';
import type { Flags } from './Flags';
import type { ScriptLine } from './verbs';

/**
 * Notes every flag and counter before any script is read. A text then knows its blanks, and a flag that an author
 * has called `night` or `stage = 2` is that flag, whatever else those words could mean.
 */
export function declareNames(
  lines: readonly ScriptLine[],
  { flags, counters }: { readonly flags: Flags; readonly counters: Counters },
): void {
  for (const { key, value } of lines) {
    if (key === 'set') for (const flag of listOf(value)) flags.raise(flag);
    if (key === 'add' || key === 'counter')
      for (const entry of quantitiesOf(value)) counters.declare(splitAmount(entry).name);
  }
}
