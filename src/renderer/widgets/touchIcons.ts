import type { Shapes } from './Shapes';

export const ICON_SIDE = 7;

/** The touch controls' pictures, row by row. The page's buttons and the hints on the canvas both draw them. */
export const TOUCH_ICONS = {
  confirm: '....... ......# .....## #...##. ##.##.. .###... ..#....',
  back: '..#.... .##.... ######. .##..## ..#...# .....## .#####.',
  menu: '....... ####### ....... ####### ....... ####### .......',
  look: '.###... #...#.. #...#.. #...#.. .####.. ....##. .....##',
  log: '....... #.##### ....... #.##### ....... #.###.. .......',
  tap: '..#.... ..#.... ..###.. ..##### #.##### .###### ..####.',
  pad: '..###.. ..###.. ####### ###.### ####### ..###.. ..###..',
  fullScreen: '###.### #.....# #.....# ....... #.....# #.....# ###.###',
  up: '....... ...#... ..###.. .#####. ####### ....... .......',
  down: '....... ....... ####### .#####. ..###.. ...#... .......',
  left: '....#.. ...##.. ..###.. .####.. ..###.. ...##.. ....#..',
  right: '..#.... ..##... ..###.. ..####. ..###.. ..##... ..#....',
} as const;

export type TouchIcon = keyof typeof TOUCH_ICONS;

/** Anything that can be given boxes of whole pixels. */
export interface Boxes {
  box(...box: Parameters<Shapes['box']>): unknown;
}

export function drawIcon(boxes: Boxes, icon: TouchIcon, x: number, y: number, colour: number): void {
  TOUCH_ICONS[icon].split(' ').forEach((row, down) => {
    for (const { index, 0: run } of row.matchAll(/#+/g))
      boxes.box(x + index, y + down, run.length, 1, colour);
  });
}
