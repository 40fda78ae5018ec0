import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BrowserWindow, Rectangle } from 'electron';
import * as v from 'valibot';
import { replaceFile } from '../host/replaceFile';
import { withLock } from '../host/withLock';

const FILE = 'window.json';
const SETTLING_MS = 200;
const whole = v.pipe(v.number(), v.safeInteger());
const length = v.pipe(whole, v.minValue(1));
const PLACE = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ x: whole, y: whole, width: length, height: length, isMaximised: v.boolean() }),
);

/** Where the window lies when it is neither maximised nor full screen, frame included. */
export type WindowPlace = v.InferOutput<typeof PLACE>;

/** Nothing if the file is absent or damaged: the window then opens as on the first day. */
export function readPlace(home: string): Promise<WindowPlace | undefined> {
  return readFile(join(home, FILE))
    .then((bytes) => v.parse(PLACE, new TextDecoder().decode(bytes)))
    .catch(() => undefined);
}

export function writePlace(home: string, place: WindowPlace): Promise<void> {
  return withLock(home, () => replaceFile(join(home, FILE), `${JSON.stringify(place, null, 2)}\n`));
}

/**
 * Gives the function that says where the window is to open next time. On Linux, `getNormalBounds` gives a
 * maximised window's own size, and the window moves a little before or after its state changes. So its place is
 * noted whenever it has come to rest.
 */
export function followPlace(window: BrowserWindow, isMaximised: boolean): () => WindowPlace {
  let place: WindowPlace = { ...window.getBounds(), isMaximised };
  let timer: NodeJS.Timeout | undefined;
  const note = (): WindowPlace => {
    if (window.isDestroyed() || window.isMinimized() || window.isFullScreen()) return place;
    place = window.isMaximized()
      ? { ...place, isMaximised: true }
      : { ...window.getBounds(), isMaximised: false };
    return place;
  };
  const noteLater = (): void => {
    clearTimeout(timer);
    timer = setTimeout(note, SETTLING_MS);
  };
  window.on('move', noteLater).on('resize', noteLater);
  return note;
}

function overlap(one: Rectangle, other: Rectangle): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

/**
 * The display may have shrunk or gone since. The window is brought wholly onto the one that holds most of it,
 * or else onto the first.
 */
export function withinReach(place: Rectangle, workAreas: readonly Rectangle[]): Rectangle {
  const [area = place] = workAreas.toSorted((one, other) => overlap(place, other) - overlap(place, one));
  const [width, height] = [Math.min(place.width, area.width), Math.min(place.height, area.height)];
  const x = Math.max(area.x, Math.min(place.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(place.y, area.y + area.height - height));
  return { x, y, width, height };
}
