import type { Content } from '../../model/content/Content';
import type { Language } from '../../model/content/Text';
import type { HintedShortcut } from '../../model/menu/workshop';
import type { Scene } from '../../model/scenes';
import type { Command } from '../../model/settings/commands';

/** What wording depends on. */
export interface Voice {
  readonly language: Language;
  readonly content: Content;
  /** What the game shows, where words depend on it. None on the title. */
  readonly scene?: Scene;
  /** The key or button for a command, as the player's own device has it. */
  keyFor(command: Command | HintedShortcut): string;
}
