import { Container, Sprite, Texture } from 'pixi.js';
import { colours, TONES } from '../../widgets';
import { FOOTER } from '../footer';
import { SCREEN } from '../View';

const SCRAPS = 70;
const TINTS = [colours.gold, colours.white, TONES.red.light, TONES.teal.light, TONES.pink.light];
/** Irrational steps scatter the scraps evenly with no random numbers. */
const SCATTER = { across: 0.618034, down: 0.414214 };
const PIXELS_PER_MILLISECOND = 0.03;
const FLUTTER = { milliseconds: 260, pixels: 5 };

export class Confetti extends Container {
  constructor() {
    super();
    for (let rank = 0; rank < SCRAPS; rank++) {
      this.addChild(new Sprite({ texture: Texture.WHITE, tint: TINTS[rank % TINTS.length] }));
    }
  }

  fall(clock: number): void {
    this.children.forEach((scrap, rank) => {
      const swing = Math.sin(clock / FLUTTER.milliseconds + rank);
      const fallen = clock * PIXELS_PER_MILLISECOND * (1 + (rank % 3) / 3);
      scrap.x = Math.round(((rank * SCATTER.across) % 1) * SCREEN.width + swing * FLUTTER.pixels);
      scrap.y = Math.round((rank * SCATTER.down * FOOTER.y + fallen) % FOOTER.y);
      scrap.setSize(3, swing > 0 ? 2 : 3);
    });
  }
}
