// How objects, doors, triggers and items are drawn.
import { clausesIn } from '../../../../model/content/Condition';
import type { Scenery, Thing } from '../../../../model/content/GameMap';
import type { Cell } from '../../../../model/geometry';
import { builtInLook, WALL_LOOKS } from '../../../../model/pack/maps/legend';
import { stablePick } from '../../../../model/stablePick';
import type { Sprites } from '../../../Sprites';
import type { Placement } from '../land/Landscape';
import type { Area, RankedThing } from '../land/Region';
import { isWindow, lightOfThing } from './lamps';
import { CELL, FLAT, glowAt, ovalShadow, shine, type Sketch } from './Stamp';

type Known = Pick<Sprites, 'has' | 'isOwn'>;

const PACE = 160;
const NIGHT_SKY = '#2c3470';
/** From the middle of a building's foot to that of its smoke. */
const CHIMNEYS: readonly (readonly [looks: RegExp, smoke: Cell])[] = [
  [/^(house-(red|blue|green|straw|stone|chalet|shore|shore-pink)|clinic|shop)$/, { x: 33, y: -78 }],
  [/^house-lavender(-blue)?$/, { x: 22, y: -86 }],
  [/^house-timber(-red)?$/, { x: 29, y: -86 }],
  [/^house-brick(-slate)?$/, { x: 23, y: -85 }],
  [/^gym-rail$/, { x: 42, y: -108 }],
];
const SHADOWLESS = ['fireplace', 'campfire', 'boat', 'rowing-boat', 'ferry'];
/** From this width in cells, a creature shows its picture for duels rather than its icon. */
const LARGE_CREATURE = 3;

/** For a look with no picture: a house if the block is as large as one, else a pile of crates. */
function sketchStandIn(object: Scenery, origin: Cell, pictures: Known, sketch: Sketch): void {
  if (object.width >= 5 && object.width <= 7 && object.height >= 3 && object.height <= 5) {
    const look =
      object.width === 7
        ? 'hall'
        : (stablePick(object.look, ['house-red', 'house-blue', 'house-green']) ?? 'hall');
    return sketchObject({ ...object, look }, origin, pictures, sketch);
  }
  for (let y = object.y; y < object.y + object.height; y++) {
    for (let x = object.x; x < object.x + object.width; x++) {
      sketchObject({ ...object, x, y, width: 1, height: 1, look: 'crate' }, origin, pictures, sketch);
    }
  }
}

function sketchObject(object: Scenery, origin: Cell, pictures: Known, sketch: Sketch, isNight = false): void {
  const { look, width, height } = object;
  const pose = width < LARGE_CREATURE ? 'icon' : 'front';
  const picture = [`objects/${look}`, `creatures/${look}-${pose}`, `creatures/${look}-front`].find((name) =>
    pictures.has(name),
  );
  if (!picture) return sketchStandIn(object, origin, pictures, sketch);
  const builtIn = builtInLook(look, (name) => pictures.isOwn(name));
  const left = (origin.x + object.x) * CELL;
  const x = left + (width * CELL) / 2;
  const foot = (origin.y + object.y + height) * CELL;
  const building = width >= 4 && height >= 3;
  // Whoever stands in a doorway, on the bottom row, shows in front of the building.
  sketch.live.push({
    picture,
    x,
    y: foot,
    pace: PACE,
    isNamesake: !builtIn,
    dye: isNight && isWindow(builtIn) ? NIGHT_SKY : undefined,
    depth: foot - (building ? 4 : 0),
  });
  const [, smoke] = CHIMNEYS.find(([looks]) => looks.test(builtIn)) ?? [];
  if (smoke)
    sketch.live.push({
      picture: 'tiles/smoke',
      x: x + smoke.x,
      y: foot + smoke.y,
      pace: PACE,
      frame: object.x,
      depth: foot,
    });
  shine(lightOfThing(builtIn, x, foot, isNight), sketch);
  if (look === 'campfire') sketch.live.push(glowAt(x, foot));
  if (building) {
    const tall = height * CELL - 14;
    for (const [reach, inset] of [
      [5, 0],
      [8, 2],
      [11, 5],
    ] as const) {
      sketch.shadows.push({
        shape: 'block',
        left,
        top: foot - tall + inset,
        width: width * CELL + reach,
        height: tall + 1 - inset * 2,
      });
    }
  } else if (!SHADOWLESS.includes(builtIn) && !WALL_LOOKS.has(builtIn))
    sketch.shadows.push(ovalShadow(x, foot - 1 - (width > 2 ? 3 : 0), width * 7));
}

export function sketchThing(
  thing: Thing,
  origin: Cell,
  pictures: Known,
  sketch: Sketch,
  isNight = false,
): void {
  const x = (origin.x + thing.x + 0.5) * CELL;
  const y = (origin.y + thing.y + 1) * CELL;
  if (thing.kind === 'object') sketchObject(thing, origin, pictures, sketch, isNight);
  else if (thing.kind === 'item') {
    if (thing.hidden) return;
    sketch.live.push(
      { picture: 'tiles/shadow', x: x + 1, y, depth: FLAT },
      { picture: 'objects/parcel', x, y, depth: y - 3 },
    );
  } else if (thing.kind !== 'person' && thing.look) {
    const picture = [`objects/${thing.look}`, `objects/${thing.kind === 'door' ? 'mat' : 'plate'}`].find(
      (name) => pictures.has(name),
    );
    if (picture) sketch.live.push({ picture, x, y, pace: PACE, depth: FLAT + 1 });
    shine(
      lightOfThing(
        builtInLook(thing.look, (name) => pictures.isOwn(name)),
        x,
        y,
        isNight,
      ),
      sketch,
    );
  }
}

/**
 * The things of a map that show in an area of the landscape. Scenes tell what is `absent` from the hero's map
 * alone, so a neighbouring map shows only what is always there.
 */
export function thingsShown(
  { region, origin }: Placement,
  area: Area,
  absent?: ReadonlySet<number>,
): readonly RankedThing[] {
  return region
    .thingsNear({
      left: area.left - origin.x,
      top: area.top - origin.y,
      right: area.right - origin.x,
      bottom: area.bottom - origin.y,
    })
    .filter(({ rank, thing }) =>
      absent ? !absent.has(rank) : thing.kind !== 'item' && clausesIn(thing.when).length === 0,
    );
}
