import { thatShow } from '../brushes';
import type { Edit } from '../Edit';
import type { OpenFiles } from '../OpenFiles';
import { paintClassic } from './classic';
import { link } from './link';
import { newMap, removeMap } from './maps';
import { resize } from './resize';
import { write } from './text';
import { move, place, placeEnding, placeStart, remove, stamp } from './things';

/** Makes an edit in the open files, or throws `EditRefused`. */
export function applyEdit(edit: Edit, files: OpenFiles): void {
  switch (edit.type) {
    case 'paint': {
      const map = files.map(edit.map);
      if (map.plain) return paintClassic(files, map, edit.dabs);
      return stamp(files, map.id, thatShow(edit.dabs, files.open({ map: map.id }).rows));
    }
    case 'place':
      return void place(files, edit);
    case 'placeStart':
      return placeStart(files, edit.at);
    case 'placeEnding':
      return placeEnding(files, edit.at);
    case 'remove':
      return remove(files, edit.at);
    case 'move':
      return move(files, edit.at, edit.to);
    case 'link':
      return link(files, edit.from, edit.to);
    case 'resize':
      return resize(files, edit.map, edit.by);
    case 'newMap':
      return newMap(files, edit);
    case 'removeMap':
      return removeMap(files, edit.map);
    case 'write':
      return edit.changes.forEach((change) => write(files, change));
    default:
      return edit satisfies never;
  }
}
