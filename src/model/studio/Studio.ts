// The state of the model in which an author edits a pack. Like a game, it takes plain actions, and tells its
// observers the scene that each one leads to. It touches no disk: the controller writes what `draft` has unwritten.
import type { Content } from '../content/Content';
import type { GameMap } from '../content/GameMap';
import type { Cell, Spot } from '../geometry';
import { Observable } from '../Observable';
import type { PackFolder } from '../pack/PackFolder';
import type { Problem } from '../pack/Problem';
import type { WriteFailure } from '../storage/failures';
import type { Edit, EditRefusal } from './Edit';
import { MapSheet } from './MapSheet';
import { pieceAt } from './marks';
import type { ReadPack } from './OpenFiles';
import type { OutOfReach } from './outOfReach';
import { PackDraft, type DiskReading } from './PackDraft';
import { pinsOn, type Pin } from './pins';
import type { StudioAction, StudioPrompt, StudioRemark, StudioScene } from './StudioScene';
import { Toolbox, type Easel } from './Toolbox';
import { Viewpoint } from './Viewpoint';

/** What takes too long to work out between two frames, and comes later. */
export interface Findings {
  /** Its lines are those of `folders`, which later edits may have moved. */
  readonly check?: { readonly problems: readonly Problem[]; readonly folders: readonly PackFolder[] };
  readonly outOfReach?: OutOfReach;
}

/** The rooms of classic houses are all copies of one file, and no maps of their own. */
export function editableMaps({ maps }: Content): readonly GameMap[] {
  return [...maps.values()].filter(({ plain, place }) => plain || place.file.includes('/'));
}

export class Studio extends Observable<StudioScene> implements Easel {
  readonly draft: PackDraft;
  sheet: MapSheet;
  problems: readonly Problem[] = [];
  private readonly toolbox = new Toolbox(this);
  private readonly viewpoint: Viewpoint;
  private sheetContent: Content;
  private findings: Findings = {};
  private pins: readonly Pin[] = [];
  private remark: StudioRemark | undefined;
  private failure: WriteFailure | undefined;
  private showsAids = true;

  constructor(pack: ReadPack, at: Spot) {
    super();
    this.draft = new PackDraft(pack);
    this.sheet = new MapSheet(pack, this.editable(at.map));
    this.sheetContent = pack.content;
    this.viewpoint = new Viewpoint(this.sheet.map);
    this.goTo(at.map, at);
  }

  get here(): Spot {
    return { map: this.sheet.map.id, ...this.viewpoint.cursor };
  }

  /** Why the last action did nothing. */
  get refusal(): EditRefusal | undefined {
    return this.remark?.type === 'refused' ? this.remark.refusal : undefined;
  }

  get isPainting(): boolean {
    return this.toolbox.gesture?.type === 'stroke';
  }

  get disk(): StudioScene['disk'] {
    const { draft } = this;
    const isSaved = draft.isSettled && !this.isPainting && draft.unwritten.length === 0;
    return draft.broken ? 'broken' : isSaved ? 'saved' : (this.failure ?? 'unsaved');
  }

  nextState(action: StudioAction): StudioPrompt | undefined {
    // A remark outlasts the moves of the mouse, or nobody would have time to read it.
    if (!['point', 'scroll', 'release', 'settle'].includes(action.type)) this.remark = undefined;
    const prompt = this.play(action);
    this.show();
    return prompt;
  }

  scene(): StudioScene {
    const { draft, sheet, toolbox, viewpoint } = this;
    const { copied, tool, brush, gesture } = toolbox;
    const piece = sheet.draft && pieceAt(sheet.draft, viewpoint.cursor);
    const outOfReach = this.findings.outOfReach?.get(sheet.map.id);
    return {
      content: draft.pack.content,
      map: sheet.map,
      rows: sheet.rows,
      cursor: viewpoint.cursor,
      centre: viewpoint.centre,
      ...{ tool, brush, gesture },
      copied: copied && { width: copied[0]?.length ?? 0, height: copied.length },
      under: { sign: sheet.terrainOn(viewpoint.cursor), kind: piece?.features[0].kind, mark: piece?.mark },
      canUndo: draft.canUndo,
      canRedo: draft.canRedo,
      showsAids: this.showsAids,
      watched: sheet.watched,
      problems: this.problems,
      pins: this.pins,
      outOfReach: outOfReach?.length === sheet.map.grounds.length ? outOfReach : undefined,
      remark: this.remark,
      disk: this.disk,
    };
  }

  edit(edit: Edit): EditRefusal | undefined {
    const refusal = (edit.type === 'paint' ? undefined : this.settle()) ?? this.draft.apply(edit, this.here);
    if (refusal) this.tell({ type: 'refused', refusal });
    // After a stroke the last findings are nearly all still true, and would only flicker.
    else if (edit.type !== 'paint') this.findings = {};
    this.followDraft(refusal !== undefined && edit.type === 'paint');
    if (!refusal && edit.type === 'newMap') this.goTo(edit.map);
    return refusal;
  }

  tell(remark: StudioRemark): void {
    this.remark = remark;
  }

  /** The pack's files have changed under the studio. */
  takeIn(reading: DiskReading): void {
    const refusal = this.draft.takeIn(reading);
    this.remark = refusal
      ? { type: 'refused', refusal }
      : this.draft.broken
        ? undefined
        : { type: 'takenIn' };
    this.followDraft();
    this.learn({ check: undefined, outOfReach: undefined });
  }

  /** The author is back from playing. The tools and the history are as they were left. */
  resume(reading: DiskReading, at: Spot): void {
    if (!this.draft.holdsText(reading.folders)) this.takeIn(reading);
    this.toolbox.cancel();
    this.remark = undefined;
    this.goTo(at.map, at);
  }

  /** Where a message is about: a tile, or else the middle of its map. One about a table has no place. */
  placeOf(problem: Problem): { readonly map: string; readonly at?: Cell } | undefined {
    const { content, folders } = this.draft.pack;
    const map = editableMaps(content).find(
      ({ place }) => place.pack === problem.pack && place.file === problem.file,
    );
    return map && { map: map.id, at: pinsOn(map, [problem], this.draft.broken?.folders ?? folders)[0] };
  }

  learn(findings: Findings): void {
    this.findings = { ...this.findings, ...findings };
    this.pin();
    this.show();
  }

  noteWrite(failure: WriteFailure | undefined): void {
    this.failure = failure;
    this.show();
  }

  private play(action: StudioAction): StudioPrompt | undefined {
    const { toolbox, viewpoint } = this;
    const before = viewpoint.cursor;
    switch (action.type) {
      case 'press':
        if (this.draft.broken) return void this.tell({ type: 'refused', refusal: { cause: 'broken' } });
        // These two go by the marks' surroundings, which the last strokes may have changed.
        if (toolbox.tool === 'things' || toolbox.tool === 'door') this.settle();
        return toolbox.press();
      case 'release':
        return toolbox.release();
      case 'cancel':
        return void toolbox.cancel();
      case 'pick':
        return void toolbox.dip(this.sheet.terrainOn(before));
      case 'carry':
        return toolbox.grasp(false);
      case 'point':
        viewpoint.point(action.at);
        return void toolbox.moveFrom(before);
      case 'step':
        viewpoint.step(action.direction, action.cells);
        return void toolbox.moveFrom(before);
      case 'scroll':
        return void viewpoint.scroll(action.by);
      case 'goTo':
        if (toolbox.gesture?.type !== 'door') toolbox.cancel();
        return void (this.settle(), this.goTo(action.map, action.at));
      case 'chooseTool':
        return void toolbox.choose(action.tool);
      case 'chooseBrush':
        return void toolbox.dip(action.sign);
      case 'edit':
        if (action.edit.type !== 'newMap') toolbox.cancel();
        return void this.edit(action.edit);
      case 'refuse':
        return void this.tell({ type: 'refused', refusal: { cause: action.cause } });
      case 'undo':
      case 'redo':
        return void this.travel(action.type);
      case 'settle':
        return void this.settle();
      case 'toggleAids':
        return void (this.showsAids = !this.showsAids);
    }
  }

  private settle(): EditRefusal | undefined {
    const refusal = this.draft.settle();
    if (refusal) this.tell({ type: 'refused', refusal });
    this.followDraft(refusal !== undefined);
    return refusal;
  }

  private travel(way: 'undo' | 'redo'): void {
    this.toolbox.cancel();
    if (this.settle()) return;
    const outcome = this.draft.travel(way);
    if ('cause' in outcome) return this.tell({ type: 'refused', refusal: outcome });
    this.tell({ type: way === 'undo' ? 'undone' : 'redone' });
    this.findings = {};
    this.followDraft();
    if (outcome.map === this.sheet.map.id) this.viewpoint.reveal(outcome);
    else this.goTo(outcome.map, outcome);
  }

  private editable(map: string): string {
    const { content } = this.draft.pack;
    const ids = editableMaps(content).map(({ id }) => id);
    return ids.includes(map) ? map : content.start.spot.map;
  }

  private goTo(map: string, at?: Cell): void {
    const id = this.editable(map);
    if (id !== this.sheet.map.id) this.sheet = new MapSheet(this.draft.pack, id);
    this.viewpoint.open(this.sheet.map, id === map ? at : undefined);
    this.followSheet();
  }

  /** The sheet is made again whenever the pack has been read again, or shows a stroke that was not kept. */
  private followDraft(isWrong = false): void {
    const { pack } = this.draft;
    if (pack.content === this.sheetContent && !isWrong) return;
    const { id } = this.sheet.map;
    this.sheetContent = pack.content;
    this.sheet = new MapSheet(pack, this.editable(id));
    if (this.sheet.map.id === id) this.viewpoint.fit(this.sheet.map);
    else this.viewpoint.open(this.sheet.map);
    this.toolbox.repaint();
    this.followSheet();
  }

  private followSheet(): void {
    const { sheet, toolbox } = this;
    if (!sheet.palette.some((sign) => sheet.signsLike(sign).includes(toolbox.brush)))
      toolbox.brush = sheet.palette[1] ?? toolbox.brush;
    this.pin();
  }

  private pin(): void {
    const { broken, pack } = this.draft;
    const { check } = this.findings;
    const sources = broken ? [broken] : [pack, ...(check ? [check] : [])];
    // A picture's warning may come from both.
    const keyOf = ({ pack, file, line, code }: Problem): string => [pack, file, line, code].join();
    const all = sources.flatMap(({ problems }) => problems);
    this.problems = [...new Map(all.map((problem) => [keyOf(problem), problem])).values()];
    this.pins = sources.flatMap(({ problems, folders }) => pinsOn(this.sheet.map, problems, folders));
  }

  private show(): void {
    if (this.isObserved) this.notify(this.scene());
  }
}
