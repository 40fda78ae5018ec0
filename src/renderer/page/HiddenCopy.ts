import type { Problem } from '../../model/content/Problem';
import type { PageScene } from '../../model/menu/pages';
import { describeLabel, describeReason, describeTopic } from '../text/menus';
import type { Voice } from '../text/Voice';
import { heroNameIn } from '../text/world';
import type { Shown } from '../views/GameView';
import { Announcer, type Listener } from './Announcer';
import { element } from './element';

const MESSAGES_KEPT = 40;
/** On either side of the cursor; a roster may have thousands. */
const ENTRIES_KEPT = 60;

/** What the canvas shows, as text: for screen readers, and for the browser tests. */
export class HiddenCopy implements Listener {
  private readonly messages = element('div', { role: 'log', 'aria-live': 'polite' });
  private readonly cursor = element('div', { role: 'status' });
  private readonly menus = element('div', {});
  private readonly problems = element('div', {});
  private readonly root = element('div', { class: 'unseen', role: 'application', tabindex: '0' });
  private readonly announcer = new Announcer(this);

  constructor(parent: HTMLElement) {
    this.root.setAttribute('aria-label', document.title);
    this.root.append(this.messages, this.cursor, this.menus, this.problems);
    parent.append(this.root);
    this.root.focus();
  }

  say(message: string | undefined): void {
    if (!message) return;
    this.messages.append(element('p', {}, message));
    if (this.messages.childElementCount > MESSAGES_KEPT) this.messages.firstElementChild?.remove();
  }

  point(entry: string): void {
    this.cursor.replaceChildren(entry);
  }

  show(shown: Shown, voice: Voice): void {
    this.announcer.hear(shown, voice);
    if (shown.kind === 'menus') this.showMenus(shown.news.pages, voice, heroNameIn(shown.scene, voice));
  }

  /** A new view is on screen, with no menu yet. */
  begin(problems: readonly Problem[], voice: Voice): void {
    document.documentElement.lang = voice.language;
    this.showMenus([], voice);
    const told = problems
      .slice(0, ENTRIES_KEPT)
      .map((problem) => describeLabel({ kind: 'problem', problem }, voice));
    this.problems.replaceChildren(...told.map((text) => element('p', {}, text)));
  }

  /** The open page; in a duel, the four tabs under it too. */
  private showMenus(pages: readonly PageScene[], voice: Voice, heroName?: string): void {
    const shown = pages.filter((page) => page === pages.at(-1) || page.topic.kind === 'duelTabs');
    this.menus.replaceChildren(...shown.map((page) => menuOf(page, voice, heroName)));
    if (shown.length === 0) this.cursor.replaceChildren();
  }
}

function menuOf({ topic, entries, cursor }: PageScene, voice: Voice, heroName?: string): HTMLElement {
  const name = describeTopic(topic, voice, heroName);
  if (entries.length === 0) return element('p', {}, name);
  const menu = element('div', { role: 'menu', 'aria-label': name });
  const first = Math.max(0, cursor - ENTRIES_KEPT);
  entries.slice(first, cursor + ENTRIES_KEPT).forEach(({ label, blocked }, offset) => {
    const rank = first + offset;
    const item = element('div', { role: 'menuitem' }, describeLabel(label, voice));
    if (rank === cursor) item.setAttribute('aria-current', 'true');
    if (blocked) {
      item.setAttribute('aria-disabled', 'true');
      item.setAttribute('aria-description', describeReason(blocked, voice));
    }
    menu.append(item);
  });
  return menu;
}
