// Flags and counters belong to the whole game, so two stories that each set `met rival` set it for each other.
import { toId } from '../../content/Text';
import { listOf, quantitiesOf, type Phrase } from '../sections/Phrase';
import { splitAmount } from '../story/Counters';
import type { ScriptLine } from '../story/verbs';
import type { Claim } from './Claim';
import { groupBy } from './groupBy';
import type { PackStack } from './PackStack';

function changedBy({ key, value }: ScriptLine): { readonly part: string; readonly name: Phrase }[] {
  if (key === 'set' || key === 'unset') return listOf(value).map((name) => ({ part: 'flag', name }));
  const counters = key === 'add' || key === 'counter' ? quantitiesOf(value) : [];
  return counters.map((entry) => ({ part: 'counter', name: splitAmount(entry).name }));
}

/** A pack claims the flags that it is the first to use. One that it has from a base, it shares on purpose. */
export function factClaims(lines: readonly ScriptLine[], stack: PackStack): Claim[] {
  const facts = groupBy(lines.flatMap(changedBy), ({ part, name }) => `${part} ${toId(name.text)}`);
  return [...facts].flatMap(([thing, uses]) => {
    const firsts = [...groupBy(uses, ({ name }) => name.place.pack).values()].flatMap(
      ([first]) => first?.name ?? [],
    );
    return firsts.map(({ text: title, place }): Claim => {
      const isBorrowed = firsts.some((other) => stack.isBuiltOn(place.pack, other.place.pack));
      const value = isBorrowed ? undefined : (): string => place.pack;
      return { kind: 'fact', family: 'facts', thing, part: '', title, place, value };
    });
  });
}
