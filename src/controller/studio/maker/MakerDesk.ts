import type { Species } from '../../../model/content/tables';
import type { MakerRemark } from '../../../model/menu/maker';
import type { StudioShortcut } from '../../../model/menu/workshop';
import { hashText } from '../../../model/Random';
import type { Edit, EditRefusal, TextChange } from '../../../model/studio/Edit';
import { Maker } from '../../../model/studio/maker/Maker';
import type { Tweak } from '../../../model/studio/maker/Tweak';
import type { StudioAction } from '../../../model/studio/StudioScene';
import type { StudioMenus } from '../StudioMenus';

/** Writing reads the whole pack again, which stops the screen, so it waits for the author to pause. */
export const SETTLE_MS = 1500;
const RIVALS_A_FRAME = 2;

/** The studio, which passes its frames, its shortcuts and its last moment on to the desk that it holds. */
export interface MakerMenus extends StudioMenus {
  desk?: MakerDesk;
}

/** What the maker's pages share: when tweaks are written, how far undo goes, and what was last said. */
export class MakerDesk {
  refusedName: { readonly name: string; readonly of?: string } | undefined;
  remark: MakerRemark | undefined;
  /** The creature on the screen. */
  private maker: Maker | undefined;
  /** It, and any that was left while its tweaks could not be written. */
  private makers: readonly Maker[] = [];
  private settleIn = Infinity;
  private rolls = 0;
  /** Undo never goes back to what the open page does not show, such as a stroke on the map. */
  private edits = { done: 0, undone: 0, beforeMaker: 0 };

  constructor(readonly menus: MakerMenus) {}

  /** Nothing has been done on these pages yet. */
  begin(): void {
    this.remark = undefined;
    this.edits = { done: 0, undone: 0, beforeMaker: 0 };
  }

  open(species: Species): Maker {
    const left = this.makers.find((one) => one.species.id === species.id);
    const maker = left ?? new Maker(species, this.menus.studio.draft);
    if (!left) this.makers = [...this.makers, maker];
    this.remark = undefined;
    this.edits = { done: this.edits.done, undone: 0, beforeMaker: this.edits.done };
    return (this.maker = maker);
  }

  close(): void {
    this.maker = this.remark = undefined;
    this.edits.beforeMaker = 0;
    this.settle();
    this.menus.menu.close();
  }

  /** Another one each time. */
  seed(): number {
    const { id, species } = this.menus.studio.draft.pack.content;
    return hashText(`${id} ${species.size} ${this.maker?.species.id} ${this.rolls++}`);
  }

  tweak(tweak: Tweak, turn?: string): void {
    const isBroken = this.menus.studio.draft.broken !== undefined;
    this.remark = isBroken ? { type: 'refused', refusal: { cause: 'broken' } } : undefined;
    if (isBroken) return;
    this.maker?.tweak(tweak, turn);
    this.edits.undone = 0;
    this.settleIn = SETTLE_MS;
  }

  /** Makes changes at once, after the tweaks that came before them. Says whether they were made. */
  write(changes: () => readonly TextChange[]): boolean {
    this.remark = undefined;
    this.settle();
    return this.edit({ type: 'write', changes: changes() }) === undefined;
  }

  tell(remark: MakerRemark): void {
    this.remark = remark;
    this.menus.menu.refresh();
  }

  /** A remark stays until the next key. */
  hush(): void {
    if (!this.remark) return;
    this.remark = undefined;
    this.menus.menu.refresh();
  }

  /** Says whether the studio now has every tweak. */
  settle(): boolean {
    for (const maker of this.makers) maker.settle((edit) => this.edit(edit));
    this.makers = this.makers.filter((maker) => maker === this.maker || !maker.isSettled);
    const isSettled = this.makers.every((maker) => maker.isSettled);
    this.settleIn = isSettled ? Infinity : SETTLE_MS;
    return isSettled;
  }

  tick(milliseconds: number): void {
    const { menu } = this.menus;
    this.settleIn -= milliseconds;
    if (this.settleIn <= 0) return void this.settle();
    if (menu.subject?.kind !== 'maker') return;
    if (this.maker?.isGone) this.close();
    else if (this.maker?.spar(RIVALS_A_FRAME)) menu.refresh();
  }

  /** Says whether the shortcut is one of these pages'. */
  take(shortcut: StudioShortcut): boolean {
    const { menu } = this.menus;
    const kind = menu.subject?.kind;
    if (kind === 'maker' && shortcut === 'nextTool') return menu.steer('log', false);
    if ((kind !== 'maker' && kind !== 'bestiary') || (shortcut !== 'undo' && shortcut !== 'redo'))
      return false;
    this.travel(shortcut);
    return true;
  }

  travel(way: 'undo' | 'redo'): void {
    const { edits } = this;
    const done = { type: way === 'undo' ? 'undone' : 'redone' } as const;
    // What was written was done first, so it is redone first.
    if ((way === 'undo' || edits.undone === 0) && this.maker?.travel(way)) {
      this.settleIn = SETTLE_MS;
      return this.tell(done);
    }
    if (way === 'undo' ? edits.done === edits.beforeMaker : edits.undone === 0)
      return this.tell({
        type: 'refused',
        refusal: { cause: way === 'undo' ? 'nothingToUndo' : 'nothingToRedo' },
      });
    const refusal = this.act({ type: way });
    const step = refusal ? 0 : way === 'undo' ? -1 : 1;
    [edits.done, edits.undone] = [edits.done + step, edits.undone - step];
    this.tell(refusal ? { type: 'refused', refusal } : done);
  }

  /** These pages say in their own words what became of it, so the studio's remark is cleared. */
  private act(action: StudioAction): EditRefusal | undefined {
    this.menus.act(action);
    const { refusal } = this.menus.studio;
    this.menus.act({ type: 'cancel' });
    return refusal;
  }

  private edit(edit: Edit): EditRefusal | undefined {
    const { studio, menu } = this.menus;
    const { pack } = studio.draft;
    const refusal = this.act({ type: 'edit', edit });
    if (refusal) this.remark = { type: 'refused', refusal };
    else if (studio.draft.pack !== pack) this.edits = { ...this.edits, done: this.edits.done + 1, undone: 0 };
    menu.refresh();
    return refusal;
  }
}
