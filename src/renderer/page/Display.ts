import type { Preferences } from '../../controller/Preferences';
import type { Settings } from '../../model/settings/Settings';
import { fitScreen, type Fit, type Room } from './fitScreen';
import type { Painter } from './Painter';
import { isHandheld } from './system';
import { touchLayout } from './touchLayout';
import { windowFrame, type WindowFrame } from './windowFrame';

/** `innerWidth` is rounded, and would be out by a pixel or two at a display scale of 125%. */
function room(): Room {
  const { width, height } = document.documentElement.getBoundingClientRect();
  return { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
}

/** What a notch or a rounded corner takes from a side, in the display's own pixels. */
function inset(side: 'top' | 'right' | 'bottom' | 'left'): number {
  const pixels = getComputedStyle(document.documentElement).getPropertyValue(`--safe-${side}`);
  return Math.round((parseFloat(pixels) || 0) * devicePixelRatio);
}

function inCssPixels({ width, height }: Room): Room {
  return { width: width / devicePixelRatio, height: height / devicePixelRatio };
}

/** Keeps the window, and the picture in it, as the settings have them. */
export class Display {
  private readonly frame: WindowFrame;
  private scale: Settings['windowScale'] | undefined;
  private room: Room = room();

  constructor(
    private readonly painter: Painter,
    private readonly preferences: Preferences,
    private readonly keyboard: { readonly isUp: boolean },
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
    const now = room();
    // Where a phone's keyboard shortens the page, the picture stays as it was.
    if (!this.keyboard.isUp || now.width !== this.room.width || now.height > this.room.height)
      this.room = now;
    const [left, top] = [inset('left'), inset('top')];
    const safe = {
      width: this.room.width - left - inset('right'),
      height: this.room.height - top - inset('bottom'),
    };
    // Upright, a phone has no width to spare.
    const isFilling = isHandheld() && safe.height > safe.width;
    const largestScale = isFilling ? Infinity : this.frame.largestScale(windowScale);
    const fit = fitScreen(safe, { isWhole: wholePixels && !isFilling, largestScale });
    const raised = this.makeRoomForTouch(safe, fit, top);
    this.painter.place({ ...fit, left: left + fit.left, top: top + raised });
  }

  /** Tells the style sheet where the touch controls go, and gives the picture's top within the safe area. */
  private makeRoomForTouch(safe: Room, fit: Fit, safeTop: number): number {
    const { layout, covering, top } = touchLayout(inCssPixels(safe), inCssPixels(fit));
    const raised = isHandheld() ? Math.floor(top * devicePixelRatio) : fit.top;
    const { dataset, style } = document.documentElement;
    // A computer keeps its picture in the middle, which may leave too little beneath it.
    Object.assign(dataset, { layout: isHandheld() ? layout : 'beside', covering: covering.join(' ') });
    style.setProperty('--picture-bottom', `${(safeTop + raised + fit.height) / devicePixelRatio}px`);
    style.setProperty('--margin', `${fit.left / devicePixelRatio}px`);
    return raised;
  }

  /** Moving the window to another display changes the ratio without resizing it. */
  private followRatio(): void {
    this.fit();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener('change', () => this.followRatio(), { once: true });
  }
}
