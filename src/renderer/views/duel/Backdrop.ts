import { Container, Sprite } from 'pixi.js';
import { SETTINGS } from '../../../model/content/terrain';
import type { DuelScene } from '../../../model/scenes';
import type { Sprites } from '../../Sprites';
import { isOutdoors } from '../map/land/Plot';
import { SCREEN } from '../View';
import { BLUSH, colourOf, daylightAt, NOON } from '../weather/daylight';
import { setWash, wash } from '../weather/wash';
import { NIGHT_STIRRINGS, STIRRINGS } from './effects/stirrings';
import type { Swarm } from './effects/Swarms';

/** The place of a duel, in the light of its setting and its hour. Creatures are drawn over it, and stay bright. */
export class Backdrop {
  readonly root = new Container();
  stirrings: readonly Swarm[] = [];
  private readonly picture = new Sprite();
  /** What the night changes in a room: its windows, and the sun on its floor. */
  private readonly afterDark = new Sprite();
  private readonly light = wash('normal');
  private readonly shade = wash('multiply');
  private readonly blush = wash('add', BLUSH.colour);

  constructor(private readonly sprites: Sprites) {
    this.root.addChild(this.picture, this.afterDark, this.light, this.shade, this.blush);
  }

  show({ against, setting, surroundings }: DuelScene): void {
    const { ownSetting, hour } = surroundings ?? {};
    const place = against === 'arena' ? 'gym' : setting;
    const name = ownSetting?.backdrop ?? place;
    this.picture.texture = this.sprites.get(`backdrops/${name}`);
    // A pack's own backdrop may have any size.
    this.picture.setSize(SCREEN.width, SCREEN.height);
    this.darkenWindows(`backdrops/${name}`, daylightAt(hour).lamps);

    const builtIn = SETTINGS.find((one) => one === name);
    const light = builtIn && ownSetting?.light;
    if (light) this.light.tint = light.colour;
    setWash(this.light, (light?.strength ?? 0) / 100);

    const daylight = isOutdoors(place) ? daylightAt(hour) : NOON;
    this.shade.tint = colourOf(daylight);
    setWash(this.shade, Number(daylight !== NOON));
    setWash(this.blush, daylight.blush * BLUSH.alpha);
    // Nothing is known of where a pack's own picture has its sea or its sky.
    const nightly = daylight.lamps > 0.5 && builtIn ? NIGHT_STIRRINGS[builtIn] : undefined;
    this.stirrings = nightly ?? (builtIn ? STIRRINGS[builtIn] : []);
  }

  private darkenWindows(day: string, darkness: number): void {
    const { afterDark, sprites } = this;
    const night = `${day}-after-dark`;
    // A pack's own picture has its windows elsewhere.
    afterDark.visible = darkness > 0 && sprites.has(night) && !sprites.isOwn(day);
    afterDark.alpha = darkness;
    if (afterDark.visible) afterDark.texture = sprites.get(night);
  }
}
