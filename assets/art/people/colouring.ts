import { RAMPS, type Ramp } from '../../../src/renderer/paint/palette';

export const SKINS = {
  fair: ['#4d2838', '#b87868', '#e0a080', '#fcd6b0', '#ffe6c8', '#fff6e6'],
  golden: ['#4a2630', '#a86848', '#d09460', '#f0be84', '#fad6a0', '#ffecc4'],
  tan: ['#40202c', '#8c5038', '#b4744a', '#d89c68', '#eab682', '#f8d4a4'],
  brown: ['#301a26', '#683a30', '#8c5438', '#b0744c', '#c88e5e', '#e0ac7c'],
  deep: ['#24141f', '#4e2c2a', '#6c402f', '#8c583c', '#a6704a', '#c48e60'],
} as const satisfies Record<string, Ramp>;

/** A person's ramps, which their walker and their portrait share. */
export interface Colouring {
  readonly skin: Ramp;
  readonly hair: Ramp;
  readonly coat: Ramp;
  readonly trim: Ramp;
  readonly legs: Ramp;
  readonly hat: Ramp;
}

type RampName = keyof typeof RAMPS;

function wearing(
  skin: keyof typeof SKINS,
  ramps: Readonly<Record<Exclude<keyof Colouring, 'skin'>, RampName>>,
): Colouring {
  const { hair, coat, trim, legs, hat } = ramps;
  return {
    skin: SKINS[skin],
    hair: RAMPS[hair],
    coat: RAMPS[coat],
    trim: RAMPS[trim],
    legs: RAMPS[legs],
    hat: RAMPS[hat],
  };
}

export const COLOURINGS = {
  hero: wearing('fair', { hair: 'roof', coat: 'slate', trim: 'gold', legs: 'coal', hat: 'wood' }),
  rival: wearing('golden', { hair: 'blue', coat: 'red', trim: 'cream', legs: 'coal', hat: 'coal' }),
  professor: wearing('deep', { hair: 'snow', coat: 'cream', trim: 'moss', legs: 'fur', hat: 'moss' }),
  healer: wearing('brown', { hair: 'coal', coat: 'volt', trim: 'moss', legs: 'cream', hat: 'snow' }),
  clerk: wearing('tan', { hair: 'fur', coat: 'snow', trim: 'leaf', legs: 'coal', hat: 'leaf' }),
  mother: wearing('fair', { hair: 'autumn', coat: 'moss', trim: 'gold', legs: 'fur', hat: 'gold' }),
  granny: wearing('fair', { hair: 'stone', coat: 'pink', trim: 'snow', legs: 'coal', hat: 'snow' }),
  grandpa: wearing('brown', { hair: 'snow', coat: 'cream', trim: 'wood', legs: 'stone', hat: 'wood' }),
  farmer: wearing('golden', { hair: 'fur', coat: 'moss', trim: 'red', legs: 'slate', hat: 'gold' }),
  boy: wearing('brown', { hair: 'coal', coat: 'red', trim: 'cream', legs: 'slate', hat: 'red' }),
  girl: wearing('fair', { hair: 'gold', coat: 'water', trim: 'pink', legs: 'cream', hat: 'pink' }),
  hiker: wearing('golden', { hair: 'fur', coat: 'roof', trim: 'cream', legs: 'fur', hat: 'moss' }),
  fisher: wearing('tan', { hair: 'snow', coat: 'gold', trim: 'slate', legs: 'pine', hat: 'pine' }),
  sailor: wearing('deep', { hair: 'coal', coat: 'snow', trim: 'slate', legs: 'slate', hat: 'snow' }),
  scholar: wearing('golden', { hair: 'coal', coat: 'slate', trim: 'gold', legs: 'coal', hat: 'coal' }),
  mystic: wearing('tan', { hair: 'snow', coat: 'blue', trim: 'gold', legs: 'coal', hat: 'blue' }),
  king: wearing('fair', { hair: 'snow', coat: 'blue', trim: 'gold', legs: 'coal', hat: 'gold' }),
  chef: wearing('tan', { hair: 'coal', coat: 'snow', trim: 'red', legs: 'stone', hat: 'snow' }),
  miner: wearing('brown', { hair: 'coal', coat: 'cream', trim: 'red', legs: 'slate', hat: 'gold' }),
  guard: wearing('golden', { hair: 'fur', coat: 'slate', trim: 'gold', legs: 'coal', hat: 'stone' }),
  'leader-leaf': wearing('brown', { hair: 'autumn', coat: 'moss', trim: 'cream', legs: 'fur', hat: 'leaf' }),
  'leader-sea': wearing('golden', { hair: 'volt', coat: 'water', trim: 'snow', legs: 'snow', hat: 'slate' }),
  'leader-stone': wearing('deep', {
    hair: 'coal',
    coat: 'autumn',
    trim: 'stone',
    legs: 'coal',
    hat: 'stone',
  }),
  champion: wearing('tan', { hair: 'pink', coat: 'snow', trim: 'gold', legs: 'coal', hat: 'gold' }),
  'nim-master': wearing('golden', { hair: 'snow', coat: 'pine', trim: 'gold', legs: 'coal', hat: 'blue' }),
  'leader-rain': wearing('brown', { hair: 'slate', coat: 'gold', trim: 'water', legs: 'slate', hat: 'gold' }),
  'leader-junk': wearing('fair', { hair: 'coal', coat: 'pine', trim: 'gold', legs: 'coal', hat: 'red' }),
  'leader-rail': wearing('golden', { hair: 'coal', coat: 'red', trim: 'gold', legs: 'coal', hat: 'snow' }),
  'leader-dream': wearing('tan', { hair: 'snow', coat: 'blue', trim: 'moss', legs: 'coal', hat: 'red' }),
  postmaster: wearing('fair', { hair: 'snow', coat: 'coal', trim: 'slate', legs: 'coal', hat: 'slate' }),
  greycoat: wearing('fair', { hair: 'fur', coat: 'stone', trim: 'blue', legs: 'stone', hat: 'stone' }),
  'greycoat-woman': wearing('tan', { hair: 'coal', coat: 'stone', trim: 'blue', legs: 'coal', hat: 'stone' }),
  dealer: wearing('brown', { hair: 'stone', coat: 'cream', trim: 'roof', legs: 'slate', hat: 'pine' }),
  cyclist: wearing('tan', { hair: 'fur', coat: 'gold', trim: 'pine', legs: 'coal', hat: 'gold' }),
  conductor: wearing('deep', { hair: 'coal', coat: 'slate', trim: 'gold', legs: 'slate', hat: 'slate' }),
  sleeper: wearing('golden', { hair: 'autumn', coat: 'snow', trim: 'blue', legs: 'snow', hat: 'blue' }),
  beekeeper: wearing('brown', { hair: 'coal', coat: 'cream', trim: 'gold', legs: 'cream', hat: 'sand' }),
  bather: wearing('fair', { hair: 'roof', coat: 'snow', trim: 'red', legs: 'red', hat: 'volt' }),
} as const;

export type Look = keyof typeof COLOURINGS;

export const LOOKS = Object.keys(COLOURINGS) as readonly Look[];
