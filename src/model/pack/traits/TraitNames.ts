import { complaints, hint } from '../sections/complaints';
import type { Names } from '../sections/Names';
import type { EffectNames } from '../tables/readEffects';

/** Traits name each other, so they are read once every name is known. Each of these leads to an id. */
interface Ids {
  readonly types: Names<string>;
  readonly statuses: Names<string>;
  readonly traits: Names<string>;
}

export type TraitNames = Ids & EffectNames;

export function traitNamesOf(ids: Ids): TraitNames {
  const { types, statuses, traits } = ids;
  return {
    ...ids,
    type: types.read,
    trait: traits.read,
    status({ text, place }, report) {
      const id = statuses.find(text) ?? traits.find(text);
      if (id === undefined)
        report(
          place,
          complaints.unknown('status', text, hint(statuses.nearest(text) ?? traits.nearest(text))),
        );
      return id;
    },
  };
}
