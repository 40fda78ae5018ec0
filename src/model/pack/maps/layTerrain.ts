import { GROUNDS, isWalkable, PROPS, type Ground, type Prop } from '../../content/terrain';
import type { Cell } from '../../geometry';
import { cellsIn, type Block } from './blocks';
import { GROUND_SIGNS, PLAIN_SIGN, PROP_SIGNS } from './legend';
import type { Grid } from './readGrid';

export interface TerrainLayers {
  readonly grounds: Uint8Array;
  readonly props: Uint8Array;
}

/** The cells that one thing covers. */
export interface Footprint extends Block {
  /** Between two walls it is set into the wall, as a window or a cave mouth is. */
  readonly keepsWall: boolean;
  /** Given by the author, and then not worked out. */
  readonly ground?: Ground;
}

type Suits = (ground: Ground) => boolean;

const isSoil: Suits = (ground) => ground === 'grass' || ground === 'sand' || ground === 'cave';
const isBare: Suits = (ground) => isWalkable(ground) && ground !== 'tallGrass' && ground !== 'rubble';
const mayBeWet: Suits = (ground) => isBare(ground) || ground === 'water';
const never: Suits = () => false;

/** Trees do not grow on the path that runs past them, but a rock may stand in the water. */
const FOOTING: Readonly<Partial<Record<Prop, Suits>>> = {
  tree: isSoil,
  pine: isSoil,
  blossom: isSoil,
  autumn: isSoil,
  palm: isSoil,
  bush: isSoil,
  fence: isSoil,
  ledgeDown: isSoil,
  ledgeLeft: isSoil,
  ledgeRight: isSoil,
  rock: mayBeWet,
  wall: never,
};

/** Works out what lies under props and marks from the ground that is drawn around them. */
class Surveyor {
  constructor(
    private readonly grid: Grid,
    private readonly plain: Ground,
  ) {}

  drawn(x: number, y: number): Ground | undefined {
    const sign = this.grid.rows[y]?.text.charAt(x) ?? '';
    return sign === PLAIN_SIGN ? this.plain : GROUND_SIGNS.get(sign);
  }

  /** The commonest suitable ground round a block. What does not suit counts as plain, and plain wins a tie. */
  around({ x, y, width, height }: Block, suits: Suits): Ground {
    const votes = new Map<Ground, number>();
    let winner = this.plain;
    const vote = (column: number, row: number): void => {
      const drawn = this.drawn(column, row);
      if (!drawn) return;
      const underneath = drawn === 'flowers' || drawn === 'tallGrass' ? 'grass' : drawn;
      const ground =
        suits(drawn) && drawn !== 'flowers' ? drawn : suits(underneath) ? underneath : this.plain;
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
      across.find(([one, other]) => one && one === other && one !== this.plain && isWalkable(one)) ?? [];
    if (running) return running;
    const sides = across.flat();
    const endsPier = sides.includes('bridge') && sides.includes('water') && !sides.includes(this.plain);
    return endsPier ? 'bridge' : this.around({ x, y, width: 1, height: 1 }, isWalkable);
  }

  /** Most props stand on plain ground or among other props, and need no vote. */
  bordersOtherGround(x: number, y: number): boolean {
    const isOther = (ground: Ground | undefined): boolean => ground !== undefined && ground !== this.plain;
    return (
      isOther(this.drawn(x - 1, y)) ||
      isOther(this.drawn(x + 1, y)) ||
      isOther(this.drawn(x, y - 1)) ||
      isOther(this.drawn(x, y + 1))
    );
  }

  isInWall({ x, y }: Cell): boolean {
    const row = this.grid.rows[y]?.text ?? '';
    return [x - 1, x + 1].every((column) => PROP_SIGNS.get(row.charAt(column)) === 'wall');
  }
}

export function layTerrain(grid: Grid, plain: Ground, footprints: readonly Footprint[]): TerrainLayers {
  const { width, height } = grid;
  const grounds = new Uint8Array(width * height).fill(GROUNDS.indexOf(plain));
  const props = new Uint8Array(width * height);
  if (!grid.sound) return { grounds, props };
  const surveyor = new Surveyor(grid, plain);
  grid.rows.forEach(({ text }, y) => {
    for (let x = 0; x < width; x++) {
      const prop = PROP_SIGNS.get(text.charAt(x));
      const under =
        prop && surveyor.bordersOtherGround(x, y)
          ? surveyor.around({ x, y, width: 1, height: 1 }, FOOTING[prop] ?? isBare)
          : undefined;
      grounds[y * width + x] = GROUNDS.indexOf(under ?? surveyor.drawn(x, y) ?? plain);
      if (prop) props[y * width + x] = PROPS.indexOf(prop);
    }
  });
  for (const footprint of footprints) {
    const isBlock = footprint.width * footprint.height > 1;
    const under =
      footprint.ground ?? (isBlock ? surveyor.around(footprint, mayBeWet) : surveyor.underfoot(footprint));
    for (const { x, y } of cellsIn(footprint)) grounds[y * width + x] = GROUNDS.indexOf(under);
    if (footprint.keepsWall && surveyor.isInWall(footprint)) {
      props[footprint.y * width + footprint.x] = PROPS.indexOf('wall');
    }
  }
  return { grounds, props };
}
