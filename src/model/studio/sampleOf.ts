import type { GameMap } from '../content/GameMap';
import { plainGround } from '../pack/maps/layTerrain';

/** A square of a map's plain ground, with a patch of one terrain in its middle: four cells of a ground, or one prop. */
export function sampleOf(sign: string, map: GameMap, side: number): GameMap {
  const { terrains, setting, ownSetting } = map;
  const plain =
    terrains.grounds.find(({ signs }) => signs === ownSetting?.ground) ?? plainGround(terrains, setting);
  const grounds = new Uint8Array(side * side).fill(terrains.grounds.indexOf(plain));
  const props = new Uint8Array(side * side);
  const corner = (side / 2 - 1) * (side + 1);
  const ground = terrains.grounds.findIndex(({ signs }) => signs.includes(sign));
  const prop = terrains.props.findIndex((one) => one?.signs.includes(sign));
  if (ground >= 0) for (const offset of [0, 1, side, side + 1]) grounds[corner + offset] = ground;
  // A fence, a wall or a ledge only looks like itself in a row.
  const isRow = /fence|wall|counter|ledgeDown/.test(terrains.props[prop]?.look ?? '');
  const isColumn = /ledge(Left|Right)/.test(terrains.props[prop]?.look ?? '');
  const offsets = isRow ? [-1, 0, 1] : isColumn ? [-side, 0, side] : [0];
  if (prop >= 0) for (const offset of offsets) props[corner + offset] = prop;
  return { ...map, plain: false, width: side, height: side, grounds, props, things: [], edges: {} };
}
