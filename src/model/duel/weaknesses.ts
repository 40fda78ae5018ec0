import type { Content } from '../content/Content';
import type { TypeId } from '../content/tables';

type Weaknesses = ReadonlyMap<TypeId, number>;

const NONE: Weaknesses = new Map();

/** The creatures of a species share their list of types, and each simulated duel makes new ones. */
const KNOWN = new WeakMap<
  readonly TypeId[],
  { readonly chart: Content['types']; readonly weaknesses: Weaknesses }
>();

/** The factor of each attacking type against a creature of these types. */
export function weaknessesOf(types: readonly TypeId[], { types: chart }: Content): Weaknesses {
  if (types.length === 0) return NONE;
  const known = KNOWN.get(types);
  if (known?.chart === chart) return known.weaknesses;
  const weaknesses = new Map<TypeId, number>();
  for (const { id, against } of chart.values()) {
    const factor = types.reduce((product, defending) => product * (against.get(defending) ?? 1), 1);
    if (factor !== 1) weaknesses.set(id, factor);
  }
  KNOWN.set(types, { chart, weaknesses });
  return weaknesses;
}
