// What grows or stands on each cell.
import { isRoom } from '../../../../model/content/terrain';
import { toRgb } from '../../../paint/Canvas';
import { hash, noise } from '../../../paint/noise';
import { GROUND_STYLES } from '../land/grounds';
import { isOutdoors, isWet, SIDES, sidesWhere, type Plot, type PlotLookup } from '../land/Plot';
import { sketchCaveFloor } from './caveFloor';
import { lightOfCell } from './lamps';
import { sketchLone } from './loneProps';
import { CELL, FLAT, glowAt, luck, ovalShadow, shine, type Sketch } from './Stamp';
import { ALL_CORNERS, cornersWhere, isOpenWater, wallPart, wallsOf } from './tiles';
import { sketchTree } from './trees';

const FLOWERS = ['pink', 'white', 'gold', 'pink', 'white', 'blue'];

/** The frames of `tiles/pebbles`. */
const LITTER = { stones: 0, shell: 1, starfish: 2, toadstools: 3 };
const TILE_PACE = 240;
const SHADOW_RADII = { rock: 8, lamp: 4, barrel: 7, pot: 5 };

function sketchWater(land: PlotLookup, x: number, y: number, { painted, live }: Sketch): void {
  const { setting, groundDye: dye, crossing } = land(x, y);
  const spot = { x: x * CELL + 4 + luck(x, y, 1, 8), y: y * CELL + 10 + luck(x, y, 2, 6) };
  // Nothing grows in lava, and on water that can be crossed a plant would look like something in the way.
  const fresh = isOutdoors(setting) && setting !== 'shore' && !dye && !crossing;
  const inshore = sidesWhere(land, x, y, isWet) !== SIDES.all;
  const growth = hash(x, y, 3);
  // With neither plants nor depth, a pool of lava would be one flat colour.
  if (dye && !crossing && land(x, y - 1).ground === 'water')
    painted.push({
      picture: 'tiles/swirl',
      dye,
      x: x * CELL + 8,
      y: y * CELL + 12 + luck(x, y, 9, 3),
      frame: luck(x, y, 8, 4),
    });
  if (fresh && inshore && growth < 0.26)
    painted.push({ picture: 'tiles/reed', x: x * CELL + 8, y: y * CELL + 13 });
  else if (fresh && !inshore && growth < 0.2 && !isOpenWater(land, x, y, 2)) {
    painted.push({ picture: 'tiles/lily', ...spot, frame: luck(x, y, 4, 3) });
  } else if (growth > (inshore ? 0.8 : 0.45)) {
    live.push({
      picture: 'tiles/ripple',
      dye,
      ...spot,
      y: spot.y - 2,
      frame: luck(x, y, 4, 6),
      pace: 280 + luck(x, y, 5, 120),
      depth: FLAT,
    });
  }
}

function sketchSurf(land: PlotLookup, x: number, y: number, { live }: Sketch): void {
  const sand = cornersWhere(
    x,
    y,
    (column, row) => land(column, row).ground === 'sand' && land(column, row).prop !== 'wall',
  );
  const water =
    sand &&
    cornersWhere(x, y, (column, row) => land(column, row).ground === 'water' && !land(column, row).tile);
  if (!water || (sand | water) !== ALL_CORNERS) return;
  const first = Math.log2(water & -water);
  live.push({
    picture: 'tiles/surf',
    dye: land(x + (first & 1), y + (first >> 1)).groundDye,
    x: (x + 1) * CELL,
    y: (y + 1.5) * CELL,
    frame: water,
    stride: 16,
    pace: 420,
    depth: FLAT,
  });
}

function sketchGround(land: PlotLookup, x: number, y: number, sketch: Sketch): void {
  const { ground, prop, setting, mosaic, groundDye: dye, base, tile } = land(x, y);
  const [left, top] = [x * CELL, y * CELL];
  const litter = (frame: number, share: number): void => {
    if (prop !== 'none' || dye || base || hash(x, y, 6) > share) return;
    sketch.painted.push({ picture: 'tiles/pebbles', x: left + 8, y: top + 6 + luck(x, y, 7, 6), frame });
  };
  const picture = GROUND_STYLES[ground].growth?.tuft;
  if (tile) {
    const moving = { ...tile, isTile: true, x: left + 8, y: top + CELL, pace: TILE_PACE, depth: FLAT - 1 };
    if (tile.layout === 'frames') sketch.live.push(moving);
  } else if (picture) {
    sketch.painted.push(
      { picture, dye, x: left + 4, y: top + 8 },
      { picture, dye, x: left + 12, y: top + 16 },
    );
  } else if (mosaic) {
    sketch.painted.push({ picture: 'tiles/mosaic', x: left + 8, y: top + 29 });
  } else if (ground === 'crops') {
    sketch.painted.push(
      { picture: 'tiles/crop', dye, x: left + 5, y: top + 7 },
      { picture: 'tiles/crop', dye, x: left + 12, y: top + 15 },
    );
  } else if (ground === 'flowers') {
    const colour = FLOWERS[Math.floor(noise(x / 3, y / 3, 8) * 9 + hash(x, y, 8) * 1.6) % FLOWERS.length];
    for (const [across, down] of [
      [3, 7],
      [11, 14],
    ] as const) {
      const spot = { x: left + across + luck(x, y, across, 3), y: top + down + luck(x, y, down, 3) };
      sketch.live.push({
        picture: `tiles/flower-${dye ? 'pink' : colour}`,
        dye,
        ...spot,
        frame: (x + y + across) & 3,
        pace: 380,
        depth: FLAT,
      });
    }
  } else if (ground === 'bridge' && land(x, y + 1).ground === 'water') {
    sketch.shadows.push({ shape: 'block', left, top: top + CELL, width: CELL, height: 5 });
  } else if (ground === 'water' && prop === 'none') sketchWater(land, x, y, sketch);
  else if (ground === 'sand') litter(luck(x, y, 8, 2) ? LITTER.shell : LITTER.starfish, 0.03);
  else if (ground === 'grass' && setting === 'forest') litter(LITTER.toadstools, 0.04);
  else if (ground === 'cave') litter(LITTER.stones, 0.07);
  else if (ground === 'grass' && setting === 'mountain') litter(LITTER.stones, 0.09);
}

/** Whether the map's plain ground is grass dyed nearly white. */
function isSnowy({ underlay }: Plot): boolean {
  return underlay?.look === 'grass' && toRgb(underlay.tone).every((channel) => channel >= 0xd0);
}

function sketchWall(land: PlotLookup, x: number, y: number, { live, shadows }: Sketch): void {
  const [left, foot] = [x * CELL, (y + 1) * CELL];
  const plot = land(x, y);
  const shape = isRoom(wallsOf(plot)) || plot.wallTile ? 'block' : 'oval';
  const spread = shape === 'oval' ? 3 : 0;
  if (!wallPart(land, x, y + 1))
    shadows.push({ shape, left: left - spread, top: foot - 10, width: CELL + 2 * spread, height: 14 });
  if (!wallPart(land, x + 1, y))
    shadows.push({ shape, left: left + 5, top: foot - CELL - spread, width: 14, height: CELL + 2 * spread });
  if (!isOutdoors(wallsOf(plot)) || plot.wallTile || hash(x, y, 1) > 0.2) return;
  const pine = isSnowy(plot) ? 'tiles/snowy-pine' : plot.propDye ? undefined : 'tiles/pine';
  if (!pine) return;
  const inland = [-1, 0, 1].every((across) =>
    [-2, 0, 1].every((down) => wallPart(land, x + across, y + down) === 'top'),
  );
  if (inland)
    live.push({
      picture: hash(x, y, 2) < 0.7 ? pine : 'tiles/rock',
      x: left + 8,
      y: foot,
      frame: luck(x, y, 3, 6),
    });
}

export function sketchCell(land: PlotLookup, x: number, y: number, sketch: Sketch): void {
  const { ground, prop, setting, groundDye, propDye: dye } = land(x, y);
  const [middle, foot] = [x * CELL + 8, (y + 1) * CELL];
  const stand = (frame: number, lift = 0): void => {
    sketch.live.push({ picture: `tiles/${prop}`, dye, x: middle, y: foot - lift, frame });
  };
  if (prop !== 'wall') sketchGround(land, x, y, sketch);
  sketchSurf(land, x, y, sketch);
  if (!isOutdoors(setting)) {
    sketchCaveFloor(land, x, y, sketch);
    shine(lightOfCell(land(x, y), x, y), sketch);
  }
  switch (prop) {
    case 'tree':
    case 'pine':
    case 'blossom':
    case 'autumn':
    case 'palm':
      return sketchTree(land, x, y, sketch);
    case 'wall':
      return sketchWall(land, x, y, sketch);
    case 'lone':
      return sketchLone(land, x, y, sketch);
    case 'bush':
      sketch.shadows.push(ovalShadow(middle, foot - 1, 9));
      return stand(luck(x, y, 1, 5));
    case 'fence':
    case 'table':
    case 'counter':
    case 'shelf': {
      const sides = sidesWhere(land, x, y, (plot) => plot.prop === prop);
      const upright = prop === 'fence' && !(sides & (SIDES.left | SIDES.right));
      if (upright)
        sketch.shadows.push({ shape: 'block', left: middle, top: foot - 14, width: 5, height: 14 });
      else
        sketch.shadows.push({
          shape: 'block',
          left: middle - 7,
          top: foot - 4,
          width: CELL,
          height: prop === 'fence' ? 4 : 6,
        });
      if ((prop === 'table' || prop === 'counter') && luck(x, y, 2, prop === 'table' ? 2 : 4) === 0) {
        sketch.live.push({
          picture: 'tiles/trinkets',
          x: middle,
          y: foot - 10,
          frame: luck(x, y, 3, 5),
          depth: foot + 0.5,
        });
      }
      return stand(prop === 'shelf' ? luck(x, y, 1, 5) : sides);
    }
    case 'rock':
    case 'lamp':
    case 'barrel':
    case 'crystal':
    case 'pot':
      if (ground === 'water')
        sketch.painted.push({ picture: 'tiles/foam', dye: groundDye, x: middle, y: foot + 2 });
      else if (prop === 'crystal')
        sketch.live.push(
          isOutdoors(setting)
            ? glowAt(middle, foot)
            : {
                picture: 'tiles/motes',
                x: middle,
                y: foot,
                frame: luck(x, y, 2, 12),
                pace: 210,
                depth: foot + 1,
              },
        );
      else sketch.shadows.push(ovalShadow(middle, foot - 1, SHADOW_RADII[prop]));
      return stand(luck(x, y, 1, 4) === 0 ? 1 : 0, 1);
    default:
      prop satisfies 'none' | `ledge${'Down' | 'Left' | 'Right'}`;
  }
}
