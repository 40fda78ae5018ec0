import type { Content } from '../content/Content';
import type { TypeId } from '../content/tables';
import type { Fighter } from './Fighter';

export function typeFactor(type: TypeId | undefined, target: Fighter, content: Content): number {
  const against = type === undefined ? undefined : content.types.get(type)?.against;
  let factor = 1;
  if (against) for (const defending of target.creature.types) factor *= against.get(defending) ?? 1;
  return factor;
}
