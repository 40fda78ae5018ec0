import type { Container } from 'pixi.js';
import type { DuelScene, Side } from '../../../model/scenes';
import type { ViewContext } from '../View';
import type { DuelStage } from './DuelStage';
import type { FighterBox } from './FighterBox';
import type { MessageBox } from './MessageBox';

/** What a beat's animation works with. */
export interface Theatre extends ViewContext {
  readonly stage: DuelStage;
  readonly boxes: Readonly<Record<Side, FighterBox>>;
  readonly messages: MessageBox;
  /** Over everything else, for panels and the evolution. */
  readonly overlay: Container;
  readonly before: DuelScene;
  readonly scene: DuelScene;
  readonly sentences: readonly string[];
  /** Shows a message during `act`, which returns its milliseconds, then leaves time to finish reading. */
  say(text: string, act?: () => number): void;
}
