import { Container } from 'pixi.js';
import { Label, panel, shorten, textWidth } from '../../widgets';
import type { ViewContext } from '../View';

const SLIDE_MILLISECONDS = 220;
const SHOWN_MILLISECONDS = 3000;
const TRAVEL = 36;

/** The name of a place, which slides in and leaves by itself. */
export class PlaceBanner {
  readonly root: Container = new Container();
  private age = SHOWN_MILLISECONDS;

  constructor(private readonly context: ViewContext) {}

  announce(place: string | undefined): void {
    const { sprites } = this.context;
    for (const child of this.root.removeChildren()) child.destroy({ children: true });
    if (!place) return;
    const name = shorten(place, 300);
    this.root
      .addChild(panel(sprites, 6, 6, textWidth(name) + 18, 26))
      .addChild(new Label(sprites, name).at(9, 8));
    this.age = 0;
    this.tick(0);
  }

  tick(milliseconds: number): void {
    this.age = Math.min(SHOWN_MILLISECONDS, this.age + milliseconds);
    const shown = Math.min(
      1,
      this.age / SLIDE_MILLISECONDS,
      (SHOWN_MILLISECONDS - this.age) / SLIDE_MILLISECONDS,
    );
    this.root.visible = shown > 0;
    this.root.y = this.context.settings.reducedMotion ? 0 : -Math.round(TRAVEL * (1 - shown) ** 2);
  }
}
