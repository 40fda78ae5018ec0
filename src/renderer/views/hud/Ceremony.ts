import { Container } from 'pixi.js';
import type { EventOf } from '../../../model/events';
import { evolve } from '../duel/evolution';
import { MessageBox } from '../duel/MessageBox';
import type { ViewContext } from '../View';

/** An evolution on the map, staged as it is after a duel. */
export class Ceremony {
  readonly root = new Container();
  private messages: MessageBox | undefined;

  constructor(private readonly context: ViewContext) {}

  play(event: EventOf<'evolved'>): void {
    const overlay = new Container();
    const messages = (this.messages = new MessageBox(this.context));
    this.root.addChild(overlay, messages.root);
    evolve({ ...this.context, overlay, messages }, event);
    this.context.timeline.call(() => this.clear());
  }

  tick(milliseconds: number): void {
    this.messages?.tick(milliseconds);
  }

  clear(): void {
    for (const child of this.root.removeChildren()) child.destroy({ children: true });
    this.messages = undefined;
  }
}
