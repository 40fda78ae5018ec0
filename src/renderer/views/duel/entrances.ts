// Comings and goings. Each adds its steps to the timeline, and returns how long they take.
import { Sprite, type Texture } from 'pixi.js';
import type { EventOf } from '../../../model/events';
import type { Side } from '../../../model/scenes';
import { colours } from '../../widgets';
import { CLICK, DUST, POOF } from './effects/conditions';
import type { Stance } from './Figure';
import { arch, between, BODY, during, easeOut, FEET, FORWARD, type Point } from './layout';
import { empty } from './lettering';
import type { Theatre } from './Theatre';

const MILLISECONDS = {
  walk: 420,
  toss: 340,
  open: 400,
  arrive: 620,
  faint: 520,
  throw: 520,
  fall: 380,
  wobble: 400,
  rest: 220,
} as const;
const HANDS: Readonly<Record<Side, Point>> = { player: { x: -10, y: 150 }, foe: { x: 490, y: 70 } };
const BALL_RADIUS = 8;

export function walkIn({ timeline, stage }: Theatre, sides: readonly Side[]): number {
  timeline.tween(MILLISECONDS.walk, (progress) => {
    for (const side of sides) stage.placeTrainer(side, easeOut(progress));
  });
  return MILLISECONDS.walk;
}

export function sendOut(theatre: Theatre, side: Side): number {
  const { timeline, stage, boxes, scene, sprites } = theatre;
  const figure = stage.figures[side];
  timeline.call(() => boxes[side].show(scene));
  if (scene.against === 'arena' || (side === 'foe' && scene.against === 'wild')) return arrive(theatre, side);
  const trainerIsOut = stage.hasTrainerOut(side);
  const ball = addBall(theatre, sprites.get('items/ball'));
  const hand = trainerIsOut ? { x: FEET[side].x, y: FEET[side].y - 60 } : HANDS[side];
  timeline
    .tween(MILLISECONDS.toss, (progress) => {
      if (trainerIsOut) stage.placeTrainer(side, 1 - progress ** 2);
      fly(theatre, ball, hand, { x: FEET[side].x, y: FEET[side].y - 14 }, 44, progress);
    })
    .call(() => {
      empty(stage.props);
      figure.show(scene[side].creature, { size: 0 });
    })
    .tween(MILLISECONDS.open, (progress) => {
      figure.pose(emerging(theatre, progress));
      stage.scatter(POOF, side, progress);
      boxes[side].slide(easeOut(progress));
    });
  return MILLISECONDS.toss + MILLISECONDS.open;
}

/** On its own feet: a shadow at first, which bounds in and takes on its colours. */
function arrive({ timeline, stage, boxes, scene, settings }: Theatre, side: Side): number {
  const figure = stage.figures[side];
  timeline
    .call(() => figure.show(scene[side].creature, { alpha: 0 }))
    .tween(MILLISECONDS.arrive, (progress) => {
      const run = during(progress, 0, 0.6);
      const bounding = {
        x: -FORWARD[side] * 170 * (1 - run),
        y: -Math.abs(Math.sin(run * Math.PI * 2)) * 16,
      };
      const landed = { glow: settings.flashes ? (1 - during(progress, 0.6, 1)) * 0.6 : 0 };
      if (settings.reducedMotion) figure.pose({ alpha: run });
      else figure.pose(run < 1 ? { ...bounding, tint: colours.dusk } : landed);
      stage.scatter(DUST, side, during(progress, 0.4, 1));
      boxes[side].slide(easeOut(during(progress, 0.5, 1)));
    });
  return MILLISECONDS.arrive;
}

export function withdraw(theatre: Theatre, side: Side): number {
  const { timeline, stage, boxes } = theatre;
  timeline
    .tween(MILLISECONDS.open, (progress) => {
      stage.figures[side].pose(emerging(theatre, 1 - progress));
      stage.scatter(POOF, side, during(progress, 0.4, 1));
      boxes[side].slide(1 - progress ** 2);
    })
    .call(() => stage.figures[side].hide());
  return MILLISECONDS.open;
}

export function faint({ timeline, stage, boxes, settings, scene }: Theatre, side: Side): number {
  timeline
    .call(() => boxes[side].show(scene))
    .tween(MILLISECONDS.faint, (progress) => {
      const fading = settings.reducedMotion ? { alpha: 1 - progress } : { sunk: progress ** 2 };
      stage.figures[side].pose({ ...fading, tint: colours.mist });
      stage.scatter(DUST, side, progress);
    })
    .call(() => stage.figures[side].hide());
  return MILLISECONDS.faint;
}

export function runAway({ timeline, stage, boxes, settings }: Theatre): void {
  timeline.tween(MILLISECONDS.walk, (progress) => {
    stage.figures.player.pose(settings.reducedMotion ? { alpha: 1 - progress } : { x: -220 * progress ** 2 });
    stage.scatter(DUST, 'player', progress);
    boxes.player.slide(1 - progress);
  });
}

/** The ball flies, swallows the foe, drops and wobbles; then it clicks shut or bursts. */
export function throwBall(theatre: Theatre, { item, wobbles, caught }: EventOf<'ballThrown'>): void {
  const { timeline, stage, sprites, scene, sentences } = theatre;
  const [thrown = '', outcome = ''] = sentences;
  const foe = stage.figures.foe;
  const ball = addBall(theatre, sprites.item(item));
  const { reducedMotion } = theatre.settings;
  const floor = FEET.foe.y - BALL_RADIUS;
  const above = { x: FEET.foe.x, y: reducedMotion ? floor : BODY.foe.y - 34 };
  theatre.say(thrown, () => {
    timeline
      .call(() => theatre.cue('throw'))
      .tween(MILLISECONDS.throw, (progress) => fly(theatre, ball, HANDS.player, above, 60, progress))
      .tween(MILLISECONDS.open, (progress) => {
        foe.pose({
          ...emerging(theatre, 1 - progress),
          y: (above.y - floor) * progress ** 2,
        });
        stage.scatter(POOF.slice(1), 'foe', 1 - progress);
      })
      .call(() => foe.hide())
      .tween(MILLISECONDS.fall, (progress) => {
        if (reducedMotion) return;
        ball.y = Math.round(
          between(above.y, floor, during(progress, 0, 0.6) ** 2) - arch(during(progress, 0.6, 1)) * 9,
        );
      });
    for (let wobble = 0; wobble < wobbles; wobble++) {
      timeline
        .pause(MILLISECONDS.rest)
        .call(() => theatre.cue('wobble'))
        .tween(MILLISECONDS.wobble, (progress) => {
          ball.alpha = reducedMotion ? 1 - arch(progress) / 2 : 1;
          if (reducedMotion) return;
          const lean = Math.round(Math.sin(progress * Math.PI * 2) * 2);
          ball.x = above.x + lean * 2;
          ball.angle = lean * 14;
        });
    }
    timeline.pause(MILLISECONDS.rest);
    return Infinity;
  });
  theatre.say(outcome, () => {
    timeline.call(() => {
      theatre.cue(caught ? 'caught' : 'brokeFree');
      if (caught) return;
      empty(stage.props);
      foe.show(scene.foe.creature, { size: 0 });
    });
    timeline.tween(MILLISECONDS.open, (progress) => {
      stage.scatter(caught ? CLICK : POOF, 'foe', progress);
      if (!caught) foe.pose(emerging(theatre, progress));
    });
    return MILLISECONDS.open;
  });
}

function emerging({ settings }: Theatre, progress: number): Stance {
  if (settings.reducedMotion) return { alpha: progress };
  return {
    size: easeOut(during(progress, 0, 0.6)),
    glow: settings.flashes ? 1 - during(progress, 0.5, 1) : 0,
  };
}

function addBall({ stage }: Theatre, texture: Texture): Sprite {
  const ball = stage.props.addChild(new Sprite({ texture, anchor: 0.5, visible: false }));
  ball.setSize(BALL_RADIUS * 2);
  return ball;
}

/** It spins by quarter turns, which keep its pixels whole. */
function fly({ settings }: Theatre, ball: Sprite, from: Point, to: Point, lift: number, share: number): void {
  const progress = settings.reducedMotion ? 1 : share;
  ball.alpha = settings.reducedMotion ? share : 1;
  const y = between(from.y, to.y, progress) - arch(progress) * lift;
  ball.position.set(Math.round(between(from.x, to.x, progress)), Math.round(y));
  ball.angle = Math.floor(progress * 8) * 90;
  ball.visible = true;
}
