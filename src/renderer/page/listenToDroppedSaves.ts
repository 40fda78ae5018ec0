import { openSaveFile } from '../../controller/menus/saveFiles';
import type { Session } from '../../controller/Session';
import { SAVE_EXTENSION } from '../../model/save/saveFile';

/** A save that is dropped on the window is opened. Any other file is left to the workshop, if there is one. */
export function listenToDroppedSaves(session: Session, isFree: () => boolean): void {
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file?.name.toLowerCase().endsWith(SAVE_EXTENSION) || others.length > 0) return;
    event.stopPropagation();
    if (isFree()) void session.settled().then(() => session.whileWaiting(() => openSaveFile(file, session)));
  };
  // Left alone, the window would leave the game to show the file.
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', drop, { capture: true });
}
