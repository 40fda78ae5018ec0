import { inLanguage, type Translated } from '../../model/content/Text';
import { toSlug } from '../../model/pack/sections/Phrase';
import { OBJECT_NAMES } from './objectNames';
import type { Voice } from './Voice';

type Names = Readonly<Record<string, Translated<string>>>;

/** The looks of a door that is not a door. */
const WAYS: Names = {
  'cave-mouth': { en: 'Cave mouth', fr: 'Entrée de grotte' },
  daylight: { en: 'Way out', fr: 'Sortie' },
  deck: { en: 'Deck', fr: 'Pont du bateau' },
  ladder: { en: 'Ladder', fr: 'Échelle' },
  pad: { en: 'Glowing pad', fr: 'Dalle lumineuse' },
  plate: { en: 'Floor plate', fr: 'Dalle' },
  'stairs-down': { en: 'Stairs down', fr: 'Escalier qui descend' },
  'stairs-up': { en: 'Stairs up', fr: 'Escalier qui monte' },
};

const TERRAINS: Names = {
  barrel: { en: 'Barrel', fr: 'Tonneau' },
  bush: { en: 'Bush', fr: 'Buisson' },
  counter: { en: 'Counter', fr: 'Comptoir' },
  crystal: { en: 'Crystal', fr: 'Cristal' },
  fence: { en: 'Fence', fr: 'Clôture' },
  lamp: { en: 'Lamp', fr: 'Lampadaire' },
  pot: { en: 'Potted plant', fr: 'Plante en pot' },
  rock: { en: 'Rock', fr: 'Rocher' },
  rubble: { en: 'Rubble', fr: 'Éboulis' },
  tallGrass: { en: 'Tall grass', fr: 'Hautes herbes' },
  shelf: { en: 'Shelves', fr: 'Étagère' },
  table: { en: 'Table', fr: 'Table' },
  // These are named only once a pack gives them a rule.
  autumn: { en: 'Autumn tree', fr: 'Arbre d’automne' },
  blossom: { en: 'Flowering tree', fr: 'Arbre en fleurs' },
  bridge: { en: 'Bridge', fr: 'Pont' },
  carpet: { en: 'Carpet', fr: 'Tapis' },
  cave: { en: 'Cave floor', fr: 'Sol de grotte' },
  crops: { en: 'Crops', fr: 'Cultures' },
  floor: { en: 'Wooden floor', fr: 'Parquet' },
  flowers: { en: 'Flowers', fr: 'Fleurs' },
  grass: { en: 'Grass', fr: 'Herbe' },
  ice: { en: 'Ice', fr: 'Glace' },
  ledgeDown: { en: 'Ledge', fr: 'Talus' },
  ledgeLeft: { en: 'Ledge', fr: 'Talus' },
  ledgeRight: { en: 'Ledge', fr: 'Talus' },
  palm: { en: 'Palm', fr: 'Palmier' },
  path: { en: 'Path', fr: 'Chemin' },
  paving: { en: 'Paving', fr: 'Pavés' },
  pine: { en: 'Pine', fr: 'Pin' },
  sand: { en: 'Sand', fr: 'Sable' },
  tiles: { en: 'Tiles', fr: 'Carrelage' },
  tree: { en: 'Tree', fr: 'Arbre' },
  void: { en: 'Void', fr: 'Vide' },
  wall: { en: 'Wall', fr: 'Mur' },
  water: { en: 'Water', fr: 'Eau' },
};

/** Every look that the game has a word for. */
export const LOOK_NAMES: ReadonlyMap<string, Translated<string>> = new Map(
  Object.entries({ ...WAYS, ...OBJECT_NAMES, ...TERRAINS }),
);

/** The game's word for a look, else the species that it shows, else the name of the author's picture. */
export function nameLook(look: string, { content, language }: Voice): string {
  const known = LOOK_NAMES.get(look);
  if (known) return known[language];
  const all = [...content.species.values()];
  const species = all.find(({ id }) => toSlug(id) === look) ?? all.find(({ picture }) => picture === look);
  if (species) return inLanguage(species.name, language);
  return look.replace(/[-_]+/g, ' ').replace(/^./u, (first) => first.toUpperCase());
}

/** Nothing for a plain door, nor for a picture of the author's, which may not tell that it leads anywhere. */
export function nameWay(look: string, { language }: Voice): string | undefined {
  return Object.hasOwn(WAYS, look) ? WAYS[look]?.[language] : undefined;
}
