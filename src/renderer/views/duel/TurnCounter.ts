import { Container } from 'pixi.js';
import type { DuelScene } from '../../../model/scenes';
import { DUEL_WORDS } from '../../text/duelWords';
import { weatherNotes } from '../../text/traits';
import { colours, Shapes, textWidth, traitBadge } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';
import { empty, smallLabel } from './lettering';

/** The number of the turn being played, or of the one being chosen, and beside it the weather. */
export class TurnCounter {
  private readonly number = new Container();
  private readonly weather = new Container({ y: 5 });
  readonly root = new Container({ children: [this.number, this.weather] });

  constructor(private readonly context: ViewContext) {}

  show(turn: number): void {
    const { sprites, language } = this.context;
    const text = DUEL_WORDS[language].turn(turn).toUpperCase();
    const width = textWidth(text, 'small') + 11;
    const left = SCREEN.width - 5 - width;
    this.weather.x = left - 3;
    empty(this.number);
    this.number.addChild(
      new Shapes()
        .box(left, 5, width, 13, colours.midnight, 2)
        .box(left + 1, 6, width - 2, 11, colours.night, 1),
      smallLabel(sprites, text, left + 6, 9, { colour: colours.paper }),
    );
  }

  showWeather(weather: DuelScene['weather']): void {
    const { sprites, content } = this.context;
    empty(this.weather);
    for (const note of weatherNotes(weather, this.context)) {
      const badge = this.weather.addChild(traitBadge(sprites, content, note));
      badge.x = -Math.ceil(badge.width);
    }
  }
}
