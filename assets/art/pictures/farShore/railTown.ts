// A railway town: brick, iron and glass.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { pane } from '../world/building';
import { arch, chimney, clockFace, medallion, paintedDoor, roundWindow } from './fittings';
import { beam, courses, fill, roofAcross, seams, shadow, wall, type Box } from './masonry';
import { BOTTLE_GREEN, BRICK, IRON, LIMESTONE, TAR, WINE } from './ramps';

const { slate, gold, water, stone } = RAMPS;
const YELLOW_BRICK: Ramp = ['#402830', '#805038', '#a87848', '#cc9c5c', '#e4bc7c', '#f8e0a8'];
const GLASS = ['#5c9cb8', '#88c4d4', '#c8ecec'] as const;

function brickFront(picture: Canvas, top: number, brick: Ramp): void {
  const [width, foot] = [picture.width - 10, picture.height - 3];
  wall(picture, [5, top, width, foot - top], brick, courses(6, 3));
  for (let y = top; y < foot - 4; y += 4) {
    const length = (y - top) % 8 ? 4 : 6;
    for (const x of [5, 5 + width - length]) beam(picture, [x, y, length, 4], LIMESTONE);
  }
  wall(picture, [5, foot - 5, width, 5], stone, (x, y) => (y === 0 ? 4 : x % 10 === 9 ? 1 : 2));
}

function archedWindow(picture: Canvas, x: number, y: number): void {
  arch(picture, x, y - 13, 8, y - 4, (across) => LIMESTONE[(across - x + 9) % 3 ? 4 : 2]);
  arch(picture, x, y - 10, 6, y - 4, BOTTLE_GREEN[1]).rect(x - 3, y - 8, 6, 2, GLASS[1]);
  pane(picture, x - 5, y - 5);
  beam(picture, [x - 8, y + 6, 16, 3], LIMESTONE);
}

function glazing(picture: Canvas, box: Box, iron: Ramp): Canvas {
  const [, , width, height] = box;
  return fill(picture, box, (x, y) => {
    if (x % 5 === 0 || y === 0 || y === height - 1 || x === width - 1) return iron[y === 0 ? 4 : 2];
    return GLASS[(x + y) % 14 < 3 ? 2 : y < height / 2 ? 1 : 0];
  });
}

function cresting(picture: Canvas, left: number, right: number, foot: number): void {
  for (let x = left; x < right; x += 6)
    picture.stamp(grid('..4... .333.. ..3... 333333', {}, IRON), x, foot - 4);
}

function brickHouse(brick: Ramp, roofing: Ramp, iron: Ramp): Canvas {
  const picture = new Canvas(90, 86);
  brickFront(picture, 44, brick);
  for (const x of [21, 69]) archedWindow(picture, x, 66);
  roofAcross(picture, [8, 12, 74, 14], 7, IRON, seams);
  roofAcross(picture, [2, 24, 86, 22], 6, roofing, courses(4, 3));
  cresting(picture, 25, 66, 12);
  glazing(picture, [30, 15, 31, 8], iron);
  for (const x of [15, 67]) chimney(picture, [x, 3, 8, 16], brick);
  for (const x of [21, 69]) roundWindow(picture, x, 35, IRON);
  arch(picture, 45, 25, 10, 45, brick[0]);
  arch(picture, 45, 26, 9, 45, LIMESTONE[3]);
  clockFace(picture, 45, 35, 7, iron);
  beam(picture, [3, 44, 84, 3], LIMESTONE);
  paintedDoor(picture, 45, 83, iron, LIMESTONE);
  shadow(glazing(picture, [32, 51, 26, 7], iron), [32, 58, 26, 3]);
  for (let x = 32; x < 58; x += 2) picture.pixel(x, 58, iron[4]);
  return picture.outline(BRICK[0]);
}

/** Half a wheel of glass, with iron spokes. */
export function fanlight(
  picture: Canvas,
  middle: number,
  foot: number,
  radius: number,
  glass: readonly [string, string, string] = GLASS,
): void {
  fill(picture, [middle - radius, foot - radius, radius * 2, radius], (x, y) => {
    const [across, up] = [x + 0.5 - radius, radius - y - 0.5];
    const [far, turn] = [Math.hypot(across, up), (Math.atan2(up, across) / Math.PI) * 10];
    if (far > radius) return undefined;
    if (far > radius - 1) return BRICK[0];
    if (far > radius - 6)
      return (turn * 2) % 1 < 0.14 ? LIMESTONE[1] : Math.floor(turn * 2) % 3 ? BRICK[3] : LIMESTONE[4];
    const isBar =
      far > radius - 8 ||
      Math.abs(far - radius * 0.55) < 0.7 ||
      Math.abs(turn - Math.round(turn)) * far < 2.2;
    return isBar ? BOTTLE_GREEN[2] : glass[(x + y) % 22 < 4 ? 2 : far > radius * 0.55 ? 1 : 0];
  });
}

function roundhouse(): Canvas {
  const picture = new Canvas(122, 112);
  brickFront(picture, 66, BRICK);
  roofAcross(picture, [2, 34, 118, 34], 12, TAR, seams);
  chimney(picture, [102, 6, 9, 44], BRICK);
  // The barrel vault runs back from the great window.
  for (let back = 18; back > 0; back--)
    arch(picture, 61, 28 - back, 38, 68 - back, (x) =>
      back % 6 === 0
        ? BOTTLE_GREEN[x < 70 ? 4 : 2]
        : Math.abs(x - 60.5) < 12
          ? GLASS[x % 4 ? (x < 58 ? 2 : 1) : 0]
          : IRON[x < 36 ? 4 : x < 61 ? 3 : 2],
    );
  fanlight(picture, 61, 66, 38);
  shadow(beam(picture, [3, 66, 116, 4], LIMESTONE), [5, 70, 112, 2]);
  for (const x of [25, 97]) {
    arch(picture, x, 74, 13, 109, (across, down) => LIMESTONE[(across + down) % 5 ? 4 : 2]);
    arch(
      picture,
      x,
      77,
      10,
      109,
      (across, down) => BOTTLE_GREEN[down === 96 || across === x ? 0 : across % 3 ? 3 : 2],
    );
    picture.rect(x - 6, 82, 12, 12, BOTTLE_GREEN[0]);
    fill(picture, [x - 5, 83, 10, 10], (across, down) =>
      across === 4 || down === 4 ? BOTTLE_GREEN[4] : water[across + down === 6 ? 4 : 2],
    );
    picture.line(x - 9, 107, x - 1, 98, BOTTLE_GREEN[4]).line(x + 9, 107, x + 1, 98, BOTTLE_GREEN[4]);
  }
  const whistle = grid(
    '....44...... 5555..55554. 444444444443 33334433332. ....43..332. ....43..332. ....333332.. .....2222...',
    {},
    IRON,
  );
  medallion(picture, 61, 62, whistle);
  clockFace(picture, 61, 26, 9);
  paintedDoor(picture, 61, 109, WINE, LIMESTONE);
  shadow(glazing(picture, [43, 77, 36, 7], BOTTLE_GREEN), [43, 84, 36, 3]);
  for (let x = 43; x < 79; x += 2) picture.pixel(x, 84, gold[3]);
  return picture.outline(BRICK[0]);
}

export const pictures: Pictures = {
  'objects/house-brick': () => brickHouse(BRICK, TAR, BOTTLE_GREEN),
  'objects/house-brick-slate': () => brickHouse(YELLOW_BRICK, slate, WINE),
  'objects/gym-rail': roundhouse,
};
