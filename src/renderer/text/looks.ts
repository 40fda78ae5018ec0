import { inLanguage, type Translated } from '../../model/content/Text';
import { toSlug } from '../../model/pack/sections/Phrase';
import type { Voice } from './Voice';

type Names = Readonly<Record<string, Translated<string>>>;

/** The looks of a door that is not a door. */
const WAYS: Names = {
  'cave-mouth': { en: 'Cave mouth', fr: 'Entrée de grotte' },
  daylight: { en: 'Way out', fr: 'Sortie' },
  ladder: { en: 'Ladder', fr: 'Échelle' },
  pad: { en: 'Glowing pad', fr: 'Dalle lumineuse' },
  plate: { en: 'Floor plate', fr: 'Dalle' },
  'stairs-down': { en: 'Stairs down', fr: 'Escalier qui descend' },
  'stairs-up': { en: 'Stairs up', fr: 'Escalier qui monte' },
};

const OBJECTS: Names = {
  bed: { en: 'Bed', fr: 'Lit' },
  bench: { en: 'Bench', fr: 'Banc' },
  boat: { en: 'Boat', fr: 'Barque' },
  boulder: { en: 'Boulder', fr: 'Gros rocher' },
  campfire: { en: 'Campfire', fr: 'Feu de camp' },
  cart: { en: 'Cart', fr: 'Charrette' },
  chair: { en: 'Chair', fr: 'Chaise' },
  clinic: { en: 'Clinic', fr: 'Clinique' },
  crate: { en: 'Crate', fr: 'Caisse' },
  desk: { en: 'Desk', fr: 'Bureau' },
  fireplace: { en: 'Fireplace', fr: 'Cheminée' },
  fountain: { en: 'Fountain', fr: 'Fontaine' },
  gate: { en: 'Gate', fr: 'Barrière' },
  'gym-leaf': { en: 'Leaf gym', fr: 'Arène fleurie' },
  'gym-sea': { en: 'Sea gym', fr: 'Arène marine' },
  'gym-stone': { en: 'Stone gym', fr: 'Arène de pierre' },
  hall: { en: 'Hall', fr: 'Grande salle' },
  hedge: { en: 'Hedge', fr: 'Haie' },
  'house-blue': { en: 'Blue-roofed house', fr: 'Maison au toit bleu' },
  'house-chalet': { en: 'Chalet', fr: 'Chalet' },
  'house-green': { en: 'Green-roofed house', fr: 'Maison au toit vert' },
  'house-red': { en: 'Red-roofed house', fr: 'Maison au toit rouge' },
  'house-shore': { en: 'Seaside house', fr: 'Maison de pêcheur' },
  'house-shore-pink': { en: 'Pink house', fr: 'Maison rose' },
  'house-stone': { en: 'Stone house', fr: 'Maison de pierre' },
  'house-straw': { en: 'Thatched house', fr: 'Chaumière' },
  'lever-off': { en: 'Lever', fr: 'Levier' },
  'lever-on': { en: 'Pulled lever', fr: 'Levier actionné' },
  lighthouse: { en: 'Lighthouse', fr: 'Phare' },
  machine: { en: 'Machine', fr: 'Machine' },
  mailbox: { en: 'Letterbox', fr: 'Boîte aux lettres' },
  mat: { en: 'Mat', fr: 'Paillasson' },
  painting: { en: 'Painting', fr: 'Tableau' },
  parasol: { en: 'Parasol', fr: 'Parasol' },
  parcel: { en: 'Parcel', fr: 'Colis' },
  pedestal: { en: 'Pedestal', fr: 'Socle' },
  scarecrow: { en: 'Scarecrow', fr: 'Épouvantail' },
  shop: { en: 'Shop', fr: 'Boutique' },
  sign: { en: 'Sign', fr: 'Panneau' },
  sofa: { en: 'Sofa', fr: 'Canapé' },
  stall: { en: 'Stall', fr: 'Étal' },
  statue: { en: 'Statue', fr: 'Statue' },
  stove: { en: 'Stove', fr: 'Fourneau' },
  stump: { en: 'Stump', fr: 'Souche' },
  well: { en: 'Well', fr: 'Puits' },
  windmill: { en: 'Windmill', fr: 'Moulin' },
  window: { en: 'Window', fr: 'Fenêtre' },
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
  Object.entries({ ...WAYS, ...OBJECTS, ...TERRAINS }),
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
