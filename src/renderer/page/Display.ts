import type { Preferences } from '../../controller/Preferences';
import type { Settings } from '../../model/settings/Settings';
import { fitScreen, type Room } from './fitScreen';
import type { Painter } from './Painter';
import { windowFrame, type WindowFrame } from './windowFrame';

/** `innerWidth` is rounded, and would be out by a pixel or two at a display scale of 125%. */
function room(): Room {
  const { width, height } = document.documentElement.getBoundingClientRect();
  return { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
}

/** Keeps the window, and the picture in it, as the settings have them. */
export class Display {
  private readonly frame: WindowFrame;
  private scale: Settings['windowScale'] | undefined;

  constructor(
    private readonly painter: Painter,
    private readonly preferences: Preferences,
  ) {
    this.frame = windowFrame((fullScreen) => {
      if (fullScreen !== preferences.settings.fullScreen) preferences.change({ fullScreen });
      this.fit();
    });
    preferences.addObserver({ update: () => this.fit() });
    addEventListener('resize', () => this.fit());
    addEventListener('keydown', (event) => {
      if (event.code !== 'F11') return;
      event.preventDefault();
      if (!event.repeat) preferences.change({ fullScreen: !this.frame.isFullScreen() });
    });
    this.followRatio();
  }

  /** Call it each frame. */
  follow(): void {
    const { windowScale, fullScreen } = this.preferences.settings;
    if (windowScale !== this.scale) this.frame.setScale(windowScale);
    this.scale = windowScale;
    this.frame.followFullScreen(fullScreen);
  }

  private fit(): void {
    const { windowScale, wholePixels } = this.preferences.settings;
    const largestScale = this.frame.largestScale(windowScale);
    this.painter.place(fitScreen(room(), { isWhole: wholePixels, largestScale }));
  }

  /** Moving the window to another display changes the ratio without resizing it. */
  private followRatio(): void {
    this.fit();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener('change', () => this.followRatio(), { once: true });
  }
}
