/** Every URL is made here: left to itself, Pixi turns `/a.png` into `app://a.png`. */
export function pageUrl(path: string): string {
  return new URL(path, document.baseURI).href;
}

/** Where the page fetches one of a pack's `media`. */
export function mediaUrl(packId: string, path: string): string {
  return pageUrl(['media', packId, ...path.split('/')].map(encodeURIComponent).join('/'));
}
