import { Container } from 'pixi.js';
import { STAGING_WORDS } from '../../text/stagingWords';
import { keyHint } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';
import { plated } from './plated';

/** A short scene is over before anyone would want to hurry it. */
const PATIENCE_MILLISECONDS = 1200;
const FADE_MILLISECONDS = 250;

/** Shows the key that hurries a scene, once it has gone on for a while without a word. */
export class HurryHint {
  readonly root: Container = new Container({ visible: false });
  private waited = 0;
  private key: string | undefined;

  constructor(private readonly context: ViewContext) {}

  tick(milliseconds: number, isStaging: boolean): void {
    const { root, context } = this;
    this.waited = isStaging ? this.waited + milliseconds : 0;
    root.visible = this.waited > PATIENCE_MILLISECONDS;
    if (!root.visible) return;
    root.alpha = Math.min(1, (this.waited - PATIENCE_MILLISECONDS) / FADE_MILLISECONDS);
    const key = context.keyFor('back');
    if (key === this.key) return;
    this.key = key;
    for (const child of root.removeChildren()) child.destroy({ children: true });
    const plate = root.addChild(
      plated([keyHint(context.sprites, key, STAGING_WORDS[context.language].hurry)]),
    );
    plate.position.set(SCREEN.width - Math.ceil(plate.width) - 8, SCREEN.height - 24);
  }
}
