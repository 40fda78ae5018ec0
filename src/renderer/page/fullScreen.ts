import type { Shell } from '../../controller/Shell';
import { keyboardOf } from './system';

declare global {
  interface Window {
    readonly shell?: Shell;
  }
}

/** Brings the window to what is wanted. Call it each frame. */
export type FullScreenSwitch = (isWanted: boolean) => void;

/** `changed` hears what the window has become, whoever asked. */
export function fullScreenSwitch(changed: (isOn: boolean) => void): FullScreenSwitch {
  return window.shell ? inShell(window.shell, changed) : inBrowser(changed);
}

function inShell(shell: Shell, changed: (isOn: boolean) => void): FullScreenSwitch {
  let asked = false;
  shell.onFullScreen((isOn) => changed((asked = isOn)));
  return (isWanted) => {
    if (isWanted !== asked) void shell.setFullScreen((asked = isWanted));
  };
}

/** A browser grants it only just after a key, a button or a click. */
function inBrowser(changed: (isOn: boolean) => void): FullScreenSwitch {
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
  return (isWanted) => {
    if (isChanging || isWanted === isOn() || (isWanted && !navigator.userActivation.isActive)) return;
    isChanging = true;
    // Where it is forbidden, the option goes back to what is true.
    (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(settle);
  };
}
