import type { Save } from './schema';

// Each time a game is started or loaded, a new sitting begins. A save lists the sittings that led to it, and how
// far each went, so the saves of one playthrough form a tree. Neither dates nor time played could say which of
// two holds the other's progress: a game that goes on from an old slot is later and may be longer.

export type Lineage = Save['lineage'];

/** Forgetting a sitting can only make a save look unrelated, which keeps it. */
const MOST_SITTINGS = 100;

/** A sitting in which nothing was done leaves no trace. */
export function withSitting(lineage: Lineage, id: string, actions: number): Lineage {
  if (actions === 0 && lineage.length > 0) return lineage;
  return [...lineage.slice(0, 1), ...lineage.slice(1).slice(2 - MOST_SITTINGS), { id, actions }];
}

/** Whether all that was played in `earlier` was played in `later` too. */
export function leadsTo(earlier: Save, later: Save): boolean {
  const last = earlier.lineage.at(-1);
  return (
    last !== undefined && later.lineage.some(({ id, actions }) => id === last.id && actions >= last.actions)
  );
}

/** A game that was started, and left before anything was done. */
export function isUnplayed({ lineage }: Save): boolean {
  return lineage.length > 0 && lineage.every(({ actions }) => actions === 0);
}

/** A lineage that neither continues this one nor is continued by it. */
export function branchFrom(lineage: Lineage): Lineage {
  const last = lineage.at(-1);
  return [...lineage.slice(0, -1), { id: `${last?.id}-${last?.actions}`, actions: 1 }];
}
