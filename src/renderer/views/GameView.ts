import { Container } from 'pixi.js';
import { isStep, type Beat } from '../../model/events';
import type { MenuNews, PageScene } from '../../model/menu/pages';
import { Observable, type Observer } from '../../model/Observable';
import type { DuelScene, Scene } from '../../model/scenes';
import type { StudioScene } from '../../model/studio/StudioScene';
import { isFadedOut } from '../text/staging';
import { Curtain } from './Curtain';
import type { DuelView } from './duel/DuelView';
import { Hud } from './hud/Hud';
import { MouseButtons } from './hud/MouseButtons';
import type { Pointing } from './map/MapPointing';
import type { MapView } from './map/MapView';
import { Menu } from './menu/Menu';
import { titlePages } from './menu/titlePages';
import { breathAfter, isWordless } from './pacing';
import type { PlayViews } from './playViews';
import type { StudioView } from './studio/StudioView';
import { TitleView } from './title/TitleView';
import type { SceneView, ViewContext } from './View';
import { WorkshopView, type Camera } from './workshop/WorkshopView';

/** What has just come on screen, for those who speak it or sound it. */
export type Shown =
  | { readonly kind: 'beat'; readonly beat: Beat }
  /** Nothing more happens until the player confirms. */
  | { readonly kind: 'held' }
  /** `isPlaying` when they are only put away while beats play. */
  | { readonly kind: 'menus'; readonly news: MenuNews; readonly scene?: Scene; readonly isPlaying?: boolean };

/** Plays the model's beats in order, each on the view of its scene. Menus show once it has caught up. */
export class GameView extends Observable<Shown> implements Observer<Beat> {
  readonly root = new Container();
  readonly menu: Menu;
  readonly workshop: WorkshopView;
  readonly mouseButtons = new MouseButtons();
  studio: StudioView | undefined;
  private readonly stage = new Container();
  private readonly views = new Map<Scene['kind'], SceneView<Scene>>();
  private readonly beats: Beat[] = [];
  private readonly hud: Hud;
  private readonly curtain: Curtain;
  private title: TitleView | undefined;
  private scene: Scene | undefined;
  private current: Beat | undefined;
  private isCurtainDown = false;
  private pages: readonly PageScene[] = [];
  private areMenusShown = false;
  private wasHeld = false;

  /** Without `playViews`, it can show the title alone. */
  constructor(
    readonly context: ViewContext,
    private readonly playViews: PlayViews | undefined,
  ) {
    super();
    this.hud = new Hud(context);
    this.curtain = new Curtain(context.timeline, context.settings);
    this.menu = new Menu(context, playViews?.pages ?? titlePages);
    this.workshop = new WorkshopView(context);
    const { below, above } = this.workshop;
    this.hud.root.addChild(this.mouseButtons.root);
    this.root.addChild(this.stage, below, this.hud.root, this.curtain.root, this.menu.root, above);
  }

  /** Under the pause menu, or a page that hides it, the scene stands still. */
  get isStill(): boolean {
    return this.isInMenu && (this.pages[0]?.subject.kind === 'pause' || this.menu.fillsScreen);
  }

  get playing(): 'nothing' | 'step' | 'scene' {
    const { pending } = this;
    if (pending.length === 0) return 'nothing';
    return pending.every(({ event }) => isStep(event)) ? 'step' : 'scene';
  }

  /** How many beats a game closed now would have to show again. */
  get unseen(): number {
    return this.playing === 'scene' ? this.pending.length : 0;
  }

  /** A player who is hurrying through the last dialogue must not lose the credits with it. */
  get skippedBy(): 'confirm' | 'back' {
    const scene = this.current?.scene;
    return scene?.kind === 'victory' && scene.credits.length > 0 ? 'back' : 'confirm';
  }

  /** Whether a script's scene is playing, with nothing to read. */
  get isStaging(): boolean {
    return this.current !== undefined && !this.context.timeline.isIdle && isWordless(this.current.event);
  }

  get isInMenu(): boolean {
    return this.areMenusShown && this.pages.length > 0;
  }

  /** The map, unless an author's overlay has the mouse. */
  get pointableMap(): MapView | undefined {
    return this.scene?.kind === 'map' && !this.workshop.below.visible ? this.map : undefined;
  }

  showPointing({ mouse, goal }: Pointing): void {
    const { mouseButtons, pointableMap, map } = this;
    mouseButtons.root.visible = mouse !== undefined && pointableMap !== undefined;
    const isFree = mouse && pointableMap && !mouseButtons.clickAt(mouse.x, mouse.y);
    if (map) map.pointing = { mouse: isFree ? mouse : undefined, goal };
  }

  update(beat: Beat): void {
    this.beats.push(beat);
  }

  updateMenus(news: MenuNews): void {
    this.pages = news.pages;
    if (this.areMenusShown && this.beats.length === 0) this.showMenus(news);
    else this.hideMenus();
  }

  /** The studio hides the game, which stands still beneath it. */
  showStudio(scene: StudioScene | undefined): void {
    if (scene && this.studio) return this.studio.update(scene);
    this.studio?.destroy();
    this.studio = scene && new this.loaded.Studio(this.context, scene);
    if (!this.studio) return;
    this.root.addChildAt(this.studio.root, this.root.getChildIndex(this.menu.root));
    this.root.addChild(this.studio.above);
  }

  showTitle(): void {
    this.title ??= new TitleView(this.context);
    this.hud.root.visible = false;
    this.putOnStage(this.title.root);
  }

  /** Shows a game that is already under way, with no animation. `seen` are the beats that led there. */
  showScene(scene: Scene, seen: readonly Beat[] = []): void {
    const view = this.turnTo(scene);
    const duel = seen.slice(
      seen.findLastIndex(({ scene: { kind } }) => kind !== 'duel') + 1,
    ) as Beat<DuelScene>[];
    if (scene.kind === 'duel' && duel.length > 0) (view as DuelView).recall(duel);
    else view.show(scene);
    this.hud.show(scene);
  }

  skip(): void {
    this.context.timeline.skip();
    this.wasHeld = false;
    this.play(0);
  }

  /** Returns the time left over once every beat has been played. */
  play(milliseconds: number): number {
    const { timeline } = this.context;
    let left = timeline.advance(milliseconds);
    for (let next = this.beats[0]; next && timeline.isIdle; next = this.beats[0]) {
      this.begin(next);
      left = timeline.advance(left);
    }
    if (!timeline.isIdle) this.hideMenus();
    else if (!this.areMenusShown) this.showMenus({ pages: this.pages, cause: 'changed' });
    if (timeline.isHeld && !this.wasHeld) this.notify({ kind: 'held' });
    this.wasHeld = timeline.isHeld;
    return left;
  }

  /** Whatever moves by itself. */
  tick(milliseconds: number): void {
    (this.scene ? this.views.get(this.scene.kind) : this.title)?.tick(this.isStill ? 0 : milliseconds);
    if (this.scene) this.hud.tick(milliseconds, this.isStaging);
    this.curtain.tick(milliseconds);
    this.studio?.tick(milliseconds, this.pages.at(-1)?.subject.kind === 'canvas');
    this.menu.tick(milliseconds);
    this.stage.visible = !this.menu.fillsScreen;
    this.workshop.follow(this.camera, this.areMenusShown ? this.pages.at(-1)?.subject.kind : undefined);
    this.hud.setCovered(this.isInMenu || this.workshop.below.visible);
  }

  destroy(): void {
    this.context.timeline.clear();
    for (const view of [...this.views.values(), this.title, this.hud, this.menu, this.studio])
      view?.destroy();
    this.root.destroy({ children: true });
  }

  /** While the curtain falls, the beat that it is for is still in the queue. */
  private get pending(): readonly Beat[] {
    const isPlaying = this.current && !this.context.timeline.isIdle && !this.isCurtainDown;
    return this.current && isPlaying ? [this.current, ...this.beats] : this.beats;
  }

  private get loaded(): PlayViews {
    if (!this.playViews) throw new Error('Only the title can show while the game is opening.');
    return this.playViews;
  }

  private get map(): MapView | undefined {
    return this.views.get('map') as MapView | undefined;
  }

  private get camera(): Camera | undefined {
    const centre = this.map?.centre;
    return this.scene?.kind === 'map' && centre ? { scene: this.scene, centre } : undefined;
  }

  private begin(beat: Beat): void {
    this.current = beat;
    if (!this.isCurtainDown && this.needsCurtain(beat)) return this.lowerCurtain(beat);
    this.beats.shift();
    if (this.isCurtainDown) this.curtain.lift();
    this.isCurtainDown = false;
    this.turnTo(beat.scene).update(beat);
    this.hud.update(beat);
    const breath = breathAfter(beat, this.beats[0]);
    if (breath > 0) this.context.timeline.pause(breath);
    this.notify({ kind: 'beat', beat });
  }

  private needsCurtain({ event, scene }: Beat): boolean {
    // A script that has faded the map out has drawn its own.
    if (isFadedOut(this.scene) && isFadedOut(scene)) return false;
    return scene.kind !== this.scene?.kind || (event.type === 'entered' && event.by !== 'edge');
  }

  private lowerCurtain({ event }: Beat): void {
    this.isCurtainDown = true;
    if (!this.scene) this.curtain.drop();
    else if (event.type === 'duelStarted') this.curtain.wipe();
    else this.curtain.fade();
    if (event.type === 'duelStarted') this.context.cue('encounter');
    if (event.type === 'entered' && event.by === 'door') this.context.cue('door');
  }

  private turnTo(scene: Scene): SceneView<Scene> {
    const view = this.views.get(scene.kind) ?? new this.loaded.scenes[scene.kind](this.context);
    this.views.set(scene.kind, view);
    if (scene.kind !== this.scene?.kind) this.putOnStage(view.root);
    this.scene = scene;
    return view;
  }

  private putOnStage(root: Container): void {
    this.stage.removeChildren();
    this.stage.addChild(root);
  }

  private showMenus(news: MenuNews): void {
    this.areMenusShown = true;
    this.menu.setScene(this.scene);
    this.menu.update(news);
    this.hud.makeRoomFor(news.pages.at(-1), this.scene);
    this.notify({ kind: 'menus', news, scene: this.scene, isPlaying: this.playing !== 'nothing' });
  }

  private hideMenus(): void {
    if (this.areMenusShown) this.showMenus({ pages: [], cause: 'changed' });
    this.areMenusShown = false;
  }
}
