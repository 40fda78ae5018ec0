import type { Translated } from '../../content/Text';
import type { Cell } from '../../geometry';
import { error, warning } from '../Problem';
import { citer, quote, withSuggestion } from '../reading/quoting';

const NOUNS: Readonly<Record<ClassicMarkKind, Translated>> = {
  house: { en: 'house', fr: 'la maison' },
  grass: { en: 'tall grass', fr: 'l’herbe haute' },
  plant: { en: 'plant', fr: 'la plante' },
  tree: { en: 'tree', fr: 'l’arbre' },
  trainer: { en: 'trainer', fr: 'le dresseur' },
};

const TYPES: Translated = {
  en: 'The types are 1 (house), 3 (tall grass), 5 (plant), 6 (tree) and 7 (trainer).',
  fr: 'Les types sont 1 (maison), 3 (herbe haute), 5 (plante), 6 (arbre) et 7 (dresseur).',
};

/** What can be wrong with `map.txt`. */
export const mapComplaints = {
  badLine: error('bad-map-line', (suggestion: string | undefined) =>
    withSuggestion(suggestion, {
      en: 'A line of the map is "x y type" (3 numbers), "size W H" or "start X Y". A note starts with #.',
      fr: 'Une ligne de la carte est « x y type » (3 nombres), « size L H » ou « start X Y ». Une note commence par #.',
    }),
  ),
  unknownType: error('unknown-map-type', (text: string) => ({
    en: `${quote(text)} is not a map type. ${TYPES.en}`,
    fr: `${citer(text)} n’est pas un type de case. ${TYPES.fr}`,
  })),
  repeated: error('repeated-line', (word: string, line: number) => ({
    en: `${quote(word)} is already given on line ${line}.`,
    fr: `${citer(word)} est déjà donné à la ligne ${line}.`,
  })),
  tooLarge: error('map-too-large', (side: number) => ({
    en: `This is past the limit of ${side} × ${side} cells a map.`,
    fr: `Cela dépasse la limite de ${side} × ${side} cases par carte.`,
  })),
  outside: error('outside-map', ({ x, y }: Cell, width: number, height: number) => ({
    en: `The cell ${x} ${y} is outside the map, which runs from 0 0 to ${width - 1} ${height - 1}.`,
    fr: `La case ${x} ${y} est hors de la carte, qui va de 0 0 à ${width - 1} ${height - 1}.`,
  })),
  houseOutside: error('outside-map', ({ x, y }: Cell, width: number, height: number) => ({
    en: `This house reaches the cell ${x} ${y}, outside the map, which runs from 0 0 to ${width - 1} ${height - 1}.`,
    fr: `Cette maison va jusqu’à la case ${x} ${y}, hors de la carte, qui va de 0 0 à ${width - 1} ${height - 1}.`,
  })),
  clash: error('overlap', (by: ClassicMarkKind, line: number) => ({
    en: `This place is already taken by the ${NOUNS[by].en} of line ${line}. A house covers 5 × 4 cells.`,
    fr: `La place est déjà prise par ${NOUNS[by].fr} de la ligne ${line}. Une maison couvre 5 × 4 cases.`,
  })),
  covered: warning('overlap', (by: ClassicMarkKind, line: number) => ({
    en: `This cell is already taken by the ${NOUNS[by].en} of line ${line}, so this line has no effect.`,
    fr: `Cette case est déjà prise par ${NOUNS[by].fr} de la ligne ${line} : cette ligne est donc sans effet.`,
  })),
  blockedStart: error('blocked-start', (by: ClassicMarkKind, line: number) => ({
    en: `The player cannot start here: the ${NOUNS[by].en} of line ${line} is in the way.`,
    fr: `Le joueur ne peut pas partir d’ici : ${NOUNS[by].fr} de la ligne ${line} occupe la case.`,
  })),
  noFreeCell: error('blocked-start', {
    en: 'The map has no free cell for the player to start on.',
    fr: 'La carte n’a aucune case libre d’où le joueur puisse partir.',
  }),
  blockedDoor: warning('blocked-door', ({ x, y }: Cell) => ({
    en: `Nobody can enter this house: the cell under its door, ${x} ${y}, is not free.`,
    fr: `Personne ne peut entrer dans cette maison : la case sous sa porte, ${x} ${y}, n’est pas libre.`,
  })),
  spareCells: warning('spare-trainer-cells', (cells: number, records: number) => ({
    en: `The map has more trainer cells (${cells}) than there are trainers (${records}). The spare cells are left empty.`,
    fr: `La carte a plus de cases de dresseur (${cells}) qu’il n’y a de dresseurs (${records}). Les cases en trop restent vides.`,
  })),
  spareRecords: warning('spare-trainers', (cells: number, records: number, first: string) => ({
    en: `There are more trainers (${records}) than cells of type 7 on the map (${cells}). From ${quote(first)} on, they are left out.`,
    fr: `Il y a plus de dresseurs (${records}) que de cases de type 7 sur la carte (${cells}). À partir de ${citer(first)}, ils sont laissés de côté.`,
  })),
};

export type ClassicMarkKind = 'house' | 'grass' | 'plant' | 'tree' | 'trainer';
