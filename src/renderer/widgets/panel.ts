import { Container } from 'pixi.js';
import type { Sprites } from '../Sprites';
import { colours } from './colours';
import { Shapes } from './Shapes';

const RAISED = {
  paper: { fill: colours.paper, rim: colours.white, lip: colours.tan },
  selected: { fill: 0xfffbe4, rim: colours.white, lip: 0xe88f3a },
  dim: { fill: 0xd9d4d8, rim: 0xeceaec, lip: 0x9b9eae },
  dark: { fill: colours.night, rim: colours.dusk, lip: 0x2b2145 },
} as const;

const SUNKEN = {
  inset: { fill: colours.parchment, shade: colours.tan },
  well: { fill: colours.ink, shade: colours.midnight },
} as const;

/** `selected` has a gold ring 2 pixels outside it. `inset` is sunk into paper, `well` into the dark. */
export type PanelStyle = keyof typeof RAISED | keyof typeof SUNKEN;

/** Children added to it are placed from its top left. */
export function panel(
  _sprites: Sprites,
  x: number,
  y: number,
  width: number,
  height: number,
  style: PanelStyle = 'paper',
): Container {
  const shapes = new Shapes();
  if (style === 'inset' || style === 'well') {
    const { fill, shade } = SUNKEN[style];
    shapes.box(0, 0, width, height, shade, 2).box(0, 1, width, height - 1, fill, 2);
  } else {
    const { fill, rim, lip } = RAISED[style];
    shapes.box(1, 2, width, height, colours.ink, 4, 0.3);
    if (style === 'selected') {
      shapes
        .box(-2, -2, width + 4, height + 4, colours.amber, 4)
        .box(-1, -1, width + 2, height + 2, colours.gold, 4);
    }
    shapes
      .box(0, 0, width, height, style === 'dark' ? colours.midnight : colours.ink, 4)
      .box(1, 1, width - 2, height - 2, lip, 3)
      .box(1, 1, width - 2, height - 4, rim, 3)
      .box(2, 2, width - 4, height - 5, fill, 2);
  }
  return new Container({ x, y, children: [shapes] });
}
