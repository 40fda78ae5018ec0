import type { CreatureType, Item, Move, Species } from '../../content/tables';
import type { Terrains } from '../../content/terrain';
import type { Trait } from '../../content/Trait';
import type { Names } from '../sections/Names';
import type { Reader } from '../sections/values';

export interface TableNames {
  readonly types: Names<CreatureType>;
  readonly statuses: Names<Trait>;
  readonly traits: Names<Trait>;
  readonly moves: Names<Move>;
  readonly items: Names<Item>;
  readonly species: Names<Species>;
  readonly tune: Reader<string>;
  readonly terrains: Terrains;
}
