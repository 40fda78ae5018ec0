import { PNG } from 'pngjs';
import type { GameMap } from '../../src/model/content/GameMap';
import type { Cell } from '../../src/model/geometry';
import { cameraOn } from '../../src/renderer/views/map/camera';
import { CELL } from '../../src/renderer/views/map/picture/Stamp';
import { SCREEN } from '../../src/renderer/views/View';

/** Where the name of the place shows, in the top left corner. */
const BANNER = { width: 210, height: 34 };
/** How far the hero and the companion reach from the middle of the hero's cell. */
const HERO_REACH = 26;

/** One picture of a whole map, pieced together from screens. */
export class Panorama {
  readonly picture: PNG;
  /** For each pixel: 0 if no screen has shown it, 1 if the banner or the hero may hide it, else 2. */
  private readonly clarity: Uint8Array;
  private readonly margin: Cell;

  constructor(private readonly map: GameMap) {
    const [width, height] = [map.width * CELL, map.height * CELL];
    this.picture = new PNG({ width: Math.max(width, SCREEN.width), height: Math.max(height, SCREEN.height) });
    this.margin = { x: (this.picture.width - width) >> 1, y: (this.picture.height - height) >> 1 };
    this.clarity = new Uint8Array(this.picture.width * this.picture.height);
  }

  /** Of these places for the hero, the one whose screen shows the most cells not yet seen. */
  bestOf(cells: readonly Cell[]): Cell | undefined {
    const gains = cells.map((cell) => this.gainFrom(cell));
    const most = Math.max(0, ...gains);
    return most > 4 ? cells[gains.indexOf(most)] : undefined;
  }

  add(screen: PNG, hero: Cell): void {
    const corner = this.cornerFor(hero);
    const middle = this.middleOf(hero);
    const { width, height } = this.picture;
    for (let y = Math.max(0, corner.y); y < Math.min(height, corner.y + SCREEN.height); y++)
      for (let x = Math.max(0, corner.x); x < Math.min(width, corner.x + SCREEN.width); x++) {
        const [across, down] = [x - corner.x, y - corner.y];
        const isBanner = across < BANNER.width && down < BANNER.height;
        const isHero = Math.max(Math.abs(x - middle.x), Math.abs(y - middle.y)) < HERO_REACH;
        const clarity = isBanner || isHero ? 1 : 2;
        if (clarity <= (this.clarity[y * width + x] ?? 0)) continue;
        this.clarity[y * width + x] = clarity;
        const from = (down * SCREEN.width + across) * 4;
        screen.data.copy(this.picture.data, (y * width + x) * 4, from, from + 4);
      }
  }

  private gainFrom(hero: Cell): number {
    const corner = this.cornerFor(hero);
    let gain = 0;
    for (let row = 0; row < this.map.height; row++)
      for (let column = 0; column < this.map.width; column++) {
        const { x, y } = this.middleOf({ x: column, y: row });
        for (const reach of [-CELL / 2, CELL / 2 - 1]) {
          const [across, down] = [x + reach - corner.x, y + reach - corner.y];
          const shows = across >= 0 && across < SCREEN.width && down >= 0 && down < SCREEN.height;
          if (shows && this.clarity[(y + reach) * this.picture.width + x + reach] === 0) gain++;
        }
      }
    return gain;
  }

  private middleOf({ x, y }: Cell): Cell {
    return { x: this.margin.x + (x + 0.5) * CELL, y: this.margin.y + (y + 0.5) * CELL };
  }

  private cornerFor(hero: Cell): Cell {
    const { x, y } = this.middleOf(cameraOn(hero, this.map));
    return { x: Math.round(x - SCREEN.width / 2), y: Math.round(y - SCREEN.height / 2) };
  }
}
