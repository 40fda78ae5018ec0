/** Every URL is made here: left to itself, Pixi turns `/a.png` into `app://a.png`. */
export function pageUrl(path: string): string {
  return new URL(path, document.baseURI).href;
}
