import { Container, Sprite } from 'pixi.js';
import { statusIn } from '../../../model/content/Content';
import type { DuelScene, Side } from '../../../model/scenes';
import { Shapes } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';
import { Sky } from '../weather/Sky';
import { Backdrop } from './Backdrop';
import type { Animation } from './effects/Animation';
import { AILMENTS } from './effects/conditions';
import { STIRRING_MILLISECONDS } from './effects/stirrings';
import { Swarms, type Swarm } from './effects/Swarms';
import { Figure, type Stance } from './Figure';
import { arch, BODY, during, FEET, FORWARD, opposite, SIDES } from './layout';

const LINGER_MILLISECONDS = 2400;
const PORTRAIT = { half: 32, feet: 92, exit: 170 } as const;
const VEIL_OPACITY = 0.62;
/** Where a backdrop's ground begins. */
const HORIZON = 120;

/** The field: backdrop, trainers, creatures and whatever flies between them. */
export class DuelStage {
  readonly root = new Container();
  readonly figures: Readonly<Record<Side, Figure>>;
  /** For what an animation adds and takes away again. */
  readonly props = new Container();
  readonly sky: Sky;
  private readonly backdrop: Backdrop;
  private readonly veil = new Shapes();
  private readonly field = new Container();
  private readonly trainers = { foe: new Sprite({ visible: false }), player: new Sprite({ visible: false }) };
  private readonly swarms: Readonly<Record<Side | 'stirrings' | 'action', Swarms>>;
  private scene?: DuelScene;
  private clock = 0;

  constructor(private readonly context: ViewContext) {
    const swarms = (): Swarms => new Swarms(context);
    this.swarms = { stirrings: swarms(), foe: swarms(), player: swarms(), action: swarms() };
    this.backdrop = new Backdrop(context.sprites);
    this.sky = new Sky(context, HORIZON);
    this.figures = {
      foe: new Figure(context, 'foe', FEET.foe),
      player: new Figure(context, 'player', FEET.player),
    };
    this.field.addChild(this.backdrop.root, this.swarms.stirrings.root, this.veil);
    for (const side of SIDES)
      this.field.addChild(this.trainers[side], this.figures[side].root, this.swarms[side].root);
    this.root.addChild(this.field, this.sky.root, this.swarms.action.root, this.props);
  }

  setScene(scene: DuelScene): void {
    this.scene = scene;
    this.backdrop.show(scene);
  }

  /** From 0, off the screen, to 1, on the platform. A side with no trainer shows nobody. */
  placeTrainer(side: Side, share: number): void {
    const { sprites, settings } = this.context;
    const hero = this.scene?.against === 'arena' ? undefined : 'hero';
    const rival = this.scene?.against === 'versus' ? 'rival' : undefined;
    const look = side === 'foe' ? (this.scene?.trainer?.look ?? rival) : hero;
    const portrait = this.trainers[side];
    portrait.visible = look !== undefined && share > 0;
    if (look === undefined) return;
    portrait.texture = sprites.get(sprites.person(look, 'portraits'));
    const scale = 1 / Math.ceil(portrait.texture.height / (PORTRAIT.feet + PORTRAIT.half));
    const away = settings.reducedMotion ? 0 : (1 - share) * PORTRAIT.exit;
    portrait.alpha = settings.reducedMotion ? share : 1;
    portrait.scale.set(-FORWARD[side] * scale, scale);
    portrait.pivot.set(portrait.texture.width >> 1, portrait.texture.height);
    portrait.position.set(
      FEET[side].x - Math.round(away) * FORWARD[side],
      FEET[side].y + (side === 'foe' ? 2 : -2),
    );
  }

  hasTrainerOut(side: Side): boolean {
    return this.trainers[side].visible;
  }

  /** One moment of swarms that are aimed at a side. */
  scatter(swarms: readonly Swarm[], target: Side, progress: number): void {
    this.swarms.action.draw(swarms, progress, BODY[opposite(target)], BODY[target]);
  }

  /** One moment of an animation that the other side aims at `target`. */
  perform(animation: Animation, target: Side, progress: number): void {
    const { reducedMotion, flashes } = this.context.settings;
    const { swarms, gesture, reaction, veil, quake = 0 } = animation;
    this.scatter(swarms, target, progress);
    this.veil.clear();
    if (veil !== undefined && flashes && progress < 1) {
      this.veil.box(
        0,
        0,
        SCREEN.width,
        SCREEN.height,
        veil,
        0,
        Math.min(1, arch(progress) * 1.6) * VEIL_OPACITY,
      );
    }
    if (reaction === 'glow' && flashes) this.figures[target].pose({ glow: arch(progress) * 0.16 });
    if (reducedMotion) return;
    if (gesture) this.figures[opposite(target)].pose(gesturing(gesture, FORWARD[opposite(target)], progress));
    if (reaction && reaction !== 'glow')
      this.figures[target].pose(reacting(reaction, during(progress, 0.25, 1)));
    this.shake(quake, during(progress, 0.35, 1));
  }

  /** Upwards only: the strip hides the backdrop's foot, so no edge shows. */
  shake(pixels: number, progress: number): void {
    const jolt = Math.abs(Math.sin(progress * Math.PI * 5)) * (1 - progress) * pixels * 1.5;
    this.field.y = this.context.settings.reducedMotion ? 0 : -Math.round(jolt);
  }

  tick(milliseconds: number): void {
    const { scene, context } = this;
    if (!scene) return;
    const still = context.settings.reducedMotion;
    if (!still) this.clock += milliseconds;
    // Butterflies do not fly in a storm.
    const stirrings = still || scene.weather ? [] : this.backdrop.stirrings;
    this.swarms.stirrings.draw(stirrings, this.clock / STIRRING_MILLISECONDS, BODY.player, BODY.foe, true);
    this.sky.tick(milliseconds);
    for (const side of SIDES) {
      const figure = this.figures[side];
      figure.tick(milliseconds);
      const { status, hp } = scene[side].creature;
      const look =
        status && hp > 0 && figure.root.visible ? statusIn(context.content, status.id)?.look : undefined;
      const progress = this.clock / LINGER_MILLISECONDS;
      this.swarms[side].draw(
        look ? AILMENTS[look].linger : [],
        progress,
        BODY[opposite(side)],
        BODY[side],
        true,
      );
    }
  }
}

function gesturing(gesture: NonNullable<Animation['gesture']>, forward: number, progress: number): Stance {
  if (gesture === 'hop') return { y: -arch(during(progress, 0, 0.35)) * 14 };
  const reach = gesture === 'lunge' ? 96 : 14;
  const [windUp, strike] = gesture === 'lunge' ? [0.24, 0.42] : [0.06, 0.2];
  const out = during(progress, windUp, strike) ** 2 * (1 - during(progress, strike + 0.06, 0.9));
  const along = out * reach - arch(during(progress, 0, strike)) * 8;
  return { x: along * forward, y: -along * forward * 0.3 };
}

function reacting(reaction: 'ripple' | 'shiver' | 'sway', progress: number): Stance {
  const strength = arch(progress);
  if (reaction === 'ripple') return { ripple: { width: strength * 5, phase: progress * 16 } };
  return {
    x: Math.sin(progress * (reaction === 'shiver' ? 44 : 12)) * strength * (reaction === 'shiver' ? 2 : 6),
  };
}
