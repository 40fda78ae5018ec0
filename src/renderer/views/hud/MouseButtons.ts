import { Container, Rectangle } from 'pixi.js';
import { colours, Hotspot, Shapes, type Click } from '../../widgets';
import { drawIcon } from '../../widgets/touchIcons';
import { SCREEN } from '../View';

const BUTTONS = [
  ['look', 'look'],
  ['menu', 'back'],
] as const;
const SIDE = 17;
const STEP = SIDE + 2;

/** The pause menu and the surroundings, in a corner of the map, while the mouse is in use. */
export class MouseButtons {
  readonly root: Container = new Container({
    x: SCREEN.width - 3 - BUTTONS.length * STEP,
    y: SCREEN.height - 5 - SIDE,
    visible: false,
  });

  constructor() {
    const shapes = this.root.addChild(new Shapes());
    BUTTONS.forEach(([icon, command], rank) => {
      const x = rank * STEP;
      shapes
        .box(x, 0, SIDE, SIDE, colours.midnight, 3)
        .box(x + 1, 1, SIDE - 2, SIDE - 3, colours.dusk, 2)
        .box(x + 1, 2, SIDE - 2, SIDE - 4, colours.night, 2);
      drawIcon(shapes, icon, x + 5, 5, colours.gold);
      this.root.addChild(new Hotspot(new Rectangle(x - 1, -1, STEP, STEP), command));
    });
  }

  clickAt(x: number, y: number): Click | undefined {
    const { root } = this;
    return root.visible ? Hotspot.clickAt(root, x, y) : undefined;
  }
}
