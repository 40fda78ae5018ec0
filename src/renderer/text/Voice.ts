import type { Content } from '../../model/content/Content';
import type { Language } from '../../model/content/Text';
import type { Command } from '../../model/settings/commands';

/** What wording depends on. */
export interface Voice {
  readonly language: Language;
  readonly content: Content;
  /** The key or button for a command, as the player's own device has it. */
  keyFor(command: Command): string;
}
