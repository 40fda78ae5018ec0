import { ahead, type Cell, type Direction, type Size } from '../geometry';

/** How far from the middle of the screen a key takes the cursor before the map scrolls. */
const ROOM = { x: 12, y: 5 };

function between(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** The cursor and the camera, which both stay on the map. */
export class Viewpoint {
  cursor: Cell = { x: 0, y: 0 };
  centre: Cell = { x: 0, y: 0 };

  constructor(private size: Size) {}

  /** A small map is seen whole. On a large one, the camera goes no further than shows its sides. */
  open(size: Size, at: Cell = { x: size.width >> 1, y: size.height >> 1 }): void {
    const framed = (value: number, length: number, room: number): number =>
      length <= 2 * room + 3 ? length >> 1 : between(room, value, length - 1 - room);
    this.size = size;
    this.point(at);
    this.centre = {
      x: framed(this.cursor.x, size.width, ROOM.x),
      y: framed(this.cursor.y, size.height, ROOM.y),
    };
  }

  fit(size: Size): void {
    this.size = size;
    this.point(this.cursor);
    this.centre = this.within(this.centre);
  }

  point(at: Cell): void {
    this.cursor = this.within(at);
  }

  step(direction: Direction, cells: number): void {
    this.reveal(ahead(this.cursor, direction, cells));
  }

  reveal(at: Cell): void {
    this.point(at);
    const { cursor, centre } = this;
    this.centre = {
      x: between(cursor.x - ROOM.x, centre.x, cursor.x + ROOM.x),
      y: between(cursor.y - ROOM.y, centre.y, cursor.y + ROOM.y),
    };
  }

  scroll({ x, y }: Cell): void {
    this.centre = this.within({ x: this.centre.x + x, y: this.centre.y + y });
  }

  private within({ x, y }: Cell): Cell {
    return { x: between(0, x, this.size.width - 1), y: between(0, y, this.size.height - 1) };
  }
}
