import type { Preferences } from '../../controller/Preferences';
import type { Settings } from '../../model/menu/Settings';
import { SCREEN } from '../views/View';
import { keepFitted } from './fitCanvas';
import { keyboardOf } from './system';

function isFullScreen(): boolean {
  return Boolean(document.fullscreenElement);
}

/** A browser tab ignores this, and only the picture changes size. */
function resizeWindow(scale: Settings['windowScale']): void {
  if (scale === 'fit' || isFullScreen()) return;
  const pixel = Math.round(scale * devicePixelRatio) / devicePixelRatio;
  resizeTo(
    Math.min(screen.availWidth, Math.ceil(SCREEN.width * pixel) + outerWidth - innerWidth),
    Math.min(screen.availHeight, Math.ceil(SCREEN.height * pixel) + outerHeight - innerHeight),
  );
}

/** Keeps the window, and the picture in it, as the settings have them. */
export class Display {
  private readonly fit: () => void;
  private scale: Settings['windowScale'] = 'fit';
  private isChanging = false;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly preferences: Preferences,
  ) {
    this.fit = keepFitted(canvas, () => (this.scale === 'fit' || isFullScreen() ? Infinity : this.scale));
    preferences.addObserver({ update: () => this.follow() });
    document.addEventListener('fullscreenchange', () => this.noteFullScreen());
    addEventListener('keydown', (event) => {
      if (event.code !== 'F11') return;
      event.preventDefault();
      if (!event.repeat) preferences.change({ fullScreen: !isFullScreen() });
    });
    this.follow();
  }

  /** Call it each frame too: full screen is only granted just after a key, a button or a click. */
  follow(): void {
    const { windowScale, fullScreen } = this.preferences.settings;
    if (windowScale !== this.scale) {
      this.scale = windowScale;
      resizeWindow(windowScale);
      this.fit();
    }
    if (this.isChanging || fullScreen === isFullScreen()) return;
    if (fullScreen && !navigator.userActivation.isActive) return;
    this.isChanging = true;
    const change = fullScreen ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    // Where it is forbidden, the option goes back to what is true.
    change.catch(() => this.noteFullScreen());
  }

  /** The player may also leave full screen by the system's own means. */
  private noteFullScreen(): void {
    const fullScreen = isFullScreen();
    if (fullScreen !== this.preferences.settings.fullScreen) this.preferences.change({ fullScreen });
    this.isChanging = false;
    this.fit();
    // Escape then stays the game's, and leaves full screen only when held.
    if (fullScreen)
      keyboardOf(navigator)
        ?.lock(['Escape'])
        .catch(() => undefined);
  }
}
