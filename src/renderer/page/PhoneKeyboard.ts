import type { Controller } from '../../controller/Controller';
import type { MenuModel } from '../../model/menu/MenuModel';

/**
 * Brings a phone's keyboard up for a page that takes text, and keeps it down everywhere else.
 *
 * A phone shows it only for a focus given inside a touch, and would show it again at any tap unless the input says that
 * it wants none. While it is up, the input keeps what is typed and the page shows it as a draft: a field emptied after
 * each letter would get a capital every time, and lose the word that the keyboard is composing.
 */
export class PhoneKeyboard {
  isUp = false;
  private tookText = false;
  private isCalled = false;

  constructor(
    private readonly input: HTMLInputElement,
    private readonly controller: Controller,
    private readonly menu: MenuModel,
  ) {
    const first = { capture: true };
    addEventListener('pointerdown', (event) => this.notePress(event), first);
    addEventListener('touchend', () => this.endTouch());
    // Before TextField, which would empty the input.
    for (const name of ['input', 'compositionend'])
      addEventListener(name, (event) => this.draft(event), first);
    addEventListener('keydown', (event) => this.noteKey(event), first);
    input.addEventListener('beforeinput', (event) => this.noteEdit(event));
  }

  /** The player has tapped the page beside its entries. It comes as the touch ends. */
  call(): void {
    this.isCalled = true;
  }

  /** Call it each frame. */
  follow(): void {
    if (this.isUp && !this.menu.takesText) this.turn(false);
  }

  private notePress({ pointerType }: PointerEvent): void {
    this.commit();
    this.tookText = this.menu.takesText;
    this.isCalled = false;
    // On a desktop, an input that wants no keyboard may lose its input method too.
    if (pointerType !== 'touch') this.input.inputMode = '';
    else if (!this.isUp) this.input.inputMode = 'none';
  }

  private endTouch(): void {
    const isWanted = this.menu.takesText && (this.isCalled || !this.tookText);
    if (isWanted || this.isUp) this.turn(isWanted);
  }

  private turn(isUp: boolean): void {
    const { input } = this;
    this.isUp = isUp;
    input.value = '';
    input.inputMode = isUp ? 'text' : 'none';
    input.autocapitalize = this.menu.subject?.kind === 'naming' ? 'words' : 'sentences';
    input.blur();
    input.focus({ preventScroll: true });
  }

  private draft(event: Event): void {
    if (!this.isUp) return;
    event.stopPropagation();
    const { input, menu } = this;
    // Letters beyond the longest name would have to be erased unseen.
    const letters = [...input.value];
    const most = menu.subject?.kind === 'naming' ? menu.subject.longest : Infinity;
    const isComposing = event instanceof InputEvent && event.isComposing;
    if (letters.length > most && !isComposing) input.value = letters.slice(0, most).join('');
    this.controller.type({ kind: 'draft', text: input.value });
  }

  private commit(): void {
    const text = this.input.value;
    if (!this.isUp || !text) return;
    this.input.value = '';
    this.controller.type({ kind: 'text', text });
  }

  private noteKey(event: KeyboardEvent): void {
    if (event.key === 'Backspace' && this.isUp && this.input.value) event.stopPropagation();
    if (event.key === 'Enter' && !event.isComposing) this.commit();
  }

  /** Android names none of its keys, and tells only what they would do to the text. */
  private noteEdit(event: InputEvent): void {
    const { controller, input, menu } = this;
    if (!menu.takesText) return;
    if (event.inputType === 'deleteContentBackward' && !input.value) controller.type({ kind: 'erasure' });
    if (event.inputType !== 'insertLineBreak') return;
    this.commit();
    controller.keyDown({ code: 'Enter', key: 'Enter' });
    controller.release('Enter');
  }
}
