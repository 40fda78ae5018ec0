import { Container } from 'pixi.js';
import { colours, Label, wrap } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';

const ROWS = 4;
const ROW_HEIGHT = 17;
const MILLISECONDS_A_ROW = 1300;

/** Lines that roll up through a window, fading at its edges. With reduced motion they come a page at a time. */
export class Credits {
  readonly root: Container = new Container();
  readonly milliseconds: number;
  private readonly lines: readonly string[];
  private readonly labels: readonly Label[];

  constructor(
    private readonly context: ViewContext,
    texts: readonly string[],
  ) {
    this.lines = texts.flatMap((text) => wrap(text, SCREEN.width - 60));
    this.milliseconds = texts.length > 0 ? (this.lines.length + ROWS) * MILLISECONDS_A_ROW : 0;
    const style = { align: 'centre', colour: colours.white, outline: colours.ink } as const;
    this.labels = Array.from({ length: ROWS }, () =>
      this.root.addChild(new Label(context.sprites, '', style)),
    );
  }

  roll(elapsed: number): void {
    const rolled = elapsed / MILLISECONDS_A_ROW;
    const isStill = this.context.settings.reducedMotion;
    const top = isStill ? Math.floor(rolled / ROWS) * ROWS : rolled - ROWS + 1;
    for (let line = Math.floor(top); line < Math.floor(top) + ROWS; line++) {
      // A line keeps its label all the way up, so that its letters are set only once.
      const label = this.labels[(line + ROWS) % ROWS];
      const row = isStill ? line - top : line - top + 1;
      label?.setText(this.lines[line] ?? '');
      label?.at(SCREEN.width / 2, row * ROW_HEIGHT);
      if (label) label.alpha = isStill ? 1 : Math.min(1, 2 * row, 2 * (ROWS - row));
    }
  }
}
