import type { Pictures } from '../kit/Canvas';
import { COLOURINGS, type Look } from '../people/colouring';
import type { Figure } from '../portraits/Figure';
import { portrait } from '../portraits/portrait';
import { TRAINERS } from '../portraits/trainers';
import { VILLAGERS } from '../portraits/villagers';

const FIGURES: Readonly<Record<Look, Figure>> = { ...VILLAGERS, ...TRAINERS };

export const pictures: Pictures = Object.fromEntries(
  (Object.keys(FIGURES) as Look[]).map((look) => [
    `portraits/${look}`,
    () => portrait(FIGURES[look], COLOURINGS[look]),
  ]),
);
