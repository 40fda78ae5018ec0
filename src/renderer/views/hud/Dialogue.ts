import { Container, Sprite } from 'pixi.js';
import { WORLD_WORDS } from '../../text/worldWords';
import { bob, keyHint, Label } from '../../widgets';
import type { ViewContext } from '../View';
import { plated } from './plated';
import { SPEECH, typeOut, type Typewriter } from './speech';
import { speechBox } from './speechBox';

const PAGES_WITH_HINT = 3;
const LETTERS_A_CUE = 3;
const ARROW_TOP = 37;

/** The box in which people speak and the game tells what happens. */
export class Dialogue implements Typewriter {
  readonly root: Container = new Container();
  private box: Container | undefined;
  private label: Label | undefined;
  private arrow: Sprite | undefined;
  private cues = 0;
  private pagesShown = 0;

  constructor(private readonly context: ViewContext) {}

  get isOpen(): boolean {
    return this.box !== undefined;
  }

  say(text: string, speaker?: string): void {
    const { timeline, settings } = this.context;
    timeline.call(() => this.open(speaker));
    typeOut(timeline, text, settings.textSpeed, this);
    timeline.call(() => this.close());
  }

  startPage(text: string): void {
    this.label?.setText(text);
    this.label?.reveal(0);
    if (this.arrow) this.arrow.visible = false;
    this.cues = 0;
    this.pagesShown++;
    this.context.cue('page');
  }

  type(letters: number): void {
    this.label?.reveal(letters);
    const cues = Math.floor(letters / LETTERS_A_CUE);
    if (cues > this.cues) this.context.cue('letter');
    this.cues = cues;
  }

  endPage(): void {
    if (this.arrow) this.arrow.visible = true;
  }

  tick(clock: number): void {
    if (this.arrow) this.arrow.y = ARROW_TOP + bob(clock);
  }

  close(): void {
    this.box?.destroy({ children: true });
    this.box = this.label = this.arrow = undefined;
  }

  private open(speaker: string | undefined): void {
    const { sprites, language } = this.context;
    this.close();
    this.box = this.root.addChild(speechBox(sprites, SPEECH.lines, speaker));
    this.label = this.box.addChild(new Label(sprites, '').at(SPEECH.textLeft, SPEECH.textTop));
    this.arrow = this.box.addChild(
      new Sprite({ texture: sprites.get('ui/more'), x: SPEECH.width - 17, y: ARROW_TOP }),
    );
    if (this.pagesShown >= PAGES_WITH_HINT) return;
    const hint = plated([keyHint(sprites, this.context.keyFor('confirm'), WORLD_WORDS[language].hints.next)]);
    hint.position.set(SPEECH.width - hint.width - 4, -20);
    this.box.addChild(hint);
  }
}
