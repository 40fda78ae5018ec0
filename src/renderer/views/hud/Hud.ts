import { Container } from 'pixi.js';
import type { Goods } from '../../../model/content/Script';
import { inLanguage, type Text } from '../../../model/content/Text';
import type { Beat, EventOf, GameEvent } from '../../../model/events';
import type { PageScene } from '../../../model/menu/pages';
import type { Scene } from '../../../model/scenes';
import { isFadedOut } from '../../text/staging';
import { STAGING_WORDS } from '../../text/stagingWords';
import { addressed, describeWorldBeat, heroNameIn, isBadge, placeName } from '../../text/world';
import { WORLD_WORDS } from '../../text/worldWords';
import type { ViewContext } from '../View';
import { Ceremony } from './Ceremony';
import { Coaching } from './Coaching';
import { Dialogue } from './Dialogue';
import { Exhibition } from './Exhibition';
import { HurryHint } from './HurryHint';
import { PlaceBanner } from './PlaceBanner';
import { opensSpeech, splitQuestion } from './speech';
import { Spotlight } from './Spotlight';
import { Tally } from './Tally';

/** The speech box tells these under a picture of their creature. */
const ABOUT_A_CREATURE = [
  ...(['joined', 'tended', 'parted', 'renamed', 'levelSet'] as const),
  ...(['moveLearnt', 'moveOffered', 'moveForgotten', 'moveKnown'] as const),
];

function isAboutCreature(event: GameEvent): event is EventOf<(typeof ABOUT_A_CREATURE)[number]> {
  return ABOUT_A_CREATURE.some((type) => type === event.type);
}

/** What lies over every scene: dialogue, gifts, the place's name, what is left to beat, and key hints. */
export class Hud {
  readonly root: Container = new Container();
  private readonly overMap: Container = new Container({ visible: false });
  private readonly banner: PlaceBanner;
  private readonly hour: PlaceBanner;
  private readonly exhibition: Exhibition;
  private readonly hurry: HurryHint;
  private readonly tally: Tally;
  private readonly coaching: Coaching;
  private readonly spotlight: Spotlight;
  private readonly dialogue: Dialogue;
  private readonly ceremony: Ceremony;
  private place: string | undefined;
  private clock = 0;

  constructor(private readonly context: ViewContext) {
    this.banner = new PlaceBanner(context);
    this.hour = new PlaceBanner(context);
    this.exhibition = new Exhibition(context);
    this.hurry = new HurryHint(context);
    this.tally = new Tally(context);
    this.coaching = new Coaching(context);
    this.spotlight = new Spotlight(context);
    this.dialogue = new Dialogue(context);
    this.ceremony = new Ceremony(context);
    this.overMap.addChild(
      this.banner.root,
      this.hour.root,
      this.tally.root,
      this.coaching.root,
      this.hurry.root,
    );
    this.root.addChild(
      this.overMap,
      this.exhibition.root,
      this.spotlight.root,
      this.dialogue.root,
      this.ceremony.root,
    );
  }

  show(scene: Scene): void {
    this.dialogue.close();
    this.spotlight.clear();
    this.ceremony.clear();
    this.exhibition.show(scene);
    this.follow(scene);
  }

  update(beat: Beat): void {
    const { event, scene } = beat;
    const own = (text: Text): string => addressed(text, heroNameIn(scene, this.context), this.context);
    this.follow(scene);
    this.exhibition.update(beat);
    switch (event.type) {
      case 'timeChanged':
        return this.tellHour(scene);
      case 'entered':
        return this.enter(placeName(scene, this.context), event.by === 'start');
      case 'said':
        return this.dialogue.say(own(event.text), event.speaker && own(event.speaker));
      case 'asked':
        return this.dialogue.say(splitQuestion(own(event.text)).told, event.speaker && own(event.speaker));
      case 'journalChanged':
        return this.dialogue.say(own(event.text), WORLD_WORDS[this.context.language].journal);
    }
    if (event.type === 'evolved' && scene.kind === 'map') this.ceremony.play(event);
    const item = event.type === 'heldChanged' ? (event.given ?? event.taken) : undefined;
    if (item) this.spotlight.showItem(this.context.sprites.item(item));
    if (event.type === 'received') this.holdUp(event.goods);
    if (event.type === 'bought') this.holdUp({ type: 'items', stack: event.stack });
    if (scene.kind === 'map' && isAboutCreature(event)) this.spotlight.showCreature(event.creature);
    if (scene.kind === 'map' && opensSpeech(event)) this.tell(beat);
  }

  /** `isStaging` while a scene plays with nothing to read. */
  tick(milliseconds: number, isStaging: boolean): void {
    if (!this.context.settings.reducedMotion) this.clock += milliseconds;
    this.banner.tick(milliseconds);
    this.hour.tick(milliseconds);
    this.hurry.tick(milliseconds, isStaging);
    this.spotlight.tick(this.clock);
    this.dialogue.tick(this.clock);
    this.ceremony.tick(milliseconds);
    this.coaching.root.visible = !this.dialogue.isOpen && !isStaging;
    if (this.overMap.visible && this.coaching.root.visible) this.coaching.followKeys();
  }

  /** `page` is the open one, if any. */
  makeRoomFor(page: PageScene | undefined, scene: Scene | undefined): void {
    this.exhibition.makeRoomFor(page, scene);
  }

  /** The corners of the map give way to a menu, which has its own figures and keys. */
  setCovered(isCovered: boolean): void {
    this.overMap.renderable = !isCovered;
  }

  destroy(): void {
    this.root.destroy({ children: true });
  }

  private follow(scene: Scene): void {
    this.overMap.visible = scene.kind === 'map';
    if (scene.kind !== 'map') return;
    const isHidden = isFadedOut(scene);
    for (const banner of [this.banner, this.hour]) banner.hold(isHidden);
    this.tally.show(isHidden ? undefined : scene.remaining);
    this.coaching.follow(scene);
  }

  private enter(place: string | undefined, isStart: boolean): void {
    if (place !== this.place || isStart) this.banner.announce(place);
    this.place = place;
  }

  private tellHour(scene: Scene): void {
    const change = scene.kind === 'map' && scene.hour?.isNight ? 'nightfall' : 'daybreak';
    this.hour.announceHour(STAGING_WORDS[this.context.language][change], `ui/${change}`);
  }

  private holdUp(goods: Goods): void {
    const { sprites, language } = this.context;
    if (goods.type === 'money') return this.spotlight.showItem(sprites.get('ui/coin'));
    const { item } = goods.stack;
    if (isBadge(goods)) this.spotlight.showBadge(sprites.item(item), inLanguage(item.name, language));
    else this.spotlight.showItem(sprites.item(item));
  }

  private tell(beat: Beat): void {
    this.dialogue.say(describeWorldBeat(beat, this.context) ?? '');
    this.context.timeline.call(() => this.spotlight.clear());
  }
}
