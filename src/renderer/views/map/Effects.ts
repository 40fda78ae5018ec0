import { Container, Sprite, Texture } from 'pixi.js';
import type { Cell } from '../../../model/geometry';
import { colours, blend, Label } from '../../widgets';
import { Swarms } from '../duel/effects/Swarms';
import { arch, during, easeOut } from '../duel/layout';
import { SCREEN, type ViewContext } from '../View';
import type { MapStage } from './MapStage';
import { CELL } from './picture/Stamp';
import type { Spectacle } from './spectacles';
import { standAt } from './StampPool';
import type { Walker } from './Walker';

const ABOVE_ALL = 1e7;
const BALLOON = { above: 17, bounce: 5, share: 0.25 } as const;
const FLASH = { alpha: 0.45, share: 0.4 } as const;
const SHAKES_A_SECOND = 11;
/** Longer than a step, so that a walk over a ground that hurts is one steady glow and never a flicker. */
const STING = { milliseconds: 650, colour: 0xff8878, above: 36, rise: 6 } as const;

type Drawing = (progress: number) => void;

interface Running {
  readonly milliseconds: number;
  readonly draw: Drawing;
  age: number;
}

/** Plays spectacles on the map's cells, and shows that the ground hurts. */
export class Effects {
  /** Lies over the whole screen. */
  readonly flash = new Sprite({ texture: Texture.WHITE, ...SCREEN, alpha: 0, visible: false });
  private readonly running = new Set<Running>();
  private sting: Running | undefined;

  constructor(
    private readonly context: ViewContext,
    private readonly stage: MapStage,
  ) {}

  /** Returns how to draw it at each progress from 0 to 1. The cells are the landscape's. */
  begin(
    { swarms, balloon, dye, shake = 0, flashes, milliseconds }: Spectacle,
    cells: readonly Cell[],
  ): Drawing {
    const { flash, stage, context } = this;
    const { reducedMotion } = context.settings;
    const root = stage.layer.addChild(new Container({ zIndex: ABOVE_ALL, tint: dye ?? colours.white }));
    const plays = cells.map(({ x, y }) => ({
      target: { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL },
      motes: new Swarms(context),
      sign: balloon === undefined ? undefined : root.addChild(new Sprite(context.sprites.get(balloon))),
    }));
    for (const { motes } of plays) root.addChild(motes.root);
    return (progress) => {
      const bounce = reducedMotion ? 0 : arch(during(progress, 0, BALLOON.share)) * BALLOON.bounce;
      for (const { target, motes, sign } of plays) {
        motes.draw(swarms, progress, target, target);
        if (sign) standAt(sign, target.x, target.y - BALLOON.above - bounce);
      }
      if (shake > 0 && !reducedMotion) {
        const angle = ((progress * milliseconds) / 1000) * SHAKES_A_SECOND * 2 * Math.PI;
        const reach = shake * Math.min(1, arch(progress) * 2);
        stage.world.pivot.set(
          Math.round(Math.sin(angle) * reach),
          Math.round(Math.sin(angle * 0.6) * reach * 0.5),
        );
      }
      if (flashes && context.settings.flashes && !reducedMotion) {
        flash.alpha = FLASH.alpha * (1 - during(progress, 0, FLASH.share));
        flash.visible = flash.alpha > 0;
      }
      if (progress === 1) root.destroy({ children: true });
    };
  }

  /** The same, while the game goes on. */
  launch(spectacle: Spectacle, cell: Cell): void {
    this.running.add({ milliseconds: spectacle.milliseconds, draw: this.begin(spectacle, [cell]), age: 0 });
  }

  /** The hero reddens, under the HP that the team has lost. */
  hurt(hero: Walker, amount: number): void {
    const { sprites, settings } = this.context;
    if (this.sting) this.advance(this.sting, Infinity);
    const style = { align: 'centre', colour: colours.white, outline: colours.red } as const;
    const label = this.stage.layer.addChild(new Label(sprites, `-${amount}`, style));
    label.zIndex = ABOVE_ALL;
    const draw: Drawing = (progress) => {
      const { x, y } = hero.foot;
      const left = 1 - during(progress, 0.45, 1);
      if (settings.flashes) hero.body.tint = blend(colours.white, STING.colour, left);
      label.at(
        x,
        y - STING.above - (settings.reducedMotion ? 0 : Math.round(easeOut(progress) * STING.rise)),
      );
      label.alpha = left;
      if (progress === 1) label.destroy();
    };
    this.sting = { milliseconds: STING.milliseconds, draw, age: 0 };
    this.running.add(this.sting);
  }

  tick(milliseconds: number): void {
    for (const running of this.running) this.advance(running, milliseconds);
  }

  /** Ends what plays by itself, as the map is left. */
  finish(): void {
    this.tick(Infinity);
  }

  private advance(running: Running, milliseconds: number): void {
    if (!this.running.has(running)) return;
    running.age += milliseconds;
    running.draw(Math.min(1, running.age / running.milliseconds));
    if (running.age >= running.milliseconds) this.running.delete(running);
  }
}
