import type { Devices } from '../../controller/input/Devices';
import type { Preferences } from '../../controller/Preferences';
import type { SystemWishes } from '../../model/settings/Settings';

const LESS_MOTION = '(prefers-reduced-motion: reduce)';

export function systemWishes(): SystemWishes {
  return {
    language: navigator.language.startsWith('fr') ? 'fr' : 'en',
    reducedMotion: matchMedia(LESS_MOTION).matches,
  };
}

export function followSystem(preferences: Preferences): void {
  matchMedia(LESS_MOTION).addEventListener('change', () => preferences.followSystem(systemWishes()));
}

/** A phone or a tablet, as against a computer that also has a touch screen. */
export function isHandheld(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** Only Chromium has it. */
interface Keyboard {
  getLayoutMap(): Promise<Iterable<readonly [string, string]>>;
  lock(codes: readonly string[]): Promise<void>;
}

export function keyboardOf(browser: Navigator & { readonly keyboard?: Keyboard }): Keyboard | undefined {
  return browser.keyboard ?? undefined;
}

/** The layout may have been switched while the player was in another window. */
export function followLayout(devices: Devices): void {
  const ask = (): void => {
    // Where it is refused, the keys are learnt as they are pressed.
    keyboardOf(navigator)
      ?.getLayoutMap()
      .then(
        (layout) => devices.learnLayout(layout),
        () => undefined,
      );
  };
  addEventListener('focus', ask);
  ask();
}
