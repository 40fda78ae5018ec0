import { Container, Rectangle, type Texture } from 'pixi.js';
import type { Exhibit } from '../../../model/content/staging';
import type { Beat } from '../../../model/events';
import type { Size } from '../../../model/geometry';
import type { PageOf, PageScene } from '../../../model/menu/pages';
import type { Scene } from '../../../model/scenes';
import { choicePages } from '../menu/choicePages';
import { SCREEN, type ViewContext } from '../View';
import {
  CREATURE_CARD,
  creatureCard,
  ITEM_CARD,
  itemCard,
  pictureCard,
  rise,
  RISE_MILLISECONDS,
  scaleWithin,
} from './cards';

/** Above the speaker's name on the tallest speech box. */
const ROOM = new Rectangle(4, 4, SCREEN.width - 8, 177);
/** From the choices' buttons, which have a box round them. */
const GAP = 10;
/** For one that no line and no wait has followed. */
const GAZE_MILLISECONDS = 1600;

/** What a script holds up. It stays until the script puts it away, and gives way to a question's choices. */
export class Exhibition {
  readonly root: Container = new Container();
  private exhibit: Exhibit | undefined;
  private choices: Rectangle | undefined;
  private hasBeenSeen = false;

  constructor(private readonly context: ViewContext) {}

  show(scene: Scene): void {
    this.hasBeenSeen = false;
    this.hang(scene.kind === 'map' ? scene.exhibit : undefined);
  }

  update({ event, scene }: Beat): void {
    const { timeline, settings } = this.context;
    const next = scene.kind === 'map' ? scene.exhibit : undefined;
    const before = this.exhibit;
    if (event.type === 'said' || event.type === 'asked' || event.type === 'paused') this.hasBeenSeen = true;
    if (next === before) return;
    if (event.type !== 'exhibited') return this.show(scene);
    if (before && !this.hasBeenSeen) timeline.pause(GAZE_MILLISECONDS);
    if (!next) timeline.tween(RISE_MILLISECONDS, (progress) => (this.root.alpha = 1 - progress));
    timeline.call(() => this.show(scene));
    if (!before) timeline.tween(RISE_MILLISECONDS, (progress) => rise(this.root, progress, settings));
  }

  makeRoomFor(page: PageScene | undefined, scene: Scene | undefined): void {
    const { exhibit, choices } = this;
    this.choices = exhibit && isQuestion(page) ? choicesOf(page, { ...this.context, scene }) : undefined;
    if (this.choices !== choices) this.hang(exhibit);
  }

  private hang(exhibit: Exhibit | undefined): void {
    const { root, choices } = this;
    this.exhibit = exhibit;
    for (const child of root.removeChildren()) child.destroy({ children: true });
    root.alpha = 1;
    const texture = exhibit && this.textureOf(exhibit);
    if (!texture) return;
    const room = choices ? roomLeftBy(choices, texture) : ROOM;
    const framed = this.frame(exhibit, texture, room);
    if (!framed) return;
    const { card, width, height } = framed;
    // It stays where it was without the choices, if it can.
    const place = (size: number, whole: number, free: number): number =>
      Math.min((whole - size) >> 1, free - size);
    root
      .addChild(card)
      .position.set(
        room.x + place(width, ROOM.width, room.width),
        room.y + place(height, ROOM.height, room.height),
      );
  }

  private frame(exhibit: Exhibit, texture: Texture, room: Size): (Size & { card: Container }) | undefined {
    const { sprites } = this.context;
    const holds = ({ width, height }: Size): boolean => width <= room.width && height <= room.height;
    if (exhibit.type === 'creature' && holds(CREATURE_CARD))
      return { card: creatureCard(sprites, exhibit.look), ...CREATURE_CARD };
    if (exhibit.type === 'item' && holds(ITEM_CARD))
      return { card: itemCard(sprites, texture), ...ITEM_CARD };
    const scale = scaleWithin(texture, room);
    return scale > 0 ? pictureCard(sprites, texture, scale) : undefined;
  }

  private textureOf(exhibit: Exhibit): Texture | undefined {
    const { sprites } = this.context;
    if (exhibit.type === 'item') return sprites.item(exhibit.item);
    const name = exhibit.type === 'picture' ? exhibit.name : sprites.creature(exhibit.look, 'front').name;
    return sprites.has(name) ? sprites.get(name) : undefined;
  }
}

function isQuestion(page: PageScene | undefined): page is PageOf<'question'> {
  return page?.subject.kind === 'question';
}

/** The page is drawn once more, to learn where its choices lie. */
function choicesOf(page: PageOf<'question'>, context: ViewContext): Rectangle | undefined {
  const { root, areas } = choicePages.question(page, { ...context, focused: true, firstRow: () => 0 });
  const [first, ...others] = areas.values();
  root.destroy({ children: true });
  return first && others.reduce((whole, area) => whole.enlarge(area), first.clone());
}

/** Beside the choices or above them, wherever the picture comes out larger. */
function roomLeftBy({ left, top }: Rectangle, picture: Size): Rectangle {
  const beside = new Rectangle(ROOM.x, ROOM.y, left - GAP - ROOM.x, ROOM.height);
  const above = new Rectangle(ROOM.x, ROOM.y, ROOM.width, Math.min(ROOM.height, top - GAP - ROOM.y));
  return scaleWithin(picture, above) > scaleWithin(picture, beside) ? above : beside;
}
