import type { TypeId } from '../content/tables';
import type { Fighter } from './Fighter';

export function typeFactor(type: TypeId | undefined, { weaknesses }: Fighter): number {
  return type === undefined ? 1 : (weaknesses.get(type) ?? 1);
}
