import type { Relevance } from '../Relevance';
import type { Variables } from '../Variables';
import type { Ledger } from './Ledger';
import type { Trial } from './Trial';

export type Chore = (ledger: Ledger, trial: Trial) => void;

/** What the player can do from the pause menu, as far as the story minds. */
export function choresOf(relevance: Relevance, { households }: Variables): readonly Chore[] {
  const uses = relevance.items.flatMap((item): Chore[] => {
    const { type } = item.use;
    if (type !== 'repel' && type !== 'teach' && !(type === 'evolve' && households.matter)) return [];
    const use: Chore = (ledger, trial) => {
      if (!ledger.isTrue({ type: 'has', item: item.id, count: 1 })) return;
      if (type === 'evolve' && !ledger.menagerie.evolveWith(item)) return;
      if (type !== 'evolve') trial.note({ type: 'useUp', item });
      ledger.receive({ item, count: -1 });
    };
    return [use];
  });
  const rearrangements = households.matter ? households.rearrangements() : [];
  return [...uses, ...rearrangements.map((one): Chore => (ledger) => ledger.menagerie.rearrange(one))];
}
