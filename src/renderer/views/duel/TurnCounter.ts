import { Container } from 'pixi.js';
import { DUEL_WORDS } from '../../text/duelWords';
import { colours, Shapes, textWidth } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';
import { empty, smallLabel } from './lettering';

/** The number of the turn being played, or of the one being chosen. */
export class TurnCounter {
  readonly root = new Container();

  constructor(private readonly context: ViewContext) {}

  show(turn: number): void {
    const { sprites, language } = this.context;
    const text = DUEL_WORDS[language].turn(turn).toUpperCase();
    const width = textWidth(text, 'small') + 11;
    const left = SCREEN.width - 5 - width;
    empty(this.root);
    this.root.addChild(
      new Shapes()
        .box(left, 5, width, 13, colours.midnight, 2)
        .box(left + 1, 6, width - 2, 11, colours.night, 1),
      smallLabel(sprites, text, left + 6, 9, { colour: colours.paper }),
    );
  }
}
