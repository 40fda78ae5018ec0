/** How many times the game's screen a window measures, until the player chooses. */
export const USUAL_ZOOM = 2;

/** What the desktop shell lends the page, through its preload script. A browser has none. */
export interface Shell {
  setFullScreen(isOn: boolean): Promise<void>;
  /** Also tells of what the player does by the system's own means. */
  onFullScreen(listener: (isOn: boolean) => void): void;
  /** Sizes the window to so many times the game's screen. The first call leaves a remembered size alone. */
  setZoom(zoom: number): Promise<void>;
}
