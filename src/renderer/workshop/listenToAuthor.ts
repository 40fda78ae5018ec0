import type { Workshop } from '../../controller/workshop/Workshop';
import type { Cell } from '../../model/geometry';
import { AUTHOR_KEYS } from '../../model/menu/workshop';
import { pointOn } from '../page/Pointable';

/** The author's keys, clicks on the overlay, and dropped files. `cellAt` takes a point of the screen. */
export function listenToAuthor(
  canvas: HTMLCanvasElement,
  workshop: Workshop,
  cellAt: (point: Cell) => Cell | undefined,
): void {
  const cellOf = (event: MouseEvent): Cell | undefined => cellAt(pointOn(canvas, event));
  addEventListener('keydown', (event) => {
    // Alt+F4 closes the window.
    if (
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      !Object.values<string>(AUTHOR_KEYS).includes(event.code)
    )
      return;
    event.preventDefault();
    if (!event.repeat) workshop.keyDown(event.code);
  });
  canvas.addEventListener('mousemove', cellOf);
  const teleport = (event: MouseEvent): void => {
    const cell = cellOf(event);
    if (cell && workshop.click(cell)) event.stopImmediatePropagation();
  };
  canvas.addEventListener('click', teleport, { capture: true });
  addEventListener('drop', (event) => void workshop.drop([...(event.dataTransfer?.files ?? [])]));
}
