import type { Language } from '../content/Text';

export interface Settings {
  readonly language: Language;
  readonly textSpeed: 'slow' | 'normal' | 'fast' | 'instant';
  readonly reducedMotion: boolean;
  readonly flashes: boolean;
}
