// What stands by itself. One that can be cut has a picture of its own wherever its look would melt into a wood, a
// hedge or a wall.
import type { PropLook } from '../../../../model/content/terrain';
import { SIDES, sidesWhere, type PlotLookup } from '../land/Plot';
import { wallTone } from './materials';
import { CELL, ovalShadow, type Sketch, type Stamp } from './Stamp';
import { wallsOf } from './tiles';

/** The frames of `tiles/sapling`. */
const SAPLINGS: readonly PropLook[] = ['tree', 'pine', 'blossom', 'autumn', 'palm'];
const SHADOW_RADIUS = 8;

type Likeness = Pick<Stamp, 'picture' | 'frame' | 'dye'>;

function likenessOf(look: PropLook, land: PlotLookup, x: number, y: number): Likeness {
  const plot = land(x, y);
  const dye = plot.propDye;
  if (SAPLINGS.includes(look)) return { picture: 'tiles/sapling', frame: SAPLINGS.indexOf(look), dye };
  if (look === 'bush') return { picture: 'tiles/thicket', dye };
  if (look === 'wall' || look.startsWith('ledge'))
    return { picture: 'tiles/cracked-wall', dye: dye ?? wallTone(wallsOf(plot)) };
  if (look !== 'fence') return { picture: `tiles/${look}`, dye };
  // A fence still has to look shut, whichever way the gap runs.
  const posts = sidesWhere(land, x, y, ({ prop }) => prop !== 'none');
  const upright = SIDES.up | SIDES.down;
  return {
    picture: 'tiles/fence',
    frame: (posts & upright) === upright ? upright : SIDES.all - upright,
    dye,
  };
}

export function sketchLone(land: PlotLookup, x: number, y: number, { live, shadows }: Sketch): void {
  const { lone, propDye: dye, ground } = land(x, y);
  if (!lone) return;
  const [middle, foot] = [x * CELL + 8, (y + 1) * CELL];
  const likeness = lone.picture ? { picture: lone.picture, dye } : likenessOf(lone.look, land, x, y);
  // It shows in front of the bushes that are level with it.
  live.push({ ...likeness, x: middle, y: foot, depth: foot + 0.25 });
  if (ground !== 'water') shadows.push(ovalShadow(middle, foot - 1, SHADOW_RADIUS));
}
