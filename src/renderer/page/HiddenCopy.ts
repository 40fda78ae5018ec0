import type { Typing } from '../../model/menu/MenuModel';
import type { PageScene } from '../../model/menu/pages';
import type { Problem } from '../../model/pack/Problem';
import { askText, describeLabel, describeReason, describeSubject } from '../text/menus';
import type { Voice } from '../text/Voice';
import { heroNameIn } from '../text/world';
import type { Shown } from '../views/GameView';
import { Announcer } from './Announcer';
import { element } from './element';
import { LiveRegions } from './LiveRegions';
import { TextField } from './TextField';

/** On either side of the cursor; a roster may have thousands. */
const ENTRIES_KEPT = 60;

/** What the canvas shows, as text: for screen readers, and for the browser tests. */
export class HiddenCopy {
  private readonly live = new LiveRegions();
  private readonly menus = element('div', {});
  private readonly problems = element('div', {});
  private readonly field: TextField;
  private readonly announcer = new Announcer(this.live);

  constructor(page: HTMLElement, type: (typing: Typing) => void) {
    const input = page.querySelector('input');
    if (!input) throw new Error('The page has no input.');
    input.after(this.live.messages, this.live.cursor, this.menus, this.problems);
    this.field = new TextField(input, type);
  }

  say(message: string | undefined): void {
    if (message) this.live.say(message);
  }

  /** Replaces what was pointed at before. */
  point(entry: string): void {
    this.live.point(entry);
  }

  /** While the host works, the open menu takes no key, and may be about to give way to another. */
  markBusy(isBusy: boolean): void {
    if (this.menus.ariaBusy !== String(isBusy)) this.menus.ariaBusy = String(isBusy);
  }

  show(shown: Shown, voice: Voice): void {
    if (shown.kind === 'menus' && shown.news.cause === 'choosing') return;
    this.announcer.hear(shown, voice);
    if (shown.kind === 'menus')
      this.showMenus(shown.news.pages, { ...voice, scene: shown.scene }, heroNameIn(shown.scene, voice));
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
    const shown = pages.filter((page) => page === pages.at(-1) || page.subject.kind === 'duelTabs');
    this.menus.replaceChildren(...shown.map((page) => menuOf(page, voice, heroName)));
    if (shown.length === 0) this.live.point('');
    this.field.ask(askText(pages.at(-1)?.subject, voice));
  }
}

function menuOf({ subject, entries, cursor }: PageScene, voice: Voice, heroName?: string): HTMLElement {
  const name = describeSubject(subject, voice, heroName);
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
