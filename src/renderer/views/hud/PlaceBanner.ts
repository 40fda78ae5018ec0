import { Container, Sprite } from 'pixi.js';
import { Label, panel, shorten, textWidth } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';

const SLIDE_MILLISECONDS = 220;
const SHOWN_MILLISECONDS = 3000;
const TRAVEL = 36;

/** The name of a place or of the time of day, which slides in and leaves by itself. */
export class PlaceBanner {
  readonly root: Container = new Container();
  private age = SHOWN_MILLISECONDS;
  private isHeld = false;

  constructor(private readonly context: ViewContext) {}

  announce(place: string | undefined): void {
    const { sprites } = this.context;
    this.restart();
    if (!place) return;
    const name = shorten(place, 300);
    this.root
      .addChild(panel(sprites, 6, 6, textWidth(name) + 18, 26))
      .addChild(new Label(sprites, name).at(9, 8));
  }

  /** In the middle, where it leaves room for the name of a place. */
  announceHour(words: string, picture: string): void {
    const { sprites } = this.context;
    const width = textWidth(words) + 38;
    this.restart();
    this.root
      .addChild(panel(sprites, (SCREEN.width - width) >> 1, 6, width, 26))
      .addChild(
        new Sprite({ texture: sprites.get(picture), x: 7, y: 4 }),
        new Label(sprites, words).at(29, 8),
      );
  }

  /** While it is held, one that has not had time to be read waits out of sight, and starts again afterwards. */
  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    if (isHeld) this.age = this.age < SHOWN_MILLISECONDS / 2 ? 0 : SHOWN_MILLISECONDS;
  }

  tick(milliseconds: number): void {
    if (!this.isHeld) this.age = Math.min(SHOWN_MILLISECONDS, this.age + milliseconds);
    const shown = Math.min(
      1,
      this.age / SLIDE_MILLISECONDS,
      (SHOWN_MILLISECONDS - this.age) / SLIDE_MILLISECONDS,
    );
    this.root.visible = shown > 0;
    this.root.y = this.context.settings.reducedMotion ? 0 : -Math.round(TRAVEL * (1 - shown) ** 2);
  }

  private restart(): void {
    for (const child of this.root.removeChildren()) child.destroy({ children: true });
    this.age = 0;
    this.tick(0);
  }
}
