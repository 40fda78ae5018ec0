// What a creature is put together from. A part's id is its English word in the files, and each is listed
// with its French one, so that the files, the messages and the screen all take their words from here.
import type { Language, Translated } from './Text';

const FRENCH_PARTS = {
  body: {
    ...{ beast: 'bête', deer: 'cerf', seated: 'assis', biped: 'bipède', lizard: 'lézard', bird: 'oiseau' },
    ...{ round: 'boule', serpent: 'serpent', fish: 'poisson', octopus: 'pieuvre', crab: 'crabe' },
    ...{ bug: 'insecte', grub: 'chenille', ghost: 'fantôme', plant: 'plante', rock: 'rocher' },
  },
  build: { small: 'petite', medium: 'moyenne', large: 'grande' },
  head: {
    ...{ round: 'ronde', wide: 'large', furry: 'touffue' },
    ...{ pear: 'poire', square: 'carrée', drop: 'goutte' },
  },
  eyes: {
    ...{ round: 'ronds', bright: 'brillants', wide: 'écarquillés', fierce: 'féroces', sly: 'rusés' },
    ...{ sleepy: 'endormis', happy: 'rieurs', glowing: 'luisants' },
  },
  mouth: {
    ...{ smile: 'sourire', laugh: 'rire', fangs: 'crocs', whiskers: 'moustaches', muzzle: 'museau' },
    ...{ jaws: 'gueule', snout: 'groin', tusks: 'défenses', beak: 'bec', bill: 'bec plat', trunk: 'trompe' },
  },
  ears: {
    ...{ none: 'aucune', round: 'rondes', pointed: 'pointues', long: 'longues', floppy: 'tombantes' },
    ...{ fins: 'nageoires', leaves: 'feuilles', feathers: 'plumes', horns: 'cornes', ram: 'bélier' },
    ...{ antlers: 'bois', antennae: 'antennes' },
  },
  crest: {
    ...{ none: 'aucune', tuft: 'houppe', plume: 'panache', horn: 'corne', flame: 'flamme', sprout: 'pousse' },
    ...{ flower: 'fleur', mushroom: 'champignon', crystal: 'cristal', lantern: 'lanterne' },
    ...{ helmet: 'casque', moon: 'lune' },
  },
  neck: {
    ...{ none: 'aucun', ruff: 'fourrure', mane: 'crinière', petals: 'pétales' },
    ...{ scarf: 'écharpe', bell: 'grelot', beads: 'perles' },
  },
  back: {
    ...{ none: 'aucun', wings: 'ailes', bat: 'chauve-souris', butterfly: 'papillon', shell: 'coquille' },
    ...{ spikes: 'piquants', crystals: 'cristaux', fin: 'aileron', leaves: 'feuilles', flames: 'flammes' },
    ...{ cloud: 'nuage', key: 'clé' },
  },
  tail: {
    ...{ none: 'aucune', curl: 'boucle', bushy: 'touffue', pompom: 'pompon', dragon: 'dragon' },
    ...{ feathers: 'plumes', fin: 'nageoire', leaf: 'feuille', flame: 'flamme', club: 'massue' },
    ...{ sting: 'dard', plug: 'prise' },
  },
  pattern: {
    ...{ plain: 'uni', belly: 'ventre', face: 'visage', stripes: 'rayures', spots: 'pois' },
    ...{ mask: 'masque', blaze: 'bande', hood: 'capuche', star: 'étoile' },
  },
} as const;

/** The French word for each colour, and its main tone. */
const COATS = {
  red: ['rouge', '#e2503f'],
  orange: ['orange', '#e8923a'],
  gold: ['or', '#fcc452'],
  yellow: ['jaune', '#f8e060'],
  cream: ['crème', '#f3d9ae'],
  sand: ['sable', '#dcac60'],
  brown: ['marron', '#9c6646'],
  lime: ['anis', '#a8d848'],
  green: ['vert', '#5ca349'],
  teal: ['turquoise', '#30a898'],
  mint: ['menthe', '#7cccb0'],
  sky: ['ciel', '#9ce0f4'],
  blue: ['bleu', '#48a4dc'],
  navy: ['marine', '#41598c'],
  indigo: ['indigo', '#726cbc'],
  purple: ['violet', '#8652a8'],
  lilac: ['lilas', '#c4acec'],
  pink: ['rose', '#f29bb0'],
  berry: ['framboise', '#d84478'],
  white: ['blanc', '#e2e9f7'],
  grey: ['gris', '#9b9eae'],
  steel: ['acier', '#7888a2'],
  black: ['noir', '#584a68'],
} as const;

export type AnatomySlot = keyof typeof FRENCH_PARTS;
export type PartIn<Slot extends AnatomySlot> = {
  [Each in AnatomySlot]: keyof (typeof FRENCH_PARTS)[Each] & string;
}[Slot];
export type AnatomyParts = { readonly [Slot in AnatomySlot]: PartIn<Slot> };
export type CoatColour = keyof typeof COATS;

export interface Anatomy extends AnatomyParts {
  /** Of its coat, of its belly, and of its trimmings. */
  readonly colours: readonly [CoatColour, CoatColour, CoatColour];
}

/** What a species says of its look. The rest comes from its name and types. */
export type PartialAnatomy = Partial<AnatomyParts> & { readonly colours?: readonly CoatColour[] };

export const ANATOMY_SLOTS = Object.keys(FRENCH_PARTS) as readonly AnatomySlot[];
export const COAT_COLOURS = Object.keys(COATS) as readonly CoatColour[];

const FRENCH_KEYS: Readonly<Record<keyof Anatomy, string>> = {
  ...{ body: 'corps', build: 'carrure', head: 'tête', eyes: 'yeux', mouth: 'bouche', ears: 'oreilles' },
  ...{ crest: 'crête', neck: 'cou', back: 'dos', tail: 'queue', pattern: 'motif', colours: 'couleurs' },
};

/** What each of the three colours is for, on screen. */
export const COLOUR_USES: readonly [Translated, Translated, Translated] = [
  { en: 'Coat', fr: 'Robe' },
  { en: 'Belly', fr: 'Ventre' },
  { en: 'Trim', fr: 'Parure' },
];

export function partsIn<Slot extends AnatomySlot>(slot: Slot): readonly PartIn<Slot>[] {
  return Object.keys(FRENCH_PARTS[slot]) as PartIn<Slot>[];
}

/** `#rrggbb`. */
export function swatchOf(colour: CoatColour): string {
  return COATS[colour][1];
}

export function keyWord(key: keyof Anatomy, language: Language): string {
  return language === 'fr' ? FRENCH_KEYS[key] : key;
}

export function partWord<Slot extends AnatomySlot>(
  slot: Slot,
  part: PartIn<Slot>,
  language: Language,
): string {
  const french: Readonly<Record<string, string>> = FRENCH_PARTS[slot];
  return (language === 'fr' && french[part]) || part;
}

export function colourWord(colour: CoatColour, language: Language): string {
  return language === 'fr' ? COATS[colour][0] : colour;
}

/** Any of those words, as the screen shows it. */
export function asLabel(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The keys and values that write an anatomy in `species.txt`. */
export function anatomyEntries(
  anatomy: PartialAnatomy,
  language: Language,
): readonly (readonly [key: string, value: string])[] {
  const parts = ANATOMY_SLOTS.flatMap((slot) => {
    const part = anatomy[slot];
    return part ? [[keyWord(slot, language), partWord(slot, part, language)] as const] : [];
  });
  const colours = anatomy.colours?.map((colour) => colourWord(colour, language)).join(', ');
  return colours ? [...parts, [keyWord('colours', language), colours]] : parts;
}

export function anatomyLines(anatomy: PartialAnatomy, language: Language): readonly string[] {
  return anatomyEntries(anatomy, language).map(([key, value]) => `${key} = ${value}`);
}
