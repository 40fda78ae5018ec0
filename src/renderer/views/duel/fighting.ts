// The animations of a turn. Each adds its steps to the timeline, and returns how long they take.
import { Sprite } from 'pixi.js';
import { statusIn } from '../../../model/content/Content';
import type { Item, StatusId } from '../../../model/content/tables';
import { isHeavy } from '../../../model/duel/Hit';
import type { EventOf } from '../../../model/events';
import type { Side } from '../../../model/scenes';
import { hitIn } from '../../text/traits';
import { colours, Label, TONES } from '../../widgets';
import type { Animation } from './effects/Animation';
import { chooseAttack } from './effects/chooseAttack';
import { AILMENTS, HEALING, JAB } from './effects/conditions';
import type { Stance } from './Figure';
import { arch, between, BODY, during, easeOut, FORWARD, opposite } from './layout';
import { empty } from './lettering';
import type { Theatre } from './Theatre';

const MILLISECONDS = { drain: 500, quick: 260, dodge: 380, item: 480 } as const;
const HEALED_COLOUR = 0xc0f8a0;

export function animate({ timeline, stage }: Theatre, animation: Animation, target: Side): number {
  timeline.tween(animation.milliseconds, (progress) => stage.perform(animation, target, progress));
  return animation.milliseconds;
}

export function attack(theatre: Theatre, event: EventOf<'attacked'>): number {
  return animate(theatre, chooseAttack(event, theatre.content), opposite(event.side));
}

function strikeOf({ content }: Theatre, status: StatusId): Animation {
  return AILMENTS[statusIn(content, status)?.look ?? 'poison'].strike;
}

export function ail(theatre: Theatre, side: Side, status: StatusId): number {
  return animate(theatre, strikeOf(theatre, status), side);
}

export function dodge({ timeline, stage, settings }: Theatre, side: Side): number {
  if (settings.reducedMotion) return 0;
  timeline.tween(MILLISECONDS.dodge, (progress) =>
    stage.figures[side].pose({
      x: -FORWARD[side] * 22 * arch(progress),
      y: -Math.abs(Math.sin(progress * Math.PI * 2)) * 6,
    }),
  );
  return MILLISECONDS.dodge;
}

/** One hit among several is `quick`. */
export function hurt(theatre: Theatre, event: EventOf<'damaged'>, pace: 'drain' | 'quick' = 'drain'): number {
  const { stage, settings } = theatre;
  const { side, amount } = event;
  if (amount === 0) return 0;
  const ailment = event.cause === 'status' ? strikeOf(theatre, event.status) : undefined;
  const hit = hitIn(event);
  const heavy = hit !== undefined && isHeavy(hit);
  const flinch = (progress: number): Stance => {
    const reeling = 1 - during(progress, 0, 0.55);
    const knocked = Math.cos(progress * 40) * reeling * (heavy ? 8 : 5);
    return {
      x: settings.reducedMotion ? 0 : -FORWARD[side] * knocked,
      glow: settings.flashes ? 1 - during(progress, 0.1, 0.35) : 0,
    };
  };
  const colour = heavy ? TONES.red.light : colours.gold;
  changeHp(theatre, side, `-${amount}`, colour, MILLISECONDS[pace], (progress) => {
    if (ailment) stage.perform(ailment, side, progress);
    else stage.figures[side].pose(flinch(progress));
    if (pace === 'quick') stage.scatter(JAB, side, progress);
    if (heavy) stage.shake(3, progress);
  });
  return MILLISECONDS[pace];
}

export function heal(theatre: Theatre, { side, amount }: EventOf<'healed'>): number {
  const { stage } = theatre;
  if (amount === 0) return 0;
  changeHp(theatre, side, `+${amount}`, HEALED_COLOUR, MILLISECONDS.drain, (progress) =>
    stage.perform(HEALING, side, progress),
  );
  return MILLISECONDS.drain;
}

/** The bar and its figures run from the last scene to this one, under a number that leaps up. */
function changeHp(
  theatre: Theatre,
  side: Side,
  figure: string,
  colour: number,
  milliseconds: number,
  draw: (progress: number) => void,
): void {
  const { timeline, stage, boxes, sprites, settings, before, scene } = theatre;
  const number = stage.props.addChild(
    new Label(sprites, figure, { colour, outline: colours.ink, align: 'centre' }),
  );
  number.scale.set(2);
  number.visible = false;
  timeline
    .tween(milliseconds, (progress) => {
      const leap = settings.reducedMotion ? 1 : easeOut(during(progress, 0, 0.5));
      number.at(BODY[side].x, BODY[side].y - 34 - leap * 28).visible = true;
      boxes[side].setHp(between(before[side].creature.hp, scene[side].creature.hp, easeOut(progress)));
      draw(progress);
    })
    .call(() => empty(stage.props));
}

export function offer({ timeline, stage, sprites, settings }: Theatre, side: Side, item: Item): number {
  const picture = stage.props.addChild(
    new Sprite({ texture: sprites.item(item), anchor: 0.5, visible: false }),
  );
  picture.setSize(32);
  timeline
    .tween(MILLISECONDS.item, (progress) => {
      const fallen = settings.reducedMotion ? 0.5 : progress ** 3 - arch(progress) * 0.25;
      picture.position.set(BODY[side].x, Math.round(BODY[side].y - 56 + fallen * 40));
      picture.visible = true;
    })
    .call(() => empty(stage.props));
  return MILLISECONDS.item;
}
