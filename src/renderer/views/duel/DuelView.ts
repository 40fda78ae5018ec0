import { Container } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import type { Beat, GameEvent } from '../../../model/events';
import type { DuelScene, Side } from '../../../model/scenes';
import type { Settings } from '../../../model/settings/Settings';
import { DUEL_WORDS } from '../../text/duelWords';
import { MENU_WORDS } from '../../text/menuWords';
import { Narrator } from '../../text/Narrator';
import { recapOf } from '../../text/recap';
import { causeIn, marksIn } from '../../text/traits';
import { Timeline } from '../Timeline';
import type { SceneView, ViewContext } from '../View';
import { DuelStage } from './DuelStage';
import { FighterBox } from './FighterBox';
import { SIDES } from './layout';
import { empty } from './lettering';
import { MessageBox } from './MessageBox';
import { playBeat } from './playBeat';
import { abridgementOf, readingFactor } from './quickDuels';
import { TraitPlates } from './TraitPlates';
import { TurnCounter } from './TurnCounter';

const READING_MILLISECONDS_A_LETTER: Readonly<Record<Settings['textSpeed'], number>> = {
  slow: 50,
  normal: 17,
  fast: 11,
  instant: 6,
};

/** A trait's plate stays at least this long, however fast the text. */
const PLATE_MILLISECONDS = 600;

/** Observes a duel: plays each beat from the scene before it to its own. */
export class DuelView implements SceneView<DuelScene> {
  readonly root = new Container();
  private readonly stage: DuelStage;
  private readonly boxes: Readonly<Record<Side, FighterBox>>;
  private readonly messages: MessageBox;
  private readonly turn: TurnCounter;
  private readonly plates: TraitPlates;
  private readonly narrator = new Narrator();
  private readonly overlay = new Container();
  private scene?: DuelScene;
  private beatsOfTurn: Beat<DuelScene>[] = [];
  /** Nobody, while a creature comes in or exhaustion strikes. */
  private acting: Side | undefined = 'player';

  constructor(private readonly context: ViewContext) {
    this.stage = new DuelStage(context);
    this.boxes = { foe: new FighterBox(context, 'foe'), player: new FighterBox(context, 'player') };
    this.messages = new MessageBox(context);
    this.turn = new TurnCounter(context);
    this.plates = new TraitPlates(context);
    const { stage, boxes, plates, turn, overlay, messages } = this;
    this.root.addChild(
      stage.root,
      boxes.foe.root,
      boxes.player.root,
      plates.root,
      turn.root,
      overlay,
      messages.root,
    );
  }

  show(scene: DuelScene): void {
    this.reset(scene);
    for (const side of SIDES) {
      if (scene[side].creature.hp > 0) this.stage.figures[side].show(scene[side].creature);
      this.boxes[side].slide(1);
    }
    this.settle(scene);
  }

  update(beat: Beat<DuelScene>): void {
    const { timeline, settings } = this.context;
    timeline.abridge(abridgementOf(beat.event, settings), () => this.play(beat, this.context));
  }

  /** Leaves the view as playing a duel's beats so far would have, at once and in silence. */
  recall(beats: readonly Beat<DuelScene>[]): void {
    const timeline = new Timeline();
    const offstage: ViewContext = { ...this.context, timeline, cue: () => undefined };
    // A turn wipes the messages, and its first scene tells all the rest, so earlier turns are not played.
    const lastTurn = beats.findLastIndex(({ event }) => event.type === 'turnStarted');
    this.scene = undefined;
    for (const beat of beats.slice(Math.max(0, lastTurn))) {
      this.play(beat, offstage);
      while (!timeline.isIdle) timeline.skip();
    }
    this.messages.finishTyping();
    this.stage.sky.set(beats.at(-1)?.scene.weather?.id, false);
  }

  tick(milliseconds: number): void {
    this.stage.tick(milliseconds);
    this.plates.tick(milliseconds);
    this.messages.tick(milliseconds);
  }

  destroy(): void {
    this.root.destroy({ children: true });
  }

  private play(beat: Beat<DuelScene>, context: ViewContext): void {
    const { event, scene } = beat;
    const { boxes, messages } = this;
    if (event.type === 'duelStarted') this.reset(scene);
    else if (!this.scene) this.show(scene);
    const before = this.scene ?? scene;
    if (event.type === 'duelEnded') for (const side of SIDES) boxes[side].showsChips = false;
    if (event.type === 'turnStarted') {
      messages.clear();
      this.turn.show(event.turn);
    } else if (event.type === 'turnEnded') this.turn.show(event.next);
    else if (event.type === 'acting') this.acting = event.side;
    else if (event.type !== 'chose') this.perform(beat, before, context);
    this.remember(beat);
    this.scene = scene;
    context.timeline.call(() => this.settle(scene));
  }

  private perform(beat: Beat<DuelScene>, before: DuelScene, context: ViewContext): void {
    const { event, scene } = beat;
    const { stage, boxes, messages, overlay, plates } = this;
    if (event.type === 'sentOut' || (event.type === 'damaged' && event.cause === 'exhaustion'))
      this.acting = undefined;
    const half = this.halfFor(event);
    const marks = marksIn(event, context.content);
    const least = marks.length > 0 ? PLATE_MILLISECONDS : 0;
    const say = (text: string, act?: () => number): void => this.say(context, half, text, least, act);
    const sentences = this.narrator.tell(beat, context);
    if (event.type === 'weatherStarted' || event.type === 'weatherEnded') this.showWeather(scene);
    // An item that has just been used up is only in the scene before.
    plates.show(marks, (side) => scene[side].creature.held ?? before[side].creature.held);
    playBeat({ ...context, stage, boxes, messages, overlay, before, scene, sentences, say }, event);
    context.timeline.call(() => plates.show([]));
  }

  /** What a trait does is its bearer's doing, whoever is acting. */
  private halfFor(event: GameEvent): Side {
    if (event.type === 'duelStarted') return 'foe';
    if (event.type === 'sentOut' || event.type === 'withdrew') return event.side;
    if ('member' in event) return 'player';
    return causeIn(event)?.side ?? this.acting ?? ('side' in event ? event.side : 'player');
  }

  private say(
    { timeline, settings }: ViewContext,
    half: Side,
    text: string,
    least: number,
    act?: () => number,
  ): void {
    timeline.call(() => this.messages.tell(half, text));
    const busy = act?.() ?? 0;
    const reading = text.length * READING_MILLISECONDS_A_LETTER[settings.textSpeed];
    timeline.pause(Math.max(0, Math.max(least, reading) * readingFactor(settings) - busy));
  }

  private remember(beat: Beat<DuelScene>): void {
    const { type } = beat.event;
    if (type === 'turnStarted') this.beatsOfTurn = [];
    this.beatsOfTurn.push(beat);
    // The tabs come back after one of these two, or after what a newcomer's traits set off.
    const isArrival = this.acting === undefined && (type === 'fainted' || type === 'damaged');
    if (type !== 'turnEnded' && type !== 'sentOut' && !isArrival) return;
    for (const side of SIDES) this.messages.setRecap(side, recapOf(this.beatsOfTurn, side, this.context));
  }

  /** An empty field. */
  private reset(scene: DuelScene): void {
    this.scene = scene;
    this.acting = 'player';
    this.beatsOfTurn = [];
    this.stage.setScene(scene);
    this.messages.clear();
    this.turn.show(scene.turn);
    this.turn.showWeather(scene.weather);
    this.stage.sky.set(scene.weather?.id, false);
    empty(this.overlay);
    empty(this.stage.props);
    for (const side of SIDES) {
      this.stage.figures[side].hide();
      this.stage.placeTrainer(side, 0);
      this.boxes[side].slide(0);
      this.boxes[side].showsChips = true;
    }
  }

  private showWeather({ weather }: DuelScene): void {
    this.stage.sky.set(weather?.id, true);
    this.turn.showWeather(weather);
  }

  private settle(scene: DuelScene): void {
    const { language } = this.context;
    this.stage.setScene(scene);
    this.showWeather(scene);
    for (const side of SIDES) this.boxes[side].show(scene);
    const name = inLanguage(scene[scene.chooser ?? 'player'].creature.name, language);
    this.messages.setPrompt([DUEL_WORDS[language].prompt(name), MENU_WORDS[language].whatToDo], name);
  }
}
