import { digestOf } from '../digest';
import type { Portraits } from '../schema';

// A save names things by id, and authors change ids. So it also keeps a portrait of each thing: digests of its
// features, by which to know it again under another name. A feature's weight is how much two things that share it
// are likely to be one. Saves store the features in this order, so a new one goes last.
const WEIGHTS = {
  maps: { name: 4, terrain: 4, things: 3, words: 3, mentions: 3, size: 1, marks: 1, looks: 0 },
  species: { name: 4, about: 4, picture: 2, base: 2, mentions: 2, types: 1, lessons: 1, rank: 1 },
  moves: { french: 3, english: 3, effects: 2, learners: 2, frame: 1, rank: 1, whole: 0 },
  items: { name: 4, about: 4, mentions: 3, use: 1, price: 1, picture: 1, rank: 1, whole: 0 },
  flags: { setters: 2, readers: 3, step: 1, words: 1 },
  trainers: { name: 3, mark: 2, cell: 2, team: 2, words: 2 },
  parcels: { cell: 3, mark: 2, count: 1 },
  wild: { numbers: 2, mark: 1, rank: 1 },
  counters: { setters: 2, readers: 3, step: 1, words: 1 },
} as const satisfies Record<keyof Portraits, object>;

export type Kind = keyof Portraits;
export type Clue<K extends Kind> = keyof (typeof WEIGHTS)[K];

/** A kind comes after those that its portraits name. */
export const KINDS = Object.keys(WEIGHTS) as readonly Kind[];

/** Those that are named by a mark or a rank, which authors shuffle. The others have a name that their author chose. */
export const PLACED: readonly Kind[] = ['trainers', 'parcels', 'wild'];

/** Stands for a feature that the thing lacks, which proves nothing. */
export const BLANK = '-';

export function byKind<T>(make: (kind: Kind) => T): Record<Kind, T> {
  return Object.fromEntries(KINDS.map((kind) => [kind, make(kind)])) as Record<Kind, T>;
}

export function weightsOf(kind: Kind): readonly number[] {
  return Object.values(WEIGHTS[kind]);
}

export function cluesFrom<K extends Kind>(kind: K, clues: Partial<Record<Clue<K>, unknown>>): string {
  return (Object.keys(WEIGHTS[kind]) as Clue<K>[])
    .map((clue) => clues[clue])
    .map((value) =>
      value === undefined || (Array.isArray(value) && value.length === 0) ? BLANK : digestOf(value),
    )
    .join(' ');
}

export function clueIn<K extends Kind>(kind: K, clues: string, clue: Clue<K>): string | undefined {
  return clues.split(' ')[Object.keys(WEIGHTS[kind]).indexOf(String(clue))];
}
