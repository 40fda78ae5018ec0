import { Container, Rectangle, Sprite } from 'pixi.js';
import { REGION_PICTURE, type RegionMap, type RegionPlace } from '../../../model/content/RegionMap';
import { inLanguage } from '../../../model/content/Text';
import type { CreatureLook } from '../../../model/creature/Creature';
import type { RegionScene } from '../../../model/map/travel';
import { clamp } from '../../paint/noise';
import { frameOf } from '../../paint/region/paintRegion';
import { colours, creatureIcon, Shapes, textWidth, TONES } from '../../widgets';
import type { PageDrawing } from '../menu/PageDrawing';
import { picturesOf } from './regionPictures';

export const SHEET = { top: 26, bottom: 26 + REGION_PICTURE.height, width: REGION_PICTURE.width } as const;

const SMALLEST_TARGET = 14;
const PIN = { width: 20, height: 20, face: 16 } as const;
const TAG_HEIGHT = 9;
/** From the top of the sheet: the heading's shadow, a pin's rim and its hop. */
const PIN_HEADROOM = 5;
const BOUNDS = new Rectangle(1, SHEET.top + 1, SHEET.width - 2, REGION_PICTURE.height - 2);

/** Where a tag may go, the best first: under a place, beside it, or over it. */
function placesAround(
  { x, y, width, height, right, bottom }: Rectangle,
  tagWidth: number,
): readonly Rectangle[] {
  const lefts = [Math.round(x + (width - tagWidth) / 2), x, right - tagWidth];
  const middle = Math.round(y + (height - TAG_HEIGHT) / 2);
  return [
    ...lefts.map((left) => [left, bottom + 2]),
    ...[x - tagWidth - 3, right + 3].map((left) => [left, middle]),
    ...lefts.map((left) => [left, y - TAG_HEIGHT - 2]),
    ...[right + 3, x - tagWidth - 3].map((left) => [left, y]),
  ].map(([left, top]) => new Rectangle(left, top, tagWidth, TAG_HEIGHT));
}

/** The map on a page, and what is marked on it. */
export class RegionSheet {
  private readonly frames: ReadonlyMap<RegionPlace, Rectangle>;

  constructor(
    private readonly drawing: PageDrawing,
    region: RegionMap,
    private readonly scene: RegionScene,
  ) {
    const { sprites } = drawing.context;
    const pictures = picturesOf(region);
    const own = region.picture && `regions/${region.picture}`;
    const land = drawing.add(
      new Sprite(own && sprites.has(own) ? sprites.get(own) : pictures.land),
      0,
      SHEET.top,
    );
    land.setSize(REGION_PICTURE.width, REGION_PICTURE.height);
    if (scene.shown.length < region.places.length)
      drawing.add(new Sprite(pictures.cloudsAround(scene.shown)), 0, SHEET.top);
    this.frames = new Map(
      scene.shown.map((place) => {
        const { x, y, width, height } = frameOf(place, pictures.chart);
        const [across, down] = [width, height].map((side) => Math.max(1, (SMALLEST_TARGET - side) >> 1));
        return [place, new Rectangle(x, y + SHEET.top, width, height).pad(across, down)];
      }),
    );
  }

  areaOf(place: RegionPlace): Rectangle {
    return this.frames.get(place) ?? new Rectangle();
  }

  /** Beside each place that travel leads to, unless it would cover something. Gold once it is open. */
  tagTowns(isOpen: (place: RegionPlace) => boolean): void {
    const { drawing } = this;
    const { here } = this.scene;
    const taken = [...this.frames.values(), ...(here ? [this.pinArea(here)] : [])];
    for (const place of this.scene.shown.filter(({ landing }) => landing)) {
      const name = inLanguage(place.name, drawing.context.language);
      const [area, width] = [this.areaOf(place), textWidth(name, 'small') + 6];
      const tag = placesAround(area, width).find(
        (one) => BOUNDS.containsRect(one) && !taken.some((other) => other.intersects(one)),
      );
      if (!tag) continue;
      taken.push(tag.clone().pad(2));
      drawing
        .shapes()
        .box(tag.x - 1, tag.y - 1, width + 2, TAG_HEIGHT + 2, colours.ink, 2)
        .box(tag.x, tag.y, width, TAG_HEIGHT, isOpen(place) ? colours.gold : colours.night, 1);
      drawing.text(name, tag.x + 3, tag.y + 2, {
        font: 'small',
        colour: isOpen(place) ? colours.ink : colours.paper,
      });
    }
  }

  /** Gold corners, as on the map's goal. */
  select(place: RegionPlace): void {
    const { x, y, right, bottom } = this.areaOf(place).clone().pad(1);
    const corners = this.drawing.shapes();
    for (const [grown, colour] of [
      [1, colours.ink],
      [0, colours.gold],
    ] as const)
      for (const [left, isLeft] of [
        [x, true],
        [right - 2, false],
      ] as const)
        for (const [top, isTop] of [
          [y, true],
          [bottom - 2, false],
        ] as const)
          corners
            .box(left - (isLeft ? 0 : 3) - grown, top - grown, 5 + 2 * grown, 2 + 2 * grown, colour)
            .box(left - grown, top - (isTop ? 0 : 3) - grown, 2 + 2 * grown, 5 + 2 * grown, colour);
  }

  /** The hero's face, on a badge that points down at a place. */
  pinHero(place: RegionPlace): void {
    const { sprites } = this.drawing.context;
    const { x, y, width, height, bottom } = this.pinArea(place);
    const tipRows = bottom <= this.areaOf(place).y ? [0, 1, 2, 3] : [];
    const badge = new Shapes().box(-1, -1, width + 2, height + 2, colours.ink, 4);
    for (const row of tipRows) badge.box(width / 2 - 4 + row, height + 1 + row, 8 - 2 * row, 1, colours.ink);
    badge.box(0, 0, width, height, TONES.red.face, 4).box(1, 1, width - 2, height - 2, colours.white, 4);
    for (const row of tipRows) badge.box(width / 2 - 3 + row, height + row, 6 - 2 * row, 1, TONES.red.face);
    const face = new Sprite({
      texture: sprites.frame(sprites.person('hero', 'people'), 0, PIN.face),
      x: 2,
      y: 1,
    });
    this.drawing.enliven(this.drawing.add(new Container({ children: [badge, face] }), x, y));
  }

  pinCreature(place: RegionPlace, look: CreatureLook): void {
    const icon = creatureIcon(this.drawing.context.sprites, look);
    const area = this.areaOf(place);
    const y = Math.max(SHEET.top + 1, area.y - 28);
    this.drawing.enliven(this.drawing.add(icon, clamp(area.x + area.width / 2 - 16, 0, SHEET.width - 32), y));
  }

  /** A red frame round a place. */
  outline(place: RegionPlace): void {
    const { x, y, width, height } = this.areaOf(place);
    const rings = this.drawing.shapes().box(x, y, width, height, TONES.red.light, 4, 0.35);
    rings.rim(x - 1, y - 1, width + 2, height + 2, colours.white).rim(x, y, width, height, TONES.red.face);
  }

  /** Above the place, or else beside it, where it hides no other if it can. */
  private pinArea(place: RegionPlace): Rectangle {
    const { width, height } = PIN;
    const area = this.areaOf(place);
    const pinAt = (x: number, y: number): Rectangle =>
      new Rectangle(clamp(x, 1, SHEET.width - width - 1), y, width, height);
    const [above, highest] = [area.y - height - 1, SHEET.top + PIN_HEADROOM];
    const over = above >= highest ? [pinAt(Math.round(area.x + (area.width - width) / 2), above)] : [];
    const level = Math.max(highest, area.y + ((area.height - height) >> 1));
    const [left, right] = [pinAt(area.x - width - 4, level), pinAt(area.right + 4, level)];
    const isFree = (pin: Rectangle): boolean => ![...this.frames.values()].some((one) => one.intersects(pin));
    const [inner, outer] = area.x > SHEET.width / 2 ? [left, right] : [right, left];
    return [...over, inner, outer].find(isFree) ?? over[0] ?? inner;
  }
}
