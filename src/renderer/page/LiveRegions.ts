import { sentences } from '../text/counting';
import type { Listener } from './Announcer';
import { element } from './element';

const PARAGRAPHS_KEPT = 40;

/**
 * Where a screen reader finds what is new. Changes that reach it together are spoken in any order, so all that
 * is said at one moment makes a single paragraph.
 */
export class LiveRegions implements Listener {
  readonly messages = element('div', { role: 'log', 'aria-live': 'polite' });
  readonly cursor = element('div', { role: 'status' });
  private said: string[] = [];
  private entry: string | undefined;

  say(message: string): void {
    this.said.push(message);
    queueMicrotask(() => this.publish());
  }

  point(entry: string): void {
    this.entry = entry;
    queueMicrotask(() => this.publish());
  }

  private publish(): void {
    const { said, entry } = this;
    this.said = [];
    this.entry = undefined;
    if (entry !== undefined) this.cursor.replaceChildren(said.length === 0 ? entry : '');
    if (said.length === 0) return;
    const paragraph = element('p', {});
    for (const text of entry ? [...said, entry] : said)
      paragraph.append(element('span', {}, sentences(text)), '\n');
    this.messages.append(paragraph);
    if (this.messages.childElementCount > PARAGRAPHS_KEPT) this.messages.firstElementChild?.remove();
  }
}
