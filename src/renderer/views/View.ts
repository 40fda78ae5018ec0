import type { Container, Rectangle, Texture } from 'pixi.js';
import type { Beat, EventOf } from '../../model/events';
import type { Cell } from '../../model/geometry';
import type { PackSummary } from '../../model/menu/notices';
import type { PageOf, PageSubject } from '../../model/menu/pages';
import type { Observer } from '../../model/Observable';
import type { Scene } from '../../model/scenes';
import type { Settings } from '../../model/settings/Settings';
import type { Sprites } from '../Sprites';
import type { Voice } from '../text/Voice';
import type { Timeline } from './Timeline';

/** Everything is drawn at this size on whole pixels; the page enlarges the canvas. */
export const SCREEN = { width: 480, height: 270 } as const;

/** Views are made anew when any of this changes. */
export interface ViewContext extends Voice {
  readonly sprites: Sprites;
  readonly settings: Settings;
  readonly timeline: Timeline;
  /** On a shared page, the game whose title stands in place of ours. */
  readonly sharedGame?: PackSummary;
  /** A small picture of a terrain of the studio's map, while that is open. */
  terrainPicture?(sign: string): Texture | undefined;
  /** Tells a moment of an animation that has a sound of its own. */
  cue(moment: Cue | Footfall): void;
}

export type Cue = 'letter' | 'page' | 'door' | 'encounter' | 'throw' | 'wobble' | 'caught' | 'brokeFree';

/** The hero steps onto a cell of the present map. */
export interface Footfall {
  readonly gait: EventOf<'walked'>['gait'];
  readonly cell: Cell;
}

/**
 * Draws one kind of scene. `update` is called when the timeline is idle, and adds the beat's animation to it.
 * Any beat may be the first that a view sees, so it can always draw itself from the scene alone.
 */
export interface SceneView<S extends Scene> extends Observer<Beat<S>> {
  readonly root: Container;
  /** Each frame while it shows: whatever moves by itself. */
  tick(milliseconds: number): void;
  /** Shows the scene at once, as it stands. */
  show(scene: S): void;
  destroy(): void;
}

/** A page is drawn anew at each change, and the old drawing destroyed. */
export interface DrawnPage {
  readonly root: Container;
  /** Where each visible entry lies, by rank, for the mouse. */
  readonly areas: ReadonlyMap<number, Rectangle>;
  /** Where a click lowers or raises the page's number. */
  readonly arrows?: Readonly<Record<'left' | 'right', Rectangle>>;
  /** Whether the pages below are left undrawn. */
  readonly hidesBelow?: boolean;
  /** Whether the scene is too. */
  readonly fillsScreen?: boolean;
  /** `clock` runs on across redrawings. */
  tick?(clock: number): void;
}

export interface PageContext extends ViewContext {
  /** False when another page lies over this one. */
  readonly focused: boolean;
  /** The first row shown, for a list that scrolls only when the cursor would leave it. */
  firstRow(visibleRows: number): number;
}

export type PageDrawers<K extends PageSubject['kind']> = {
  readonly [Kind in K]: (page: PageOf<Kind>, context: PageContext) => DrawnPage;
};
