import type { Problem } from '../../model/content/Problem';
import type { Beat } from '../../model/events';
import type { PageScene } from '../../model/menu/pages';
import { describeBeat } from '../text/beats';
import { describeLabel, describeReason, describeTopic } from '../text/menus';
import type { Voice } from '../text/Voice';

const MESSAGES_KEPT = 40;
/** On either side of the cursor; a roster may have thousands. */
const ENTRIES_KEPT = 60;

function element(tag: string, attributes: Readonly<Record<string, string>>, text = ''): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}

/** What the canvas shows, as text: for screen readers, and for the browser tests. */
export class HiddenCopy {
  private readonly messages = element('div', { role: 'log', 'aria-live': 'polite' });
  private readonly menus = element('div', {});
  private readonly problems = element('div', {});
  private readonly root = element('div', { class: 'unseen', role: 'application', tabindex: '0' });
  private heading: string | undefined;
  private isInNim = false;

  constructor(parent: HTMLElement) {
    this.root.setAttribute('aria-label', document.title);
    this.root.append(this.messages, this.menus, this.problems);
    parent.append(this.root);
    this.root.focus();
  }

  say(message: string | undefined): void {
    if (!message) return;
    this.messages.append(element('p', {}, message));
    if (this.messages.childElementCount > MESSAGES_KEPT) this.messages.firstElementChild?.remove();
  }

  tell(beat: Beat, voice: Voice): void {
    this.say(describeBeat(beat, voice));
  }

  showProblems(problems: readonly Problem[], voice: Voice): void {
    const told = problems
      .slice(0, ENTRIES_KEPT)
      .map((problem) => describeLabel({ kind: 'problem', problem }, voice));
    this.problems.replaceChildren(...told.map((text) => element('p', {}, text)));
  }

  /** The open page; in a duel, the four tabs under it too. */
  showMenus(pages: readonly PageScene[], voice: Voice, heroName?: string): void {
    const shown = pages.filter((page) => page === pages.at(-1) || page.topic.kind === 'duelTabs');
    this.menus.replaceChildren(...shown.map((page, depth) => menuOf(page, depth, voice, heroName)));
    const top = shown.at(-1);
    const heading = top && describeTopic(top.topic, voice, heroName);
    if (heading !== this.heading) this.say(heading);
    // Nim's page comes back after every stick, and need not be named each time.
    if (top || !this.isInNim) this.heading = heading;
    if (top) this.isInNim = top.topic.kind === 'nim';
    const current = this.menus.lastElementChild?.querySelector('[aria-current]');
    if (current) this.root.setAttribute('aria-activedescendant', current.id);
    else this.root.removeAttribute('aria-activedescendant');
  }
}

function menuOf(
  { topic, entries, cursor }: PageScene,
  depth: number,
  voice: Voice,
  heroName?: string,
): HTMLElement {
  const name = describeTopic(topic, voice, heroName);
  if (entries.length === 0) return element('p', {}, name);
  const menu = element('div', { role: 'menu', 'aria-label': name });
  const first = Math.max(0, cursor - ENTRIES_KEPT);
  entries.slice(first, cursor + ENTRIES_KEPT).forEach(({ label, blocked }, offset) => {
    const rank = first + offset;
    const item = element(
      'div',
      { role: 'menuitem', id: `entry-${depth}-${topic.kind}-${rank}` },
      describeLabel(label, voice),
    );
    if (rank === cursor) item.setAttribute('aria-current', 'true');
    if (blocked) {
      item.setAttribute('aria-disabled', 'true');
      item.setAttribute('aria-description', describeReason(blocked, voice));
    }
    menu.append(item);
  });
  return menu;
}
