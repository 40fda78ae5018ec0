import type { Terrain } from '../../content/terrain';
import type { Size } from '../../geometry';

export const PLAIN_SIGN = '.';

/** Offered to an author whose sign is taken. `base` leaves them free, so that no pack's sign ever clashes with it. */
export const SPARE_SIGNS = 'ejklrz$?@(){}éèàçù§£µ';

export function bySign<T extends Terrain>(terrains: readonly (T | undefined)[]): ReadonlyMap<string, T> {
  return new Map(terrains.flatMap((one) => (one ? [...one.signs].map((sign) => [sign, one] as const) : [])));
}

export function isMark(text: string): boolean {
  return /^[A-Z\d]$/.test(text);
}

type LooksBySize = readonly (readonly [width: number, height: number, looks: string])[];

const FIRST_LOOKS: LooksBySize = [
  [5, 4, 'house-red house-blue house-green house-straw house-stone house-chalet house-shore'],
  [5, 4, 'house-shore-pink clinic shop'],
  [7, 5, 'gym-leaf gym-sea gym-stone hall'],
  [3, 3, 'lighthouse windmill'],
  [3, 2, 'fountain boat stall'],
  [2, 2, 'well'],
  [2, 1, 'bench desk machine sofa cart'],
  [1, 2, 'bed'],
  [1, 1, 'sign mailbox boulder stump gate hedge statue crate stove chair fireplace window painting'],
  [1, 1, 'lever-off lever-on pedestal campfire scarecrow parasol'],
];

const ADDED_WALL_LOOKS: LooksBySize = [
  [1, 1, 'wall-clock wall-shelf wall-map wall-lamp wall-torch banner porthole pans noticeboard'],
  [1, 1, 'curtained-window pipes tall-window dried-herbs lifebuoy wall-tools wall-portrait fossil'],
];

const ADDED_LOOKS: LooksBySize = [
  [5, 4, 'house-stilt house-stilt-green house-timber house-timber-red house-brick house-brick-slate'],
  [5, 4, 'house-lavender house-lavender-blue'],
  [7, 5, 'gym-rain gym-junk gym-rail gym-dream clock-tower'],
  [5, 2, 'ferry locomotive'],
  [3, 2, 'wagon junk-stall bandstand'],
  [2, 2, 'water-tower cider-press'],
  [2, 1, 'rowing-boat washing-line'],
  [1, 1, 'salt-heap rain-gauge apple-crate beehive signal hoodoo cypress mailbags bollard street-clock'],
  [2, 2, 'double-bed still great-cog millstone beacon'],
  [2, 1, 'dresser wardrobe long-table upright-piano workbench pigeonholes shop-shelves aquarium cask'],
  [2, 1, 'mine-cart bathtub kitchen-range trophy-case planter'],
  [1, 2, 'clinic-bed'],
  [1, 1, 'armchair stool side-table floor-lamp grandfather-clock coat-stand globe sacks basket till'],
  [1, 1, 'bookpile vase gramophone paper-stack anchor telescope cauldron logs fern candelabra'],
  [1, 1, 'stalagmite glow-mushrooms pit-prop ore brazier pillar'],
  [5, 1, 'great-dial'],
  [2, 2, 'funnel'],
  [2, 1, 'bell winch pocket-watch bicycle'],
  [1, 1, 'hourglass apple-tree'],
  ...ADDED_WALL_LOOKS,
];

function sizesOf(table: LooksBySize): ReadonlyMap<string, Size> {
  return new Map(
    table.flatMap(([width, height, looks]) =>
      looks.split(' ').map((look) => [look, { width, height }] as const),
    ),
  );
}

/** With its size known, a row of one mark is several gates, and a house drawn too short is noticed. */
export const OBJECT_SIZES = sizesOf([...FIRST_LOOKS, ...ADDED_LOOKS]);

/** What is set into a wall, rather than stood in a gap of it. */
export const WALL_LOOKS: ReadonlySet<string> = new Set([
  'window',
  'painting',
  'cave-mouth',
  ...sizesOf(ADDED_WALL_LOOKS).keys(),
]);

/** The looks that release 0.1.0 did not have, whose names a pack may already use for objects of its own. */
export const ADDED_OBJECTS: ReadonlySet<string> = new Set(sizesOf(ADDED_LOOKS).keys());

/**
 * The look, or '' if it is one of those and the pack brings its picture. Such a namesake gets nothing of the game's
 * look: no size, no place in a wall, no frames, smoke or light.
 */
export function builtInLook(look: string | undefined, isOwn: (picture: string) => boolean): string {
  return !look || (ADDED_OBJECTS.has(look) && isOwn(`objects/${look}`)) ? '' : look;
}
