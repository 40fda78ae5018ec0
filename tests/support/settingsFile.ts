import { writeSettings, type Choices } from '../../src/model/settings/settingsFile';

/** For a test that has no reason to watch the animations. */
export const HURRIED = { textSpeed: 'instant', animationSpeed: 4 } as const;

/** What a per-user folder holds once these options are chosen. */
export function settingsFile(choices: Choices) {
  return { 'settings.json': writeSettings(choices) };
}
