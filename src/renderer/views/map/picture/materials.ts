// What each sheet of ground is made of. A pond's tile holds water, an earth bank and a lip of grass: the first takes
// the dye of the water's cells, the last that of the grass beside them, and the bank none.
import type { GroundLook, Setting } from '../../../../model/content/terrain';
import { toRgb } from '../../../paint/Canvas';
import { dyeOf, pack, type Dye, type Packed } from '../../../paint/dye';
import { CAVE_FLOOR, RAMPS, type Colour } from '../../../paint/palette';
import { GROUND_STYLES, GROUND_TONES } from '../land/grounds';
import type { Plot } from '../land/Plot';
import { wallSheet } from './tiles';
import { WALL_RAMPS } from './wallStyles';

export interface Material {
  /** Two colours of it run into each other, meet along a wavering line, or meet at the side of a cell. */
  readonly edge: 'fluid' | 'soft' | 'sharp';
  /** Whether the cell has a say in the colour of what is near it. */
  readonly isOn: (plot: Plot) => boolean;
  readonly dyeOn: (plot: Plot) => Dye | undefined;
  /** It never runs on under other cells, so no vote is needed where its own agree. */
  readonly keepsToItself?: boolean;
}

export interface Makeup {
  readonly main: Material;
  /** The tones that are of another material, or of none that is dyed. */
  readonly others: ReadonlyMap<Packed, Material | undefined>;
}

function material(
  key: Colour,
  edge: Material['edge'],
  isOn: Material['isOn'],
  colourOn: (plot: Plot) => Colour | undefined,
): Material {
  const dyes = new Map<Colour, Dye>();
  const dyeOn = (plot: Plot): Dye | undefined => {
    const colour = colourOn(plot);
    if (colour && !dyes.has(colour)) dyes.set(colour, dyeOf(key, colour));
    return colour ? dyes.get(colour) : undefined;
  };
  return { edge, isOn, dyeOn };
}

function ground(look: GroundLook, edge: Material['edge'], key = GROUND_TONES[look]): Material {
  return material(
    key,
    edge,
    (plot) => plot.ground === look,
    (plot) =>
      plot.ground === look ? plot.groundDye : plot.underlay?.look === look ? plot.underlay.dye : undefined,
  );
}

function apart(one: Material): Material {
  return { ...one, keepsToItself: true };
}

function prop(key: Colour, isOn: Material['isOn']): Material {
  return apart(material(key, 'sharp', isOn, (plot) => (isOn(plot) ? plot.propDye : undefined)));
}

const TURF = material(
  GROUND_TONES.grass,
  'soft',
  (plot) => GROUND_STYLES[plot.ground].base === 'tiles/grass',
  (plot) => plot.turfDye,
);
const BEDROCK = material(
  GROUND_TONES.cave,
  'soft',
  (plot) => GROUND_STYLES[plot.ground].base === 'tiles/cave',
  ({ ground, groundDye, underlay }) => (ground === 'cave' ? groundDye : underlay?.tone),
);
const [WATER, SAND] = [ground('water', 'fluid'), ground('sand', 'soft')];

/** A road runs on under paving, and shows round its last stones. */
function road(key: Colour): Material {
  const isOn = (plot: Plot): boolean => plot.ground === 'path' || plot.ground === 'paving';
  return material(key, 'soft', isOn, (plot) => (isOn(plot) ? plot.groundDye : undefined));
}

const WALL_TONES: Readonly<Record<string, Colour>> = {
  'tiles/cliff': '#b07c54',
  'tiles/cave-wall': '#65506e',
  'tiles/indoor-wall': '#f3d9ae',
  'tiles/gym-wall': '#c3c6ca',
};

export function wallTone(setting: Setting): Colour | undefined {
  return WALL_TONES[wallSheet(setting)];
}

/** Water or rubble in the colour of fire is lava or embers. */
export function burns({ ground, groundDye }: Plot): boolean {
  if (!groundDye || (ground !== 'water' && ground !== 'rubble')) return false;
  const [red, green, blue] = toRgb(groundDye);
  return red > 190 && green < red * 0.62 && blue < 90;
}

type Part = readonly [readonly Colour[], Material?];

function of(main: Material, ...parts: readonly Part[]): Makeup {
  return {
    main,
    others: new Map(parts.flatMap(([tones, other]) => tones.map((tone) => [pack(tone), other]))),
  };
}

const VERGE: Part = [RAMPS.grass, TURF];
const isLedge = (plot: Plot): boolean => plot.prop.startsWith('ledge');
const isWall = (plot: Plot): boolean => plot.prop === 'wall' || plot.ground === 'void';

export const MAKEUPS: Readonly<Record<string, Makeup>> = {
  'tiles/grass': of(TURF),
  'tiles/undergrowth': of(TURF),
  'tiles/cave': of(BEDROCK),
  'tiles/path': of(road(GROUND_TONES.path), VERGE),
  'tiles/sand-path': of(road(RAMPS.sand[3])),
  'tiles/cave-path': of(apart(road('#ac969a'))),
  'tiles/sand': of(SAND, VERGE),
  'tiles/paving': of(ground('paving', 'sharp')),
  'tiles/floor': of(ground('floor', 'sharp')),
  'tiles/tiles': of(ground('tiles', 'sharp')),
  'tiles/carpet': of(ground('carpet', 'sharp'), [RAMPS.gold]),
  'tiles/ice': of(ground('ice', 'sharp')),
  'tiles/tall-grass-bed': of(ground('tallGrass', 'soft', RAMPS.grass[3])),
  'tiles/rubble-bed': of(apart(ground('rubble', 'soft'))),
  'tiles/bridge-across': of(ground('bridge', 'sharp')),
  'tiles/bridge-along': of(ground('bridge', 'sharp')),
  'tiles/water': of(WATER, VERGE, [RAMPS.wood]),
  'tiles/water-cave': of(WATER, [CAVE_FLOOR, BEDROCK]),
  'tiles/water-pool': of(WATER, [RAMPS.stone]),
  'tiles/water-sand': of(WATER, [['#dcc08c'], SAND]),
  'tiles/water-deep': of(WATER),
  'tiles/water-deeper': of(WATER),
  'tiles/ledge': of(prop('#b07c54', isLedge), VERGE),
  'tiles/ledge-stone': of(prop('#65506e', isLedge), [CAVE_FLOOR, BEDROCK]),
  ...Object.fromEntries(
    Object.entries(WALL_TONES).flatMap(([sheet, key]) => {
      const makeup = of(prop(key, isWall), [[GROUND_TONES.void]]);
      return [sheet, `${sheet}-top`].map((name) => [name, makeup]);
    }),
  ),
  ...Object.fromEntries(
    Object.entries(WALL_RAMPS).map(([style, ramp]) => [
      `tiles/wall-${style}`,
      of(prop(ramp[3], isWall), [[...RAMPS.wood, ...RAMPS.gold, ...RAMPS.cream, ...RAMPS.leaf]]),
    ]),
  ),
};
