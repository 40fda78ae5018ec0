import { Container } from 'pixi.js';
import type { DuelScene } from '../../../model/scenes';
import { DUEL_WORDS } from '../../text/duelWords';
import { weatherNotes } from '../../text/traits';
import { colours, Shapes, textWidth, traitBadge } from '../../widgets';
import { Redrawn } from '../Redrawn';
import { SCREEN, type ViewContext } from '../View';
import { smallLabel } from './lettering';

/** The number of the turn being played, or of the one being chosen, and beside it the weather. */
export class TurnCounter {
  private readonly number = new Redrawn({ isRenderGroup: false });
  private readonly weather = new Redrawn({ isRenderGroup: false });
  readonly root = new Container({ children: [this.number.root, this.weather.root] });

  constructor(private readonly context: ViewContext) {}

  show(turn: number): void {
    const { sprites, language } = this.context;
    this.number.show([turn], () => {
      const text = DUEL_WORDS[language].turn(turn).toUpperCase();
      const width = textWidth(text, 'small') + 11;
      const left = SCREEN.width - 5 - width;
      this.weather.root.position.set(left - 3, 5);
      const plate = new Shapes()
        .box(left, 5, width, 13, colours.midnight, 2)
        .box(left + 1, 6, width - 2, 11, colours.night, 1);
      plate.addChild(smallLabel(sprites, text, left + 6, 9, { colour: colours.paper }));
      return plate;
    });
  }

  showWeather(weather: DuelScene['weather']): void {
    const { sprites, content } = this.context;
    this.weather.show([weather?.id, weather?.turns], () => {
      const [note] = weatherNotes(weather, this.context);
      const badge = note && traitBadge(sprites, content, note);
      if (badge) badge.x = -Math.ceil(badge.width);
      return badge;
    });
  }
}
