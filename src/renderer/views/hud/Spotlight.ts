import { Container, Sprite, type Texture } from 'pixi.js';
import type { CreatureLook } from '../../../model/creature/Creature';
import { colours, Label, Shapes } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';
import { CREATURE_CARD, creatureCard, enlarged, ITEM_CARD, itemCard, rise, RISE_MILLISECONDS } from './cards';

const CENTRE = { x: SCREEN.width / 2, y: 100 } as const;
const RAYS = { side: 176, milliseconds: 110 } as const;
const SPARKLES = 10;

/** Holds up what the player is given, above the dialogue box. */
export class Spotlight {
  readonly root: Container = new Container();
  private rays: Sprite | undefined;

  constructor(private readonly context: ViewContext) {}

  showItem(texture: Texture): void {
    this.raise(() => itemCard(this.context.sprites, texture), ITEM_CARD.width, 34);
  }

  showCreature(look: CreatureLook): void {
    this.raise(() => creatureCard(this.context.sprites, look), CREATURE_CARD.width, CENTRE.y - 60);
  }

  /** The screen darkens, the badge comes down into a wheel of light, and sparks fly. */
  showBadge(texture: Texture, name: string): void {
    const { timeline, sprites, settings } = this.context;
    const veil = new Shapes().box(0, 0, SCREEN.width, SCREEN.height, colours.midnight, 0, 0.78);
    const rays = new Sprite({ texture: sprites.frame('ui/rays', 0, RAYS.side), anchor: 0.5, ...CENTRE });
    const badge = enlarged(texture, 4, CENTRE.x - 32, CENTRE.y - 32);
    const title = new Label(sprites, name, {
      align: 'centre',
      colour: colours.gold,
      outline: colours.ink,
      maxWidth: 230,
    });
    const sparkles = Array.from(
      { length: SPARKLES },
      () => new Sprite({ texture: sprites.get('ui/twinkle'), alpha: 0 }),
    );
    title.at(CENTRE.x, CENTRE.y + 62).scale.set(2);
    timeline
      .call(() => {
        this.root.addChild(veil, rays, badge, title, ...sparkles);
        this.rays = rays;
      })
      .tween(700, (progress) => {
        veil.alpha = badge.alpha = Math.min(1, progress * 2);
        rays.alpha = title.alpha = Math.max(0, progress * 3 - 2);
        if (!settings.reducedMotion) badge.y = CENTRE.y - 32 - Math.round(110 * (1 - progress) ** 3);
      })
      .tween(500, (progress) => {
        const reach = settings.reducedMotion ? 1 : 1 - (1 - progress) ** 2;
        sparkles.forEach((sparkle, rank) => {
          const angle = (rank / SPARKLES) * 2 * Math.PI;
          const distance = reach * (rank % 2 ? 48 : 70);
          sparkle.alpha = progress;
          sparkle.position.set(
            Math.round(CENTRE.x - 4 + Math.cos(angle) * distance * 1.3),
            Math.round(CENTRE.y - 12 + Math.sin(angle) * distance * 0.8),
          );
        });
      });
  }

  tick(clock: number): void {
    if (this.rays)
      this.rays.texture = this.context.sprites.frame('ui/rays', clock / RAYS.milliseconds, RAYS.side);
  }

  clear(): void {
    for (const child of this.root.removeChildren()) child.destroy({ children: true });
    this.rays = undefined;
    this.root.alpha = 1;
    this.root.y = 0;
  }

  private raise(draw: () => Container, width: number, top: number): void {
    const { timeline, settings } = this.context;
    timeline
      .call(() => this.root.addChild(draw()).position.set(CENTRE.x - width / 2, top))
      .tween(RISE_MILLISECONDS, (progress) => rise(this.root, progress, settings));
  }
}
