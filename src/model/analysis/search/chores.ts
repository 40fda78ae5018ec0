import type { Item } from '../../content/tables';
import type { Households, Rearrangement } from './Households';
import type { Relevance } from './Relevance';

export type Chore = { readonly item: Item } | { readonly rearrangement: Rearrangement };

/** What the player can do from the pause menu, as far as the story minds. */
export function choresOf({ items }: Relevance, households: Households): readonly Chore[] {
  const usable = items.filter(
    ({ use: { type } }) => type === 'repel' || type === 'teach' || (type === 'evolve' && households.matter),
  );
  const rearrangements = households.matter ? households.rearrangements() : [];
  return [...usable.map((item) => ({ item })), ...rearrangements.map((rearrangement) => ({ rearrangement }))];
}
