import type { Controller } from '../../controller/Controller';
import type { Session } from '../../controller/Session';
import { DIRECTIONS } from '../../model/geometry';
import type { Command } from '../../model/settings/commands';
import { TOUCH_WORDS } from '../text/touchWords';
import { element } from './element';
import { roundPicture, toolPicture } from './padPictures';
import { TouchCross } from './TouchCross';

/** Going back from these opens the pause. */
const PAUSING: readonly (string | undefined)[] = ['duelTabs', 'versusTurn', 'arenaPick', 'nim'];

function button(id: string, ...picture: readonly SVGElement[]): HTMLButtonElement {
  // The keys stay with the game's one input.
  const made = element('button', { id, type: 'button', tabindex: '-1' });
  made.append(...picture);
  return made;
}

/**
 * What lies round the picture while the player uses a touch screen: four tools that are always there, and the pad,
 * which one of them hides. The style sheet places them.
 */
export class TouchControls {
  readonly root = element('div', { id: 'touch', role: 'group' });
  private readonly pad = element('div', { id: 'pad' });
  private readonly cross: TouchCross;
  private readonly confirm = button('pad-confirm', roundPicture('confirm', 'green'));
  private readonly cancel = button('pad-back', roundPicture('back', 'amber'));
  private readonly back = button('tool-back');
  private readonly look = button('tool-look');
  private readonly toggle = button('tool-pad', toolPicture('pad'));
  private readonly fullScreen = button('tool-full', toolPicture('fullScreen'));
  private shown = '';

  constructor(
    private readonly controller: Controller,
    private readonly session: Session,
  ) {
    const { preferences } = session;
    const tools = element('div', { id: 'tools' });
    this.cross = new TouchCross(controller);
    this.pad.append(this.cross.root, this.cancel, this.confirm);
    tools.append(this.back, this.look, this.toggle, this.fullScreen);
    this.root.append(tools, this.pad);
    this.root.hidden = true;
    this.fullScreen.hidden = !document.fullscreenEnabled && !window.shell;
    this.root.addEventListener('contextmenu', (event) => event.preventDefault());
    this.bind(this.confirm, () => 'confirm');
    for (const one of [this.cancel, this.back]) this.bind(one, () => 'back');
    this.bind(this.look, () => (this.isInDuel ? 'log' : 'look'));
    this.toggle.addEventListener('click', () =>
      preferences.change({ touchPad: !preferences.settings.touchPad }),
    );
    this.fullScreen.addEventListener('click', () =>
      preferences.change({ fullScreen: !preferences.settings.fullScreen }),
    );
  }

  /** Call it each frame. */
  follow(): void {
    const { devices, preferences, menu, game } = this.session;
    const { language, touchPad, fullScreen } = preferences.settings;
    const isInUse = devices.inUse === 'touch';
    if (!isInUse && this.root.hidden) return;
    const page = menu.subject?.kind;
    const back = (page ? PAUSING.includes(page) : this.controller.stage === 'map') ? 'menu' : 'back';
    const look = this.isInDuel ? 'log' : 'look';
    const canLook = look === 'log' || (game.model !== undefined && (!page || page === 'surroundings'));
    const shown = [isInUse, language, touchPad, fullScreen, back, look, canLook, page].join();
    if (shown === this.shown) return;
    this.shown = shown;
    this.root.hidden = !isInUse;
    this.root.classList.toggle('over-page', page !== undefined);
    this.pad.hidden = !touchPad;
    if (!isInUse || !touchPad) this.cross.letGo();
    const { controls, buttons: names } = TOUCH_WORDS[language];
    this.root.ariaLabel = controls;
    this.cross.buttons.forEach((one, rank) => (one.ariaLabel = names[DIRECTIONS[rank] ?? 'up']));
    this.confirm.ariaLabel = names.confirm;
    this.cancel.ariaLabel = names.back;
    this.dress(this.back, back, names[back], page !== 'title');
    this.dress(this.look, look, names[look], canLook);
    this.toggle.setAttribute('aria-label', names.pad);
    this.toggle.setAttribute('aria-pressed', String(touchPad));
    this.fullScreen.setAttribute('aria-label', names.fullScreen);
    this.fullScreen.setAttribute('aria-pressed', String(fullScreen));
  }

  private get isInDuel(): boolean {
    const page = this.session.menu.subject?.kind;
    return page !== undefined && (page.startsWith('duel') || page === 'versusTurn');
  }

  private dress(
    tool: HTMLElement,
    icon: 'menu' | 'back' | 'look' | 'log',
    name: string,
    isOfUse: boolean,
  ): void {
    tool.replaceChildren(toolPicture(icon));
    tool.setAttribute('aria-label', name);
    tool.setAttribute('aria-disabled', String(!isOfUse));
  }

  /** It answers as the finger lands, and can be held. A click with no count comes from a screen reader. */
  private bind(target: HTMLButtonElement, command: () => Command): void {
    const { controller } = this;
    target.addEventListener('pointerdown', ({ pointerId }) => {
      target.setPointerCapture(pointerId);
      target.classList.add('held');
      controller.hold(target.id, command());
    });
    for (const name of ['pointerup', 'pointercancel', 'lostpointercapture'])
      target.addEventListener(name, () => {
        target.classList.remove('held');
        controller.release(target.id);
      });
    target.addEventListener('click', ({ detail }) => detail === 0 && controller.press(command()));
  }
}
