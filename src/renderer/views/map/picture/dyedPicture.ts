import { dyeOf, pack } from '../../../paint/dye';
import { RAMPS, type Colour } from '../../../paint/palette';
import { GROUND_TONES } from '../land/grounds';
import type { Pixels } from './Pixels';

const { wood, leaf, roof, gold, cream, pink, autumn, water } = RAMPS;

interface Recipe {
  readonly pictures: RegExp;
  /** The tone that becomes the dye, for pictures that must match others. Otherwise it is the picture's own. */
  readonly key?: Colour;
  /** What keeps its colour: a trunk, a stalk, a flame. */
  readonly spared?: readonly Colour[];
  /** If given, all else is spared: the glass of a window. */
  readonly only?: readonly Colour[];
}

const RECIPES: readonly Recipe[] = [
  { pictures: /^tiles\/(ripple|swirl|surf|foam)$/, key: GROUND_TONES.water },
  { pictures: /^tiles\/(tall-grass(-cover)?|blades)$/, key: GROUND_TONES.tallGrass },
  { pictures: /^tiles\/rubble(-cover)?$/, key: GROUND_TONES.rubble },
  { pictures: /^tiles\/dust$/, key: cream[3] },
  { pictures: /^tiles\/petals$/, key: pink[3] },
  { pictures: /^tiles\/leaves$/, key: autumn[3] },
  { pictures: /^tiles\/(tree|pine|blossom|autumn|palm|sapling|thicket)$/, spared: wood },
  { pictures: /^tiles\/flower-/, spared: [...leaf, ...RAMPS.grass, ...gold] },
  { pictures: /^tiles\/lamp$/, spared: gold },
  { pictures: /^tiles\/pot$/, spared: roof },
  { pictures: /^objects\/((curtained-|tall-)?window|porthole)$/, key: water[3], only: water },
];

const dyed = new WeakMap<Pixels, Map<Colour, Pixels>>();

/** A whole picture in one dye. Ground that joins up with its neighbours is dyed by `GroundDyer`. */
export function dyedPicture(picture: string, pixels: Pixels, colour: Colour | undefined): Pixels {
  if (!colour) return pixels;
  const versions = dyed.get(pixels) ?? new Map<Colour, Pixels>();
  const known = versions.get(colour);
  if (known) return known;
  const recipe = RECIPES.find(({ pictures }) => pictures.test(picture));
  const spared = new Set(recipe?.spared?.map(pack));
  const dye = dyeOf(recipe?.key ?? pixels.keyTone(spared), colour);
  const only = recipe?.only?.map(pack);
  const version = pixels.repainted((tone) =>
    spared.has(tone) || only?.includes(tone) === false ? tone : dye(tone),
  );
  dyed.set(pixels, versions.set(colour, version));
  return version;
}
