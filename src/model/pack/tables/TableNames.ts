import type { DayCycle } from '../../content/daylight';
import type { CreatureType, Item, Move, Species } from '../../content/tables';
import type { Ground, Terrains } from '../../content/terrain';
import type { Trait } from '../../content/Trait';
import type { SettingChoice } from '../maps/readSettings';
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
  readonly ground: Reader<Ground>;
  readonly setting: Reader<SettingChoice>;
  /** The names of the pictures that the pack and its bases bring. */
  readonly pictures: ReadonlySet<string>;
  readonly day?: DayCycle;
}
