import type { GameMap } from '../content/GameMap';
import { terrainsIn } from '../content/terrain';
import type { Cell } from '../geometry';
import type { Block } from '../pack/maps/blocks';
import type { Draft } from '../pack/maps/draftMap';
import { layTerrain, plainGround } from '../pack/maps/layTerrain';
import { isMark, PLAIN_SIGN } from '../pack/maps/legend';
import { blockAround, signIn, thatShow, withDabs } from './brushes';
import type { Dab } from './Edit';
import { CLASSIC_TYPES, classicRows } from './edits/classic';
import { signUnder } from './marks';
import { OpenFiles, type ReadPack } from './OpenFiles';
import { SightLines } from './SightLines';

/** The map that is being painted. A dab shows at once, since only the rows around it are worked out again. */
export class MapSheet {
  map: GameMap;
  rows: readonly string[];
  watched: readonly Cell[];
  /** A classic map has none. */
  readonly draft: Draft | undefined;
  private readonly sight: SightLines;

  constructor(pack: ReadPack, id: string) {
    const files = new OpenFiles(pack);
    this.map = files.map(id);
    this.draft = this.map.plain ? undefined : files.draft(id);
    this.rows = this.draft?.grid.rows.map(({ text }) => text) ?? classicRows(this.map);
    this.sight = new SightLines(this.map);
    this.watched = this.sight.cellsOn(this.map);
  }

  /** One sign for each terrain that it can hold. */
  get palette(): readonly string[] {
    if (!this.draft) return [...CLASSIC_TYPES.keys()];
    return [PLAIN_SIGN, ...terrainsIn(this.map.terrains).map(({ signs }) => signs.charAt(0))];
  }

  /** The terrain of a cell, even under a thing. */
  terrainOn(cell: Cell): string {
    const sign = signIn(this.rows, cell);
    if (!isMark(sign)) return sign;
    return this.draft ? signUnder(this.draft, cell) : (this.palette[0] ?? sign);
  }

  /** All the signs that draw what this one does. */
  signsLike(sign: string): string {
    const plain = this.draft?.plain;
    const terrain =
      sign === PLAIN_SIGN ? plain : terrainsIn(this.map.terrains).find(({ signs }) => signs.includes(sign));
    return terrain ? terrain.signs + (terrain.signs === plain?.signs ? PLAIN_SIGN : '') : '';
  }

  /** Gives the dabs that changed something. */
  paint(dabs: readonly Dab[]): readonly Dab[] {
    const made = thatShow(this.draft ? dabs : dabs.filter(({ sign }) => CLASSIC_TYPES.has(sign)), this.rows);
    if (made.length === 0) return made;
    this.rows = withDabs(this.rows, made);
    this.layAround(blockAround(made));
    this.watched = this.sight.cellsOn(this.map);
    return made;
  }

  /** The ground under a prop or a thing depends on the cells around it, which must be in the band too. */
  private layAround(block: Block): void {
    const { map, draft } = this;
    const { width, terrains } = draft?.landform ?? map;
    const [first, end] = [Math.max(0, block.y - 1), Math.min(map.height, block.y + block.height + 1)];
    const footprints = (draft?.footprints ?? []).filter(({ y, height }) => y < end && y + height > first);
    const top = Math.max(0, footprints.reduce((least, { y }) => Math.min(least, y), first) - 1);
    const bottom = footprints.reduce((most, { y, height }) => Math.max(most, y + height), end) + 1;
    const rows = this.rows.slice(top, bottom).map((text) => ({ text, place: map.place }));
    const band = layTerrain(
      { width, height: rows.length, rows, marks: new Map(), sound: true },
      terrains,
      draft?.plain ?? plainGround(terrains, map.setting),
      footprints.map((footprint) => ({ ...footprint, y: footprint.y - top })),
    );
    const patched = (layer: 'grounds' | 'props'): Uint8Array => {
      const cells = map[layer].slice();
      cells.set(band[layer].subarray((first - top) * width, (end - top) * width), first * width);
      return cells;
    };
    this.map = { ...map, grounds: patched('grounds'), props: patched('props') };
  }
}
