import type { Typing } from '../../model/menu/MenuModel';

/**
 * The page's one input, which is unseen and always has the focus.
 *
 * Text comes through it, since only in a real input does the system compose text: dead keys, input methods and
 * pasting. It hands over at once all that it gets. The rest of the time it is read-only, and still serves: a
 * screen reader leaves the arrows and the letters to an input, where it would otherwise keep them for itself.
 */
export class TextField {
  constructor(
    private readonly input: HTMLInputElement,
    type: (typing: Typing) => void,
  ) {
    const handOver = (): void => {
      const text = input.value;
      input.value = '';
      type({ kind: 'text', text });
    };
    input.addEventListener('input', (event) => {
      if (event.isComposing) type({ kind: 'draft', text: input.value });
      else handOver();
    });
    input.addEventListener('compositionend', handOver);
    // Nothing else on the page can use the focus. In a browser, Tab still leads out to its own controls.
    const keepFocus = (event: Event): void => {
      if (!input.isConnected) return;
      event.preventDefault();
      // In a frame, the click that was just cancelled is what would have brought the keys.
      window.focus();
      input.focus({ preventScroll: true });
    };
    addEventListener('mousedown', keepFocus);
    addEventListener('keydown', (event) => {
      if (event.key === 'Tab' && window.shell) keepFocus(event);
    });
    input.focus();
  }

  /** With no question, it takes no text. */
  ask(question: string | undefined): void {
    const [{ input }, readOnly, label] = [this, question === undefined, question ?? document.title];
    if (input.readOnly !== readOnly) input.readOnly = readOnly;
    if (input.ariaLabel !== label) input.ariaLabel = label;
  }
}
