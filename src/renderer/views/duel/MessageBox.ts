import { Container, Sprite } from 'pixi.js';
import type { Side } from '../../../model/scenes';
import type { Settings } from '../../../model/settings/Settings';
import { bob, colours, panel, Shapes, textWidth, wrap, type Label } from '../../widgets';
import { Redrawn } from '../Redrawn';
import { SCREEN, type ViewContext } from '../View';
import { SIDES, STRIP } from './layout';
import { empty, fitLabel, fitsSmall, smallLines } from './lettering';

const WIDTHS = { wide: STRIP.right - STRIP.left, narrow: STRIP.narrowBox } as const;
const MARGIN = 10;
const LINE_TOP: Readonly<Record<Side, number>> = { player: 7, foe: 28 };
const DIVIDER = 22;
const LETTERS_A_SECOND: Readonly<Record<Settings['textSpeed'], number>> = {
  slow: 45,
  normal: 110,
  fast: 220,
  instant: Infinity,
};

interface Half {
  told: string[];
  /** Its wordings, the fullest first. */
  recap: readonly string[];
  /** Letters of the newest message still to be typed. */
  untyped: number;
  label?: Label;
}

/** The player's action above a line, the opponent's below. Beside the tabs it recalls the last turn. */
export class MessageBox {
  readonly root = new Container();
  private readonly frame = new Redrawn({ isRenderGroup: false });
  private readonly lines = new Container();
  private readonly more: Sprite;
  private readonly halves: Record<Side, Half> = { player: blank(), foe: blank() };
  private shape: keyof typeof WIDTHS = 'wide';
  private prompt: readonly string[] = [];
  private accents: readonly string[] = [];
  private clock = 0;
  /** Several changes may come in one frame, and the box is drawn once for them all. */
  private isStale = true;

  constructor(private readonly context: ViewContext) {
    const band = new Shapes()
      .box(0, STRIP.top, SCREEN.width, SCREEN.height - STRIP.top, colours.night)
      .box(0, STRIP.top, SCREEN.width, 1, colours.ink)
      .box(0, STRIP.top + 1, SCREEN.width, 1, colours.dusk);
    this.more = new Sprite({ texture: context.sprites.get('ui/more'), x: STRIP.right - 17, visible: false });
    const box = new Container({ x: STRIP.left, y: STRIP.boxTop, children: [this.frame.root, this.lines] });
    this.root.addChild(band, box, this.more);
  }

  /** The question stands in the player's half when that has nothing to recall. */
  setPrompt(prompt: readonly string[], name: string): void {
    if (prompt[0] === this.prompt[0]) return;
    this.prompt = prompt;
    this.accents = [name];
    this.isStale = true;
  }

  clear(): void {
    for (const side of SIDES) this.halves[side] = blank();
    this.isStale = true;
  }

  tell(side: Side, text: string): void {
    const half = this.halves[side];
    half.told.push(text);
    const { textSpeed, quickDuels } = this.context.settings;
    half.untyped = textSpeed === 'instant' || quickDuels ? 0 : text.length;
    this.isStale = true;
  }

  setRecap(side: Side, wordings: readonly string[]): void {
    this.halves[side].recap = wordings;
    this.isStale = true;
  }

  finishTyping(): void {
    for (const side of SIDES) this.halves[side].untyped = 0;
    this.isStale = true;
  }

  /** News that is neither side's action takes the whole box. */
  announce(news: readonly string[]): void {
    this.clear();
    const [first = '', ...rest] = news.length > 1 ? news : wrap(news[0] ?? '', room('wide'));
    this.tell('player', first);
    if (rest.length > 0) this.tell('foe', rest.join(' '));
  }

  tick(milliseconds: number): void {
    const { timeline, settings } = this.context;
    const shape = timeline.isIdle ? 'narrow' : 'wide';
    if (this.isStale || shape !== this.shape) {
      this.shape = shape;
      this.isStale = false;
      this.draw();
    }
    this.clock += milliseconds;
    this.more.visible = timeline.isHeld;
    this.more.y = STRIP.boxTop + 33 + (settings.reducedMotion ? 0 : bob(this.clock));
    const typing = Object.values(this.halves).find(({ untyped }) => untyped > 0);
    if (!typing) return;
    typing.untyped = Math.max(
      0,
      typing.untyped - (LETTERS_A_SECOND[settings.textSpeed] * settings.animationSpeed * milliseconds) / 1000,
    );
    reveal(typing);
  }

  private draw(): void {
    const { sprites } = this.context;
    const width = WIDTHS[this.shape];
    this.frame.show([width], () => {
      const paper = panel(sprites, 0, 0, width, STRIP.boxHeight);
      paper.addChild(new Shapes().box(6, DIVIDER, width - 12, 1, colours.tan));
      return paper;
    });
    empty(this.lines);
    for (const side of SIDES) {
      const half = this.halves[side];
      if (this.shape === 'narrow') half.untyped = 0;
      half.label = this.lines.addChild(
        this.shape === 'wide'
          ? fitLabel(sprites, latest(half.told), MARGIN, LINE_TOP[side], room('wide'))
          : this.recapLabel(side),
      );
      reveal(half);
    }
  }

  /** The fullest wording that fits. Letters are small only if a half has none short enough, and then in both. */
  private recapLabel(side: Side): Label {
    const width = room('narrow');
    const fitsLarge = (text: string): boolean => textWidth(text) <= width;
    const isLarge = SIDES.every((each) => this.wordingsOf(each).some(fitsLarge));
    const wordings = this.wordingsOf(side);
    const text =
      wordings.find(isLarge ? fitsLarge : (each) => fitsSmall(each, width)) ?? wordings.at(-1) ?? '';
    const style = { accents: wordings === this.prompt ? this.accents : [] };
    return (isLarge ? fitLabel : smallLines)(
      this.context.sprites,
      text,
      MARGIN,
      LINE_TOP[side],
      width,
      style,
    );
  }

  private wordingsOf(side: Side): readonly string[] {
    const { recap, told } = this.halves[side];
    if (recap.length > 0) return recap;
    return side === 'player' ? this.prompt : [told.at(-1) ?? ''];
  }
}

export function fitsLine(text: string): boolean {
  return textWidth(text) <= room('wide');
}

function blank(): Half {
  return { told: [], recap: [], untyped: 0 };
}

function room(shape: keyof typeof WIDTHS): number {
  return WIDTHS[shape] - MARGIN - (shape === 'wide' ? 18 : 6);
}

function reveal({ label, untyped }: Half): void {
  label?.reveal(label.letterCount - untyped);
}

/** As many of the newest messages as fit on the line, and always the last. */
function latest(told: readonly string[]): string {
  const runs = told.map((_, from) => told.slice(from).join(' '));
  return runs.find(fitsLine) ?? runs.at(-1) ?? '';
}
