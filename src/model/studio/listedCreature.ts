import type { Species } from '../content/tables';
import type { Names } from '../pack/sections/Names';

/** An entry of a team or a wild list, such as `Mulotin 2-4 x5`, taken apart as far as a form can change it. */
export interface ListedCreature {
  readonly species: Species;
  /** As written, with the word `level` if it has one. */
  readonly name: string;
  readonly level: number;
  readonly topLevel: number;
  /** Its moves and what it holds. */
  readonly extras: string;
  readonly weight: number;
}

const ENTRY =
  /^(.+?)\s+(\d+)(?:\s*[-–—]\s*(\d+))?((?:\s*\(.*\))?(?:\s+(?:holding|tenant)\s.*?)?)(?:\s*[x×]\s*(\d+))?$/i;

export function readListed(text: string, names: Names<Species>): ListedCreature | undefined {
  const [, name = '', level, topLevel = level, extras = '', weight = 1] = ENTRY.exec(text) ?? [];
  const species = names.find(name) ?? names.find(name.replace(/\s+\S+$/, ''));
  return (
    species && {
      species,
      name,
      level: Number(level),
      topLevel: Number(topLevel),
      extras,
      weight: Number(weight),
    }
  );
}

export function writeListed({
  name,
  level,
  topLevel,
  extras,
  weight,
}: Omit<ListedCreature, 'species'>): string {
  return `${name} ${level}${topLevel > level ? `-${topLevel}` : ''}${extras}${weight > 1 ? ` x${weight}` : ''}`;
}
