import type { Pictures } from '../../../src/renderer/paint/Canvas';
import { COLOURINGS, LOOKS } from '../people/colouring';
import { FIGURES } from '../portraits/figures';
import { portrait } from '../portraits/portrait';

export const pictures: Pictures = Object.fromEntries(
  LOOKS.map((look) => [`portraits/${look}`, () => portrait(FIGURES[look], COLOURINGS[look])]),
);
