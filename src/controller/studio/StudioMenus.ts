import type { Edit, EditRefusal } from '../../model/studio/Edit';
import type { Studio } from '../../model/studio/Studio';
import type { StudioAction } from '../../model/studio/StudioScene';
import type { AuthorMenus } from '../menus/Menus';

/** What a page of the studio may ask for. */
export interface StudioMenus extends Pick<AuthorMenus, 'menu' | 'preferences'> {
  readonly studio: Studio;
  /** Plays an action, then opens whatever the studio asks next. */
  act(action: StudioAction): void;
  /** Makes an edit, which is written a moment later. The open pages stay open, and show it. */
  edit(edit: Edit): EditRefusal | undefined;
  /** Closes every page that lies over the map. */
  backToMap(): void;
  seeProblems(): void;
  play(game: 'same' | 'new'): void;
  leave(): void;
}
