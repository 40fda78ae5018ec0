// A pack's terrains and settings dye the game's looks, or put pictures in their place. This works out what that
// means for each pair of a ground and a prop, once a map.
import { groundAt, propAt, type GameMap } from '../../../../model/content/GameMap';
import { terrainsIn, type Ground, type GroundLook, type Prop } from '../../../../model/content/terrain';
import type { Cell } from '../../../../model/geometry';
import { plainGround } from '../../../../model/pack/maps/layTerrain';
import { mix, pack, unpack } from '../../../paint/dye';
import { WHITE, type Colour } from '../../../paint/palette';
import type { Pixels } from '../picture/Pixels';
import { CELL } from '../picture/Stamp';
import { COVER_SHAPES, GROUND_STYLES, GROUND_TONES } from './grounds';
import { isTree, type OwnTile, type Plot } from './Plot';

/** Nothing for a picture that is missing, whose terrain then keeps its look. */
export type OwnPictures = (picture: string) => Pixels | undefined;

type GroundPart = Pick<Plot, 'ground' | 'groundDye' | 'turfDye' | 'base' | 'tile' | 'cover' | 'crossing'>;
type PropPart = Pick<Plot, 'prop' | 'propDye' | 'wallTile' | 'lone' | 'isGap'>;

/** The grounds on which nothing grows, and which may so lie under a tile. */
const BARE: readonly GroundLook[] = [
  'grass',
  'path',
  'paving',
  'sand',
  'cave',
  'ice',
  'floor',
  'tiles',
  'carpet',
];

/** How much paler a path is than the rock that it is worn in. */
const TRODDEN = 0.26;

/** The first tile of a sheet of borders has no corner, and so is empty. */
function layoutOf(pixels: Pixels): OwnTile['layout'] {
  const { width, height } = pixels;
  if (width === 16 * CELL && height % CELL === 0 && pixels.isClear(CELL)) return 'borders';
  return height === CELL && width > CELL && width % CELL === 0 ? 'frames' : 'repeats';
}

export class Coats {
  /** What `#` is. */
  readonly wall: PropPart;
  private readonly plain: Ground;
  private readonly underlay: Plot['underlay'];
  /** What is painted first under most grounds, if not what the game would. */
  private readonly base: OwnTile | undefined;
  /** Whether the pack leaves every look as it is. */
  private readonly isBare: boolean;
  private readonly plots = new Map<Ground, Map<Prop | undefined, Plot>>();
  private readonly tiles = new Map<string, OwnTile>();
  private woods?: { readonly dye: Colour | undefined };

  constructor(
    private readonly map: GameMap,
    private readonly pictures: OwnPictures,
  ) {
    const { terrains, setting, ownSetting } = map;
    const own = terrains.grounds.find(({ signs }) => signs === ownSetting?.ground);
    const { look, colour: dye, tiles } = (this.plain = own ?? plainGround(terrains, setting));
    const tile = this.tileOf(tiles, dye);
    const tone = dye ?? (tile && pictures(tile.picture)?.keyTone()) ?? GROUND_TONES[look];
    this.underlay = (own ?? dye ?? tile) ? { look, dye, tone } : undefined;
    if (tile?.layout === 'repeats') this.base = tile;
    else if (look === 'cave' && setting !== 'cave' && own)
      this.base = { picture: 'tiles/cave', dye, layout: 'repeats' };
    this.isBare = !ownSetting && terrainsIn(terrains).every(({ colour, tiles }) => !colour && !tiles);
    this.wall = this.propPart(this.propLike('wall'));
  }

  plotAt(cell: Cell): Plot {
    return this.plotOf(groundAt(this.map, cell), propAt(this.map, cell));
  }

  /** A plot that the view has made up from the game's looks, which the pack may have changed. */
  over(plot: Plot, ground = this.groundLike(plot.ground)): Plot {
    if (this.isBare || !ground) return plot;
    return { ...this.plotOf(ground, this.propLike(plot.prop)), mosaic: plot.mosaic };
  }

  /** The same for the wilderness past a `border` cell. */
  beyond(border: Plot, wild: Plot): Plot {
    if (this.isBare) return wild;
    // Lava flows on, but a ford ends: what is past the map must look closed.
    if (wild.ground === 'water' && border.ground === 'water' && !border.crossing)
      return { ...border, ...this.propPart(undefined) };
    const isPlain = wild.ground === 'grass' && this.map.ownSetting?.ground && BARE.includes(this.plain.look);
    const plot = this.over(wild, isPlain ? this.plain : undefined);
    if (plot.prop === 'wall' && border.prop === 'wall')
      return { ...plot, propDye: border.propDye, wallTile: border.wallTile };
    if (plot.ground === 'void') return { ...plot, propDye: this.wall.propDye };
    return isTree(plot) || plot.prop === 'bush'
      ? { ...plot, propDye: this.woodsDye() ?? plot.propDye }
      : plot;
  }

  private groundLike(look: GroundLook): Ground | undefined {
    return this.isBare ? undefined : this.map.terrains.grounds.find((ground) => ground.look === look);
  }

  private propLike(look: Plot['prop']): Prop | undefined {
    return this.map.terrains.props.find((prop) => prop?.look === look);
  }

  /** That of most of the trees along the map's sides. */
  private woodsDye(): Colour | undefined {
    if (this.woods) return this.woods.dye;
    const { width, height } = this.map;
    const counts = new Map<Colour | undefined, number>();
    const count = (x: number, y: number): void => {
      const plot = this.plotAt({ x, y });
      if (isTree(plot)) counts.set(plot.propDye, (counts.get(plot.propDye) ?? 0) + 1);
    };
    for (let x = 0; x < width; x++) [0, height - 1].forEach((y) => count(x, y));
    for (let y = 0; y < height; y++) [0, width - 1].forEach((x) => count(x, y));
    this.woods = { dye: [...counts].sort((one, other) => other[1] - one[1])[0]?.[0] };
    return this.woods.dye;
  }

  private plotOf(ground: Ground, prop: Prop | undefined): Plot {
    const known = this.plots.get(ground)?.get(prop);
    if (known) return known;
    const { setting, ownSetting } = this.map;
    const plot: Plot = {
      setting,
      isRestyled: !this.isBare,
      underlay: this.underlay,
      wallsLike: ownSetting?.walls?.like,
      wallStyle: ownSetting?.walls?.style,
      ...this.groundPart(ground),
      ...this.propPart(prop),
    };
    this.plots.set(ground, (this.plots.get(ground) ?? new Map<Prop | undefined, Plot>()).set(prop, plot));
    return plot;
  }

  private tileOf(name: string | undefined, dye: Colour | undefined): OwnTile | undefined {
    const picture = `tiles/${name}`;
    const pixels = name === undefined ? undefined : this.pictures(picture);
    if (!pixels) return undefined;
    const tile = this.tiles.get(`${name} ${dye}`) ?? { picture, dye, layout: layoutOf(pixels) };
    this.tiles.set(`${name} ${dye}`, tile);
    return tile;
  }

  private groundPart({ look, colour, tiles, needs, blocks, isShallow, hides }: Ground): GroundPart {
    const { underlay, plain, base } = this;
    const tile = this.tileOf(tiles, colour);
    const isWaded = isShallow ?? (!needs && !blocks);
    const crossing = look !== 'water' ? undefined : isWaded ? 'wading' : needs ? 'raft' : undefined;
    if (tile && look !== 'water') {
      const beneath =
        BARE.includes(plain.look) && !this.tileOf(plain.tiles, plain.colour) ? plain.look : 'grass';
      const turfDye = underlay?.tone;
      const shape = hides ? COVER_SHAPES[look] : undefined;
      return {
        ground: beneath,
        groundDye: underlay?.dye,
        turfDye,
        base,
        tile: tile === base ? undefined : tile,
        cover: shape ? { shape, tile } : undefined,
      };
    }
    if (look === 'grass' || look === 'cave')
      return { ground: look, groundDye: colour, turfDye: look === 'grass' ? colour : underlay?.tone };
    // Flowers and tall grass bring their own lawn to a beach.
    const hasLawn = GROUND_STYLES[look].base === 'tiles/grass' && !base && plain.look !== 'grass';
    const turfDye = hasLawn ? this.groundLike('grass')?.colour : underlay?.tone;
    const groundDye = colour ?? (tile ? this.pictures(tile.picture)?.keyTone() : this.rockDye(look));
    return { ground: look, groundDye, turfDye, base, tile, crossing };
  }

  /** In a cave of dyed rock, the rubble and the paths are of that rock. */
  private rockDye(look: GroundLook): Colour | undefined {
    const rock = this.map.setting === 'cave' && this.plain.look === 'cave' ? this.plain.colour : undefined;
    if (!rock || (look !== 'rubble' && look !== 'path')) return undefined;
    return look === 'rubble' ? rock : unpack(mix(pack(rock), pack(WHITE), TRODDEN));
  }

  private propPart(prop: Prop | undefined): PropPart {
    if (!prop)
      return { prop: 'none', propDye: undefined, wallTile: undefined, lone: undefined, isGap: false };
    const { look, colour, tiles, needs, jump, name } = prop;
    const walls = look === 'wall' ? this.map.ownSetting?.walls : undefined;
    const picture = this.tileOf(tiles, colour)?.picture;
    const isGap = needs !== undefined && !jump;
    // The setting has the last word on the game's own wall, and a terrain on its own.
    const propDye = name ? (colour ?? (picture ? undefined : walls?.colour)) : (walls?.colour ?? colour);
    if (isGap || picture) return { prop: 'lone', lone: { look, picture }, propDye, isGap };
    return { prop: look, propDye, wallTile: this.tileOf(walls?.tiles, propDye) };
  }
}
