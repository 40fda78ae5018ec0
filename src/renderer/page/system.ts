import type { Preferences } from '../../controller/Preferences';
import type { SystemWishes } from '../../model/menu/Settings';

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
