import { sheet, type Pictures } from '../../../src/renderer/paint/Canvas';
import { RAMPS } from '../../../src/renderer/paint/palette';
import { COLOURINGS, LOOKS } from '../people/colouring';
import { FIGURES } from '../portraits/figures';
import { alcove, hall, podium, trophy, whiteFlag } from '../sideGames/hall';
import { bust, expressions } from '../sideGames/opponent';
import { flames, parlour } from '../sideGames/parlour';
import { glove, sticks, table } from '../sideGames/table';

export const pictures: Pictures = {
  'nim/room': parlour,
  'nim/fire': () => sheet([0, 1, 2, 3].map(flames)),
  'nim/table': table,
  'nim/sticks': sticks,
  'nim/glove': glove,
  ...Object.fromEntries(
    LOOKS.flatMap((look) => [
      [`nim/busts/${look}`, () => bust(FIGURES[look], COLOURINGS[look])],
      [`nim/faces/${look}`, () => expressions(FIGURES[look], COLOURINGS[look])],
    ]),
  ),
  'arena/hall': hall,
  'arena/alcove': alcove,
  'arena/podium-player': () => podium(RAMPS.slate),
  'arena/podium-foe': () => podium(RAMPS.red),
  'arena/ending-wins': () => trophy(RAMPS.gold),
  'arena/ending-losses': whiteFlag,
  'arena/ending-too-few': () => trophy(RAMPS.stone),
};
