import type { EntryLabel, PageScene, PageSubject } from '../../model/menu/pages';

const DESCRIBED: readonly EntryLabel['kind'][] = [
  'move',
  'item',
  'slot',
  'option',
  'quest',
  'species',
  'place',
  'beat',
  'nimLevel',
];
/** Elsewhere, choosing a creature or a pack only leads to another page. */
const DESCRIBING: readonly PageSubject['kind'][] = [
  ...(['duelTeam', 'arenaPick', 'packs'] as const),
  ...(['versusTeams', 'versusCreatures', 'versusHeld'] as const),
];

/** Whether the page has more to say of an entry once the cursor is on it. A finger cannot hover, so it taps twice. */
export function isReadFirst({ subject, entries }: PageScene, rank: number): boolean {
  const kind = entries[rank]?.label.kind;
  if (kind === undefined || kind === 'word') return false;
  return kind === 'number' || DESCRIBED.includes(kind) || DESCRIBING.includes(subject.kind);
}
