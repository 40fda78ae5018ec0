import type { Setting } from '../content/terrain';
import type { Cell, Size, Spot } from '../geometry';
import type { MarkKind } from '../pack/maps/markSections';
import type { TableFile } from '../pack/PackLayer';
import type { Problem } from '../pack/Problem';

/** A section of one of the pack's files. In any table but `pack`, its title is the entry's name. */
export interface SectionAddress {
  readonly file: { readonly map: string } | { readonly table: TableFile };
  readonly title: string;
  /** Among the sections of that title. */
  readonly rank?: number;
}

/** Keys are given in English, and written in the language of their file. */
export type TextChange = SectionAddress &
  (
    | { readonly type: 'setValue'; readonly key: string; readonly value?: string }
    /** `line` is a rank in the section, and `was` its value, in case the file has changed since. */
    | { readonly type: 'setLine'; readonly line: number; readonly was: string; readonly value?: string }
    /** Last, unless it goes `before` the line of that rank. */
    | { readonly type: 'addLine'; readonly key: string; readonly value?: string; readonly before?: number }
    | { readonly type: 'removeSection' }
  );

export interface Dab extends Cell {
  readonly sign: string;
}

export type NewLine = readonly [key: string, value?: string];

/** How many cells each side gains, or loses. */
export type Margins = Readonly<Record<'north' | 'south' | 'west' | 'east', number>>;

/** One change to a pack, which is undone as one. It is plain data, so it can be made again on a file that has changed. */
export type Edit =
  | { readonly type: 'paint'; readonly map: string; readonly dabs: readonly Dab[] }
  | {
      readonly type: 'place';
      readonly at: Spot;
      readonly kind: MarkKind;
      readonly lines: readonly NewLine[];
      readonly size?: Size;
    }
  | { readonly type: 'placeStart' | 'placeEnding' | 'remove'; readonly at: Spot }
  | { readonly type: 'move'; readonly at: Spot; readonly to: Cell }
  | { readonly type: 'link'; readonly from: Spot; readonly to: Spot }
  | { readonly type: 'resize'; readonly map: string; readonly by: Margins }
  | {
      readonly type: 'newMap';
      readonly map: string;
      readonly name: string;
      readonly setting: Setting;
      readonly size: Size;
    }
  | { readonly type: 'removeMap'; readonly map: string }
  | { readonly type: 'write'; readonly changes: readonly TextChange[] };

interface PlainRefusal {
  readonly cause:
    | ('taken' | 'outside' | 'noMarkLeft' | 'badSize' | 'classicMap' | 'notOwn')
    | ('nothingThere' | 'nothingCopied' | 'nothingToUndo' | 'nothingToRedo' | 'noRoom')
    | ('changedOutside' | 'broken');
}

export type EditRefusal =
  | PlainRefusal
  | { readonly cause: 'cutsThing'; readonly mark: string; readonly at: Cell }
  /** The pack would no longer open: after a removal, because the problem's line names what is gone. */
  | { readonly cause: 'wouldBreak' | 'stillUsed'; readonly problem: Problem };

/** Ends an edit, of which nothing is then kept. */
export class EditRefused extends Error {
  readonly refusal: EditRefusal;

  constructor(why: PlainRefusal['cause'] | EditRefusal) {
    super(JSON.stringify(why));
    this.refusal = typeof why === 'string' ? { cause: why } : why;
  }
}
