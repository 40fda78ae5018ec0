import { OBJECT_SIZES } from '../pack/maps/legend';

const PEOPLE =
  'boy girl mother granny grandpa farmer hiker fisher sailor miner chef clerk healer professor scholar mystic ' +
  'guard king rival leader-leaf leader-sea leader-stone champion nim-master ' +
  'leader-rain leader-junk leader-rail leader-dream postmaster greycoat greycoat-woman ' +
  'dealer cyclist conductor sleeper beekeeper bather hero';

/** For doors and triggers, which are walked on. */
export const FLAT_LOOKS = [
  'mat',
  'stairs-up',
  'stairs-down',
  'cave-mouth',
  'daylight',
  'deck',
  'ladder',
  'plate',
  'pad',
];

/** The game's own looks, then those that the pack brings. `pictures` are the names of the pack's. */
export function looksOf(kind: 'people' | 'objects', pictures: ReadonlySet<string>): readonly string[] {
  const shipped = kind === 'people' ? PEOPLE.split(' ') : [...OBJECT_SIZES.keys()];
  const own = [...pictures].flatMap((name) =>
    name.startsWith(`${kind}/`) ? [name.slice(kind.length + 1)] : [],
  );
  return [...new Set([...shipped, ...own.sort()])];
}
