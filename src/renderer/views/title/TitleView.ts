import { Container, Sprite } from 'pixi.js';
import { mascotsOf } from '../../../model/content/mascots';
import { bob, creatureFront, Shapes } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';
import { gameSign } from './gameSign';
import { GrassBank, SWAY_MILLISECONDS } from './GrassBank';

const DIVE_FRAME_MILLISECONDS = SWAY_MILLISECONDS / 5;
const LOGO = { x: 12, y: 6, floatMilliseconds: 700 } as const;
const SIGN_X = 4;
const CREATURE_SIDE = 96;
const PEEK_MILLISECONDS = 7000;
const FAR_UNDERGROWTH = 0x478c58;
const UNDERGROWTH = 0x245c44;

/** Who hides in the grass: where, how far they duck, and how far into the cycle they start. */
const PEEKERS = [
  { usual: 'braisel', x: 196, y: 140, ducks: 0, lead: 0, mirrored: false },
  { usual: 'ampoulot', x: 104, y: 142, ducks: 32, lead: 0.1, mirrored: true },
  { usual: 'radinou', x: 14, y: 138, ducks: 36, lead: 0.55, mirrored: true },
] as const;

/** From 0, up in view, to 1, ducked: a quick dive near the end of each cycle. */
function ducking(cycle: number): number {
  return Math.max(0, Math.min(1, (0.14 - Math.abs((cycle % 1) - 0.85)) / 0.04));
}

/** None until the pack has been read. */
function mascotFronts({ sprites, content }: ViewContext): readonly Container[] {
  return mascotsOf(content)
    .slice(0, PEEKERS.length)
    .map(({ species, name, types = content.species.get(species)?.types ?? [] }) =>
      creatureFront(sprites, { species, name, types }),
    );
}

/** The logo, or a shared game's own name, over a meadow where the wind blows and creatures peek out. */
export class TitleView {
  readonly root: Container = new Container();
  private readonly clouds: Container;
  private readonly logo: Container;
  private readonly banks: readonly GrassBank[];
  private readonly peekers: readonly Container[];
  private clock = 0;

  constructor(private readonly context: ViewContext) {
    const { sprites, sharedGame } = context;
    const picture = (name: string, x = 0): Sprite => new Sprite({ texture: sprites.get(name), x });
    const far = new GrassBank(sprites, 'far', 226);
    const middle = new GrassBank(sprites, 'middle', 248);
    const near = new GrassBank(sprites, 'near', SCREEN.height + 6);
    this.banks = [far, middle, near];
    this.clouds = new Container({
      children: [picture('title/clouds'), picture('title/clouds', -SCREEN.width)],
    });
    this.logo = sharedGame ? gameSign(sharedGame, context) : picture('title/logo');
    this.logo.x = sharedGame ? SIGN_X : LOGO.x;
    const fronts = sharedGame
      ? mascotFronts(context)
      : PEEKERS.map(({ usual }) => picture(`creatures/${usual}-front`));
    this.peekers = PEEKERS.flatMap(({ x, mirrored }, rank) => {
      const front = fronts[rank];
      front?.position.set(mirrored ? x + CREATURE_SIDE : x, 0);
      front?.scale.set(mirrored ? -1 : 1, 1);
      return front ?? [];
    });
    const floor = new Shapes().box(0, 226, SCREEN.width, SCREEN.height - 226, FAR_UNDERGROWTH);
    this.root.addChild(
      picture('title/sky'),
      this.clouds,
      picture('title/land'),
      floor,
      far,
      ...this.peekers,
      middle,
    );
    this.root.addChild(
      new Shapes().box(0, 248, SCREEN.width, SCREEN.height - 248, UNDERGROWTH),
      near,
      this.logo,
    );
    this.tick(0);
  }

  tick(milliseconds: number): void {
    if (!this.context.settings.reducedMotion) this.clock += milliseconds;
    // What moves slowly does so on the grass's beat, so that the screen is drawn once for all of it.
    const beats = Math.floor(this.clock / SWAY_MILLISECONDS);
    const slow = beats * SWAY_MILLISECONDS;
    const quick = this.clock - (this.clock % DIVE_FRAME_MILLISECONDS);
    this.clouds.x = beats % SCREEN.width;
    this.logo.y = LOGO.y + Math.round(Math.sin(slow / LOGO.floatMilliseconds) * 1.4);
    for (const bank of this.banks) bank.sway(slow);
    PEEKERS.forEach(({ y, ducks, lead }, rank) => {
      const sprite = this.peekers[rank];
      const dive = Math.round(ducks * ducking(quick / PEEK_MILLISECONDS + lead));
      if (sprite) sprite.y = y + dive + bob(slow / 2 + lead * PEEK_MILLISECONDS);
    });
  }

  destroy(): void {
    this.root.destroy({ children: true });
  }
}
