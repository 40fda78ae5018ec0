/** What the desktop shell lends the page, through its preload script. A browser has none. */
export interface Shell {
  setFullScreen(isOn: boolean): Promise<void>;
  /** Also tells of what the player does by the system's own means. */
  onFullScreen(listener: (isOn: boolean) => void): void;
}
