/** It lies under every other pack. It holds what every pack needs, and is no game by itself. */
export const ROOT_PACK = 'base';
/** What a pack is built on when it names no base. */
export const DEFAULT_BASE = 'classique';
/** The first of these that is installed is the default game. */
export const USUAL_PACKS = ['aventure', 'classique'] as const;
/** What a new pack starts as. */
export const SAMPLE_PACK = 'exemple';
/** The least that the studio can start from. It is no game to play, so it is not listed. */
export const BLANK_PACK = 'blank-game';

/** Any other pack's id starts with where it was found. */
export function isShipped(id: string): boolean {
  return !id.includes('/');
}
