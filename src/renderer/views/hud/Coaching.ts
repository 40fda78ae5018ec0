import { Container } from 'pixi.js';
import type { MapScene } from '../../../model/scenes';
import type { Command } from '../../../model/settings/commands';
import { TOUCH_SIGNS, TOUCH_WORDS } from '../../text/touchWords';
import { WORLD_WORDS } from '../../text/worldWords';
import { keyHint } from '../../widgets';
import { cameraOn } from '../map/camera';
import { SCREEN, type ViewContext } from '../View';
import { plated } from './plated';

type Lesson = readonly [commands: readonly Command[], word: 'walk' | 'menu' | 'talk' | 'run' | 'look'];

const COURSE: readonly { readonly untilSteps: number; readonly lessons: readonly Lesson[] }[] = [
  { untilSteps: 3, lessons: [[['up', 'left', 'down', 'right'], 'walk']] },
  {
    untilSteps: 24,
    lessons: [
      [['back'], 'menu'],
      [['confirm'], 'talk'],
      [['run'], 'run'],
      [['look'], 'look'],
    ],
  },
];
/** From so many rows below the middle of the screen, the hero would be under the hints, which then rise. */
const CLEAR = { rows: 6, risePixels: 48 };
const NO_LESSONS: readonly Lesson[] = [];

/** Shows the keys at the foot of the map until the player has walked a little. It never waits for them. */
export class Coaching {
  readonly root: Container = new Container();
  private lessons: readonly Lesson[] = [];
  private keys = '';

  constructor(private readonly context: ViewContext) {}

  /** The steps are the whole game's, so a loaded game does not teach the keys again. */
  follow({ steps, hero, map: id }: MapScene): void {
    const map = this.context.content.maps.get(id);
    this.root.y = map && hero.y - cameraOn(hero, map).y > CLEAR.rows ? -CLEAR.risePixels : 0;
    const lessons = COURSE.find(({ untilSteps }) => steps < untilSteps)?.lessons ?? NO_LESSONS;
    if (lessons !== this.lessons) this.show(lessons);
  }

  /** The player may have changed a key, or picked up a gamepad. */
  followKeys(): void {
    if (this.nameKeys() !== this.keys) this.show(this.lessons);
  }

  private nameKeys(): string {
    return this.lessons
      .flatMap(([commands]) => commands.map((command) => this.context.keyFor(command)))
      .join();
  }

  private wordingOf([commands, word]: Lesson): readonly [keys: readonly string[], words: string] {
    const { context } = this;
    const usual = WORLD_WORDS[context.language].hints[word];
    if (context.keyFor('confirm') !== TOUCH_SIGNS.confirm)
      return [commands.map((command) => context.keyFor(command)), usual];
    if (word === 'menu' || word === 'look') return [[TOUCH_SIGNS[word]], usual];
    const { tap } = TOUCH_SIGNS;
    return [word === 'run' ? [tap, tap] : [tap], TOUCH_WORDS[context.language].lessons[word]];
  }

  private show(lessons: readonly Lesson[]): void {
    const { context } = this;
    this.lessons = lessons;
    this.keys = this.nameKeys();
    for (const child of this.root.removeChildren()) child.destroy({ children: true });
    if (lessons.length === 0) return;
    const hints = lessons.map((lesson) => keyHint(context.sprites, ...this.wordingOf(lesson)));
    const plate = this.root.addChild(plated(hints));
    plate.position.set(Math.floor((SCREEN.width - plate.width) / 2), SCREEN.height - 24);
  }
}
