import { Container } from 'pixi.js';
import type { Item } from '../../../model/content/tables';
import { inLanguage } from '../../../model/content/Text';
import type { TraitMark } from '../../../model/duel/Hit';
import type { Side } from '../../../model/scenes';
import { colours, Shapes, TRAIT_TONES, traitIcon } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';
import { easeOut, FORWARD } from './layout';
import { fitLabel } from './lettering';

const SLIDE_MILLISECONDS = 160;
const HEIGHT = 22;
const WIDEST_NAME = 140;
/** At its bearer's feet. More pile up from there. */
const TOP: Readonly<Record<Side, number>> = { foe: 105, player: 187 };

interface Plate {
  readonly root: Container;
  readonly side: Side;
  readonly width: number;
  /** From 0, off the screen, to 1. */
  share: number;
  isWanted: boolean;
}

/** The names of the traits at work, each sliding in by its bearer. They move by themselves, and so delay nothing. */
export class TraitPlates {
  readonly root = new Container();
  private readonly plates = new Map<string, Plate>();

  constructor(private readonly context: ViewContext) {}

  /** Any other slides out. One that is there already stays put. */
  show(marks: readonly TraitMark[], heldBy: (side: Side) => Item | undefined = () => undefined): void {
    for (const plate of this.plates.values()) plate.isWanted = false;
    const piled = { foe: 0, player: 0 };
    for (const mark of marks) {
      const { side, kind, id } = mark;
      const key = `${side} ${kind} ${id}`;
      const plate = this.plates.get(key) ?? this.draw(mark, heldBy(side));
      plate.isWanted = true;
      plate.root.y = TOP[side] - piled[side]++ * (HEIGHT + 1);
      this.plates.set(key, plate);
    }
  }

  tick(milliseconds: number): void {
    const isStill = this.context.settings.reducedMotion;
    for (const [key, plate] of this.plates) {
      const { root, side, width, isWanted } = plate;
      plate.share = Math.min(1, plate.share + ((isWanted ? 1 : -1) * milliseconds) / SLIDE_MILLISECONDS);
      const away = isStill ? 0 : Math.round((1 - easeOut(plate.share)) * width);
      root.x = (side === 'foe' ? SCREEN.width - width : 0) - away * FORWARD[side];
      root.alpha = isStill ? plate.share : 1;
      root.visible = plate.share > 0;
      if (isWanted || root.visible) continue;
      root.destroy({ children: true });
      this.plates.delete(key);
    }
  }

  private draw(mark: TraitMark, item: Item | undefined): Plate {
    const { sprites, language } = this.context;
    const { side, kind } = mark;
    const name = inLanguage(mark.name, language);
    const label = fitLabel(sprites, name, 25, 6, WIDEST_NAME, { colour: colours.white });
    const width = Math.ceil(label.width) + 33;
    // Its outer end runs off the screen.
    const left = side === 'foe' ? 0 : -4;
    const frame = new Shapes()
      .box(left, 0, width + 4, HEIGHT, colours.midnight, 3)
      .box(left + 1, 1, width + 2, HEIGHT - 2, TRAIT_TONES[kind].light, 2)
      .box(left + 2, 2, width, HEIGHT - 4, TRAIT_TONES[kind].deep, 1);
    const children = [frame, traitIcon(sprites, this.context.content, { ...mark, item }, 6, 3), label];
    const root = this.root.addChild(new Container({ visible: false, children }));
    return { root, side, width, share: 0, isWanted: true };
  }
}
