import type { Controller } from '../../controller/Controller';
import type { Click } from '../widgets';

export function obeyClick(click: Click, controller: Controller): void {
  if (typeof click === 'string') controller.press(click);
  else if ('reveal' in click) controller.point(click.reveal);
  else controller.pointer.pressCode(click.side, click.code);
}
