import type { Preferences } from '../../controller/Preferences';
import type { Settings } from '../../model/menu/Settings';
import { SCREEN } from '../views/View';
import { fitScreen, type Room } from './fitScreen';
import { fullScreenSwitch, type FullScreenSwitch } from './fullScreen';
import type { Painter } from './Painter';

const FREE = { isWhole: false, largestScale: Infinity };

/** `innerWidth` is rounded, and would be out by a pixel or two at a display scale of 125%. */
function room(): Room {
  const { width, height } = document.documentElement.getBoundingClientRect();
  return { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
}

/** How many of the display's own pixels a scale of the options gives to one of the game's. */
function pixelsAt(scale: number): number {
  return Math.max(1, Math.round(scale * devicePixelRatio));
}

/** A browser tab ignores this, and only the picture changes size. */
function resizeWindow(scale: number): void {
  const pixel = pixelsAt(scale) / devicePixelRatio;
  resizeTo(
    Math.min(screen.availWidth, Math.ceil(SCREEN.width * pixel) + outerWidth - innerWidth),
    Math.min(screen.availHeight, Math.ceil(SCREEN.height * pixel) + outerHeight - innerHeight),
  );
}

/** Keeps the window, and the picture in it, as the settings have them. */
export class Display {
  private readonly switchFullScreen: FullScreenSwitch;
  private scale: Settings['windowScale'];
  private isFullScreen = false;

  constructor(
    private readonly painter: Painter,
    private readonly preferences: Preferences,
  ) {
    const { windowScale } = preferences.settings;
    // A window that opens large enough for the chosen scale is as the player left it.
    const isLargeEnough = windowScale !== 'fit' && fitScreen(room(), FREE).scale >= pixelsAt(windowScale);
    this.scale = isLargeEnough ? windowScale : 'fit';
    this.switchFullScreen = fullScreenSwitch((fullScreen) => {
      this.isFullScreen = fullScreen;
      if (fullScreen !== preferences.settings.fullScreen) preferences.change({ fullScreen });
      this.fit();
    });
    preferences.addObserver({ update: () => this.fit() });
    addEventListener('resize', () => this.fit());
    addEventListener('keydown', (event) => {
      if (event.code !== 'F11') return;
      event.preventDefault();
      if (!event.repeat) preferences.change({ fullScreen: !this.isFullScreen });
    });
    this.followRatio();
  }

  /** Call it each frame. */
  follow(): void {
    const { windowScale, fullScreen } = this.preferences.settings;
    if (windowScale !== this.scale && windowScale !== 'fit' && !this.isFullScreen) resizeWindow(windowScale);
    this.scale = windowScale;
    this.switchFullScreen(fullScreen);
  }

  private fit(): void {
    const { windowScale, wholePixels } = this.preferences.settings;
    const largestScale = windowScale === 'fit' || this.isFullScreen ? Infinity : pixelsAt(windowScale);
    this.painter.place(fitScreen(room(), { isWhole: wholePixels, largestScale }));
  }

  /** Moving the window to another display changes the ratio without resizing it. */
  private followRatio(): void {
    this.fit();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener('change', () => this.followRatio(), { once: true });
  }
}
