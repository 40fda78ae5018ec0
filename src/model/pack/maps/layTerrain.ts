import type { Landform } from '../../content/GameMap';
import { NOWHERE, type Ground, type Prop, type Setting, type Terrains } from '../../content/terrain';
import type { Cell } from '../../geometry';
import { cellsIn, type Block } from './blocks';
import { bySign, PLAIN_SIGN } from './legend';
import { signAt, type Grid } from './readGrid';

/** The cells that one thing covers. */
export interface Footprint extends Block {
  /** Between two walls it is set into the wall, as a window or a cave mouth is. */
  readonly keepsWall: boolean;
  /** Given by the author, and then not worked out. */
  readonly ground?: Ground;
}

type Suits = (ground: Ground) => boolean;

const isWalkable: Suits = ({ blocks }) => !blocks;
const isBare: Suits = ({ blocks, hides }) => !blocks && !hides;

/** Trees do not grow on the path that runs past them, but a rock may stand in the water. */
const FOOTING: Readonly<Record<NonNullable<Prop['standsOn']>, Suits>> = {
  bare: isBare,
  soil: ({ isSoil }) => isSoil === true,
  wet: (ground) => isBare(ground) || ground.blocks === 'water',
  plain: () => false,
};

/** Works out what lies under props and marks from the ground that is drawn around them. */
class Surveyor {
  constructor(
    private readonly grid: Grid,
    private readonly signs: ReadonlyMap<string, Ground>,
    private readonly plain: Ground,
  ) {}

  drawn(x: number, y: number): Ground | undefined {
    return this.signs.get(this.grid.rows[y]?.text.charAt(x) ?? '');
  }

  /** The commonest suitable ground round a block. What does not suit counts as plain, and plain wins a tie. */
  around({ x, y, width, height }: Block, suits: Suits): Ground {
    const votes = new Map<Ground, number>();
    let winner = this.plain;
    const vote = (column: number, row: number): void => {
      const drawn = this.drawn(column, row);
      if (!drawn) return;
      const underneath = this.signs.get(drawn.growsOn ?? '') ?? drawn;
      // What grows on a ground does not grow under things, unless creatures hide in it.
      const ground = drawn.hides && suits(drawn) ? drawn : suits(underneath) ? underneath : this.plain;
      votes.set(ground, (votes.get(ground) ?? 0) + 1);
    };
    for (let column = x; column < x + width; column++)
      [y - 1, y + height].forEach((row) => vote(column, row));
    for (let row = y; row < y + height; row++) [x - 1, x + width].forEach((column) => vote(column, row));
    for (const [ground, count] of votes) if (count > (votes.get(winner) ?? 0)) winner = ground;
    return winner;
  }

  /** A path, a bridge or a carpet runs on under whoever stands on it. */
  underfoot({ x, y }: Cell): Ground {
    const across = [
      [this.drawn(x - 1, y), this.drawn(x + 1, y)],
      [this.drawn(x, y - 1), this.drawn(x, y + 1)],
    ];
    const [running] =
      across.find(
        ([one, other]) => one && one === other && one !== this.plain && (isWalkable(one) || one.needs),
      ) ?? [];
    if (running) return running;
    const sides = across.flat();
    const isOffshore = sides.some((side) => side?.blocks === 'water') && !sides.includes(this.plain);
    const pier = isOffshore ? sides.find((side) => side?.spans) : undefined;
    return pier ?? this.around({ x, y, width: 1, height: 1 }, isWalkable);
  }

  /** Most props stand on plain ground or among other props, and need no vote. */
  bordersOtherGround(x: number, y: number): boolean {
    const isOther = (column: number, row: number): boolean =>
      (this.drawn(column, row) ?? this.plain) !== this.plain;
    return isOther(x - 1, y) || isOther(x + 1, y) || isOther(x, y - 1) || isOther(x, y + 1);
  }
}

/** What a full stop stands for in a built-in setting. */
export function plainGround({ grounds }: Terrains, setting: Setting): Ground {
  return grounds.findLast(({ plainIn }) => plainIn?.includes(setting)) ?? grounds[0] ?? NOWHERE;
}

export function layTerrain(
  grid: Grid,
  terrains: Terrains,
  plain: Ground,
  footprints: readonly Footprint[],
): Landform {
  const { width, height } = grid;
  const signs = new Map([[PLAIN_SIGN, plain], ...bySign(terrains.grounds)]);
  const propSigns = bySign(terrains.props);
  const grounds = new Uint8Array(width * height).fill(terrains.grounds.indexOf(plain));
  const props = new Uint8Array(width * height);
  const landform = { width, height, terrains, grounds, props };
  if (!grid.sound) return landform;
  const surveyor = new Surveyor(grid, signs, plain);
  grid.rows.forEach(({ text }, y) => {
    for (let x = 0; x < width; x++) {
      const prop = propSigns.get(text.charAt(x));
      const under =
        prop && surveyor.bordersOtherGround(x, y)
          ? surveyor.around({ x, y, width: 1, height: 1 }, FOOTING[prop.standsOn ?? 'bare'])
          : undefined;
      grounds[y * width + x] = terrains.grounds.indexOf(under ?? surveyor.drawn(x, y) ?? plain);
      if (prop) props[y * width + x] = terrains.props.indexOf(prop);
    }
  });
  const hung = new Set(footprints.flatMap(({ x, y, keepsWall }) => (keepsWall ? [`${x} ${y}`] : [])));
  /** What is beside a cell, past any others that hang on the same wall. */
  const beyond = ({ x, y }: Cell, way: number): Prop | undefined => {
    let column = x + way;
    while (hung.has(`${column} ${y}`)) column += way;
    return propSigns.get(signAt(grid, { x: column, y }));
  };
  for (const footprint of footprints) {
    const isBlock = footprint.width * footprint.height > 1;
    const under =
      footprint.ground ?? (isBlock ? surveyor.around(footprint, FOOTING.wet) : surveyor.underfoot(footprint));
    for (const { x, y } of cellsIn(footprint)) grounds[y * width + x] = terrains.grounds.indexOf(under);
    const { x, y, keepsWall } = footprint;
    const [left, right] = keepsWall ? [beyond(footprint, -1), beyond(footprint, 1)] : [];
    if (left?.blocks === 'wall' && right?.blocks === 'wall')
      props[y * width + x] = terrains.props.indexOf(left);
  }
  return landform;
}
