import { elementOfFile, mediaPath } from '../controller/share/SharedGame';

/** Every URL is made here: left to itself, Pixi turns `/a.png` into `app://a.png`. A shared page holds its own files. */
export function pageUrl(path: string): string {
  return document.getElementById(elementOfFile(path))?.textContent ?? new URL(path, document.baseURI).href;
}

/** Where the page fetches one of a pack's `media`. */
export function mediaUrl(packId: string, path: string): string {
  return pageUrl(mediaPath(packId, path));
}
