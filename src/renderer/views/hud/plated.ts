import { Container } from 'pixi.js';
import { colours, Shapes } from '../../widgets';

/** Key hints in a row, on a dark plate 18 pixels high that keeps them readable over any ground. */
export function plated(hints: readonly Container[]): Container {
  const plate = new Shapes();
  const root: Container = new Container({ children: [plate] });
  let x = 4;
  for (const hint of hints) {
    root.addChild(hint).position.set(x, 3);
    x += Math.ceil(hint.width) + 9;
  }
  plate.box(0, 0, x - 5, 18, colours.midnight, 3, 0.8);
  return root;
}
