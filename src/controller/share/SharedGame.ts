import type { PackFolder } from '../../model/pack/PackFolder';

/** The id of the element in which a shared page holds its game. */
export const GAME_ELEMENT = 'shared-game';

/** The text files of a shared page. Its pictures and sounds lie beside it, each in an element of its own. */
export interface SharedGame {
  /** From the pack itself down to `base`. */
  readonly folders: readonly [PackFolder, ...PackFolder[]];
  /** The pack that each name of a `base` line meant on the author's machine. */
  readonly bases: ReadonlyMap<string, string>;
}

/** Where the page asks for one of a pack's `media`. */
export function mediaPath(packId: string, path: string): string {
  return ['media', packId, ...path.split('/')].map(encodeURIComponent).join('/');
}

/** The id of the element in which a shared page holds this file, as a `data:` address. */
export function elementOfFile(path: string): string {
  return `file:${path}`;
}
