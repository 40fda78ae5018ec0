// The creature as a duel shows it, from behind and from the front, and as menus do.
import { Rectangle, Sprite, Texture } from 'pixi.js';
import { readPaintedName } from '../../PaintedCreatures';
import type { CreaturePose } from '../../Sprites';
import type { MakerScreen } from '../../text/maker';
import { colours, fitted, typeBadge } from '../../widgets';
import { FEET } from '../duel/layout';
import { BODY } from '../menu/fullScreen';
import type { PageDrawing } from '../menu/PageDrawing';
import { SCREEN, type PageContext } from '../View';

export const STAGE = new Rectangle(BODY.left, BODY.top, 272, 140);

/** The part of a backdrop that is shown, which holds the foe's platform. */
const VIEW = new Rectangle(168, 10, STAGE.width - 4, STAGE.height - 4);
const FRONT = { side: 96, feet: 92 } as const;
const BACK = { side: 136, shown: 126 } as const;

/** By the look of its first type. */
const BACKDROPS: Readonly<Record<string, string>> = {
  ...{
    water: 'shore',
    ice: 'icehouse',
    rock: 'mountain',
    dragon: 'mountain',
    ground: 'quarry',
    fire: 'quarry',
  },
  ...{
    bug: 'forest',
    poison: 'forest',
    fairy: 'forest',
    ghost: 'cave',
    dark: 'cave',

    steel: 'mountain',
  },
};

const crops = new WeakMap<Texture, Texture>();

/** `part` is measured on a picture of that `size`, since a pack's own may have any other. Each has one crop at most. */
function cropped(whole: Texture, size: { width: number; height: number }, part: Rectangle): Sprite {
  const [across, down] = [whole.width / size.width, whole.height / size.height];
  const { x, y } = whole.frame;
  const frame = new Rectangle(
    x + part.x * across,
    y + part.y * down,
    part.width * across,
    part.height * down,
  );
  const texture = crops.get(whole) ?? new Texture({ source: whole.source, frame });
  crops.set(whole, texture);
  return new Sprite({ texture, width: part.width, height: part.height });
}

function textureOf(
  { species, anatomy, source }: MakerScreen,
  pose: CreaturePose,
  { sprites }: PageContext,
): Texture {
  const look = { species: species.id, name: species.name, types: species.types };
  return source === 'parts' ? sprites.anatomy(anatomy, pose) : sprites.get(sprites.creature(look, pose).name);
}

/** Whether the game paints it from the parts on the dials, even if none is written. */
export function isPainted(
  { species: { id, name, types }, source }: MakerScreen,
  { sprites }: PageContext,
): boolean {
  return (
    source === 'parts' ||
    readPaintedName(sprites.creature({ species: id, name, types }, 'front').name) !== undefined
  );
}

export function drawStage(drawing: PageDrawing, screen: MakerScreen): void {
  const { context } = drawing;
  const { types } = screen.species;
  const [x, y] = [STAGE.x + 2, STAGE.y + 2];
  const backdrop = BACKDROPS[context.content.types.get(types[0] ?? '')?.look ?? ''] ?? 'meadow';
  drawing
    .shapes()
    .box(STAGE.x, STAGE.y, STAGE.width, STAGE.height, colours.ink, 3)
    .box(STAGE.x + 1, STAGE.y + 1, STAGE.width - 2, STAGE.height - 2, colours.paper, 2);
  drawing.add(cropped(context.sprites.get(`backdrops/${backdrop}`), SCREEN, VIEW), x, y);

  const front = fitted(textureOf(screen, 'front', context), FRONT.side);
  drawing.enliven(
    drawing.add(front, x + FEET.foe.x - VIEW.x - FRONT.side / 2, y + FEET.foe.y - VIEW.y - FRONT.feet),
  );
  const back = textureOf(screen, 'back', context);
  if (back.width === BACK.side && back.height === BACK.side)
    drawing.add(
      cropped(back, back, new Rectangle(0, 0, BACK.side, BACK.shown)),
      x + 4,
      y + VIEW.height - BACK.shown,
    );
  else {
    // As in a duel, a front that serves for the back is turned round.
    const isFront = back === textureOf(screen, 'front', context);
    const figure = drawing.add(
      fitted(back, BACK.side),
      x + 4 + (isFront ? BACK.side : 0),
      y + VIEW.height - BACK.side,
    );
    figure.scale.x = isFront ? -1 : 1;
  }

  drawing.panel(STAGE.right - 43, STAGE.bottom - 43, 38, 39);
  drawing.add(fitted(textureOf(screen, 'icon', context), 32), STAGE.right - 40, STAGE.bottom - 40);
  let right = STAGE.right - 5;
  for (const type of types.toReversed()) {
    const badge = typeBadge(context, type, true);
    right = drawing.add(badge, right - badge.width, y + 3).x - 2;
  }
}
