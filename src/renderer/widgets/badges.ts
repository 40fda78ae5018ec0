import { Container, Sprite } from 'pixi.js';
import { statusIn, type Content } from '../../model/content/Content';
import type { TypeId } from '../../model/content/tables';
import { inLanguage } from '../../model/content/Text';
import type { Creature } from '../../model/creature/Creature';
import type { Sprites } from '../Sprites';
import type { Voice } from '../text/Voice';
import { blend, colours } from './colours';
import { Label } from './Label';
import { shorten, textWidth } from './measure';
import { Shapes } from './Shapes';

type BadgeContext = Voice & { readonly sprites: Sprites };

const SIDE = 13;
const LONGEST_CAPTION = { type: 64, status: 72 } as const;

function badge(sprites: Sprites, picture: string, caption: string, colour: number): Container {
  const root = new Container();
  if (caption) {
    const text = caption.toUpperCase();
    const width = SIDE + 6 + textWidth(text, 'small');
    root.addChild(
      new Shapes()
        .box(0, 0, width, SIDE, blend(colour, colours.midnight, 0.8), 2)
        .box(0, 0, width, SIDE - 1, blend(colour, colours.midnight, 0.58), 2),
      new Label(sprites, text, { font: 'small', colour: colours.white }).at(SIDE + 3, 4),
    );
  }
  root.addChild(new Sprite(sprites.get(picture)));
  return root;
}

/** A type's 13×13 icon; when `named`, a pill with its name too. */
export function typeBadge(
  { sprites, content, language }: BadgeContext,
  id: TypeId,
  named = false,
): Container {
  const type = content.types.get(id);
  const picture = [`types/${id}`, `types/${type?.look}`].find((name) => sprites.has(name)) ?? 'types/normal';
  const colour = type ? parseInt(type.colour.slice(1), 16) : colours.trough;
  const name = named ? inLanguage(type?.name ?? id, language).toUpperCase() : '';
  return badge(sprites, picture, shorten(name, LONGEST_CAPTION.type, 'small'), colour);
}

export function statusPicture(sprites: Sprites, content: Content, id: string): string {
  return `statuses/${sprites.has(`statuses/${id}`) ? id : (statusIn(content, id)?.look ?? 'poison')}`;
}

/** A status's icon and its turns left, 13 pixels high; when `named`, its name too. */
export function statusBadge(
  { sprites, content, language }: BadgeContext,
  { id, turns }: NonNullable<Creature['status']>,
  named = false,
): Container {
  const status = statusIn(content, id);
  const name = named
    ? shorten(inLanguage(status?.name ?? id, language), LONGEST_CAPTION.status, 'small')
    : '';
  const caption = `${name} ${Number.isFinite(turns) && turns > 0 ? turns : ''}`.trim();
  return badge(sprites, statusPicture(sprites, content, id), caption, colours.dusk);
}

/** The dark tag, 20×8, that an HP bar placed 16 pixels to its right runs on from. */
export function hpTag({ sprites, language }: BadgeContext, x: number, y: number): Container {
  const text = new Label(sprites, language === 'fr' ? 'PV' : 'HP', { font: 'small', colour: colours.amber });
  return new Container({ x, y, children: [new Shapes().box(0, 0, 20, 8, colours.ink, 1), text.at(3, 1)] });
}
