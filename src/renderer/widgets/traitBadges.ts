import { Container, Sprite } from 'pixi.js';
import type { Content } from '../../model/content/Content';
import type { TraitKind } from '../../model/content/Trait';
import type { Sprites } from '../Sprites';
import type { TraitNote } from '../text/traits';
import { statusPicture } from './badges';
import { colours, TONES } from './colours';
import { fitted } from './creatureIcon';
import { Label } from './Label';
import { shorten, textWidth } from './measure';
import { Shapes } from './Shapes';

const LONGEST_NAME = 150;

export const TRAIT_TONES = {
  ability: TONES.violet,
  item: TONES.amber,
  status: TONES.teal,
  weather: TONES.blue,
} as const satisfies Record<TraitKind, unknown>;

/** In a square of 16 pixels. */
export function traitIcon(
  sprites: Sprites,
  content: Content,
  { kind, id, item }: Pick<TraitNote, 'kind' | 'id' | 'item'>,
  x = 0,
  y = 0,
): Container {
  const picture = {
    ability: 'ui/ability',
    item: 'items/pouch',
    status: statusPicture(sprites, content, id),
    weather: `ui/weather-${content.traits.get(id)?.weatherLook ?? 'wind'}`,
  }[kind];
  const icon = kind === 'item' && item ? fitted(sprites.item(item), 16) : new Sprite(sprites.get(picture));
  if (kind !== 'item') icon.position.set(1, 1);
  return new Container({ x, y, children: [icon] });
}

/** A trait's icon and name on a pill 13 pixels high. An item's picture overhangs it a little. */
export function traitBadge(sprites: Sprites, content: Content, note: TraitNote): Container {
  const text = shorten(note.name.toUpperCase(), LONGEST_NAME, 'small');
  const left = note.kind === 'item' ? 18 : 16;
  const width = text ? left + 3 + textWidth(text, 'small') : 16;
  return new Container({
    children: [
      new Shapes()
        .box(0, 0, width, 13, colours.midnight, 2)
        .box(0, 0, width, 12, TRAIT_TONES[note.kind].deep, 2),
      new Label(sprites, text, { font: 'small', colour: colours.white }).at(left, 4),
      note.kind === 'item'
        ? traitIcon(sprites, content, note, 0, -2)
        : traitIcon(sprites, content, note, -1, -1),
    ],
  });
}
