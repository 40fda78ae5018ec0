import { USUAL_ZOOM, type Shell } from '../../controller/Shell';
import type { Settings } from '../../model/settings/Settings';
import { SCREEN } from '../views/View';
import { keyboardOf } from './system';

declare global {
  interface Window {
    readonly shell?: Shell;
  }
}

type Scale = Settings['windowScale'];

/** What lies round the page: the game's own window, or a browser's. */
export interface WindowFrame {
  /** Full screen as it is, or as it is about to be. */
  isFullScreen(): boolean;
  /** Call it each frame. */
  followFullScreen(isWanted: boolean): void;
  setScale(scale: Scale): void;
  /** The most that the picture is enlarged, in the display's own pixels. */
  largestScale(scale: Scale): number;
}

/** `changed` hears of each change to or from full screen, whoever asked for it. */
export function windowFrame(changed: (isOn: boolean) => void): WindowFrame {
  return window.shell ? inShell(window.shell, changed) : inBrowser(changed);
}

/** How many of the display's own pixels a scale of the options gives to one of the game's. */
function pixelsAt(scale: number): number {
  return Math.max(1, Math.round(scale * devicePixelRatio));
}

function zoomAt(scale: Scale): number {
  return scale === 'fit' ? USUAL_ZOOM : pixelsAt(scale) / devicePixelRatio;
}

function inShell(shell: Shell, changed: (isOn: boolean) => void): WindowFrame {
  let asked = false;
  shell.onFullScreen((isOn) => changed((asked = isOn)));
  return {
    isFullScreen: () => asked,
    followFullScreen(isWanted) {
      if (isWanted !== asked) void shell.setFullScreen((asked = isWanted));
    },
    setScale: (scale) => void shell.setZoom(zoomAt(scale)),
    largestScale: () => Infinity,
  };
}

/** A browser that does not tell is simply asked, and may refuse. */
function mayAsk(): boolean {
  return (navigator as Partial<Navigator>).userActivation?.isActive ?? true;
}

function inBrowser(changed: (isOn: boolean) => void): WindowFrame {
  const isOn = (): boolean => Boolean(document.fullscreenElement);
  let isChanging = false;
  const settle = (): void => {
    changed(isOn());
    isChanging = false;
    // Escape then stays the game's, and leaves full screen only when held.
    if (isOn())
      keyboardOf(navigator)
        ?.lock(['Escape'])
        .catch(() => undefined);
  };
  document.addEventListener('fullscreenchange', settle);
  return {
    isFullScreen: isOn,
    followFullScreen(isWanted) {
      // A browser grants it only just after a key, a button or a click.
      if (isChanging || isWanted === isOn() || (isWanted && !mayAsk())) return;
      if (isWanted && !document.fullscreenEnabled) return settle();
      isChanging = true;
      // Where it is forbidden, the option goes back to what is true.
      (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(settle);
    },
    setScale(scale) {
      if (scale === 'fit' || isOn()) return;
      resizeTo(
        Math.min(screen.availWidth, Math.ceil(SCREEN.width * zoomAt(scale)) + outerWidth - innerWidth),
        Math.min(screen.availHeight, Math.ceil(SCREEN.height * zoomAt(scale)) + outerHeight - innerHeight),
      );
    },
    // A tab cannot be resized, so there the scale sizes the picture.
    largestScale: (scale) => (scale === 'fit' || isOn() ? Infinity : pixelsAt(scale)),
  };
}
