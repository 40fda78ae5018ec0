// The touch controls, drawn like the game's own buttons: boxes of whole pixels, here in SVG.
import { DIRECTIONS, type Direction } from '../../model/geometry';
import { colours, TONES, type ToneName } from '../widgets/colours';
import { drawIcon, ICON_SIDE, type Boxes, type TouchIcon } from '../widgets/touchIcons';

const SVG = 'http://www.w3.org/2000/svg';
/** How far each of the first rows of a box is set in. */
const CORNERS: Readonly<Record<number, readonly number[]>> = {
  1: [1],
  2: [2, 1],
  3: [3, 1, 1],
  4: [7, 5, 3, 2, 2, 1, 1],
};
const ARM = 16;

/** Boxes go into the last group, which the style sheet can move or hide by its class. */
class Picture implements Boxes {
  readonly root = document.createElementNS(SVG, 'svg');
  private group: SVGElement = this.root;

  constructor(side: number) {
    this.root.setAttribute('viewBox', `0 0 ${side} ${side}`);
    this.root.setAttribute('aria-hidden', 'true');
  }

  start(name: string): this {
    this.group = this.root.appendChild(document.createElementNS(SVG, 'g'));
    this.group.setAttribute('class', name);
    return this;
  }

  box(x: number, y: number, width: number, height: number, colour: number, radius = 0): this {
    const insets = CORNERS[radius] ?? [];
    const rows = Array.from({ length: height }, (_, row) => {
      const inset = insets[Math.min(row, height - 1 - row)] ?? 0;
      return `M${x + inset} ${y + row}h${width - 2 * inset}v1H${x + inset}z`;
    });
    const path = this.group.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('d', rows.join(''));
    path.setAttribute('fill', `#${colour.toString(16).padStart(6, '0')}`);
    return this;
  }

  icon(icon: TouchIcon, x: number, y: number, colour: number, shadow: number): this {
    drawIcon(this, icon, x, y + 1, shadow);
    drawIcon(this, icon, x, y, colour);
    return this;
  }
}

function raised(side: number, radius: number, tone: (typeof TONES)[ToneName] | typeof NIGHT): Picture {
  return new Picture(side)
    .box(0, 1, side, side - 1, colours.midnight, radius)
    .box(1, 2, side - 2, side - 3, tone.deep, radius)
    .start('cap')
    .box(1, 0, side - 2, side - 3, tone.light, radius)
    .box(1, 1, side - 2, side - 4, tone.face, radius);
}

const NIGHT = { deep: colours.ink, face: colours.night, light: colours.dusk } as const;

/** One of the pad's two round buttons. */
export function roundPicture(icon: TouchIcon, tone: ToneName): SVGElement {
  const side = 21;
  const left = (side - ICON_SIDE) / 2;
  return raised(side, 4, TONES[tone]).icon(icon, left, left - 2, colours.white, TONES[tone].deep).root;
}

export function toolPicture(icon: TouchIcon): SVGElement {
  const side = 15;
  const left = (side - ICON_SIDE) / 2;
  return raised(side, 2, NIGHT).icon(icon, left, left - 1, colours.gold, colours.midnight).root;
}

/** Four paper keys round a tuft of grass. Each has a lit copy, which shows while it is held. */
export function crossPicture(): SVGElement {
  const places: Readonly<Record<Direction, readonly [number, number]>> = {
    up: [ARM, 0],
    down: [ARM, 2 * ARM],
    left: [0, ARM],
    right: [2 * ARM, ARM],
  };
  const picture = new Picture(3 * ARM + 1);
  for (const [x, y] of Object.values(places)) picture.box(x, y, ARM + 1, ARM + 1, colours.midnight, 3);
  picture
    .box(ARM, ARM, ARM + 1, ARM + 1, colours.midnight)
    .box(ARM + 1, ARM + 1, ARM - 1, ARM - 1, colours.night, 1);
  const { face, light, shadow } = TONES.green;
  for (const [x, top, colour] of [
    [4, 7, shadow],
    [12, 6, shadow],
    [6, 5, face],
    [10, 4, face],
    [8, 3, light],
  ] as const)
    picture
      .box(ARM + x, ARM + top, 1, 13 - top, colour)
      .box(ARM + x - (x > 8 ? 1 : 0), ARM + top + 4, 2, 9 - top, colour);
  for (const direction of DIRECTIONS) {
    const [x, y] = places[direction];
    picture
      .start(`key ${direction}`)
      .box(x + 1, y + 1, ARM - 1, ARM - 1, colours.tan, 2)
      .box(x + 1, y + 1, ARM - 1, ARM - 3, colours.white, 2)
      .box(x + 1, y + 2, ARM - 1, ARM - 4, colours.paper, 2)
      .icon(direction, x + 5, y + 4, TONES.green.shadow, colours.parchment)
      .start(`lit ${direction}`)
      .box(x + 1, y + 1, ARM - 1, ARM - 1, TONES.amber.face, 2)
      .box(x + 1, y + 2, ARM - 1, ARM - 2, colours.amber, 2)
      .icon(direction, x + 5, y + 5, TONES.amber.deep, colours.gold);
  }
  return picture.root;
}
