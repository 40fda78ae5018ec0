import { DIRECTIONS, type Direction } from '../model/geometry';
import type { Typing } from '../model/menu/MenuModel';
import type { GoalMark } from '../model/map/aim';
import { isVersusSubject } from '../model/menu/versus';
import { isHintedShortcut, SHORTCUT_KEYS, STUDIO_BUTTONS, type HintedShortcut } from '../model/menu/workshop';
import { holderOf, USUAL_KEYS, type Input } from '../model/settings/bindings';
import type { Command } from '../model/settings/commands';
import { seatButtons } from '../model/settings/seatKeys';
import type { Settings } from '../model/settings/Settings';
import type { Audience } from './CurrentGame';
import { Guide } from './Guide';
import { Hurry } from './Hurry';
import type { Pad, PadListener } from './input/Gamepads';
import { commandOf, isTyping, isWriting, type KeyPress } from './input/keys';
import { Leader } from './Leader';
import { logPage } from './menus/duel';
import { pausePage } from './menus/pause';
import { surroundingsPage } from './menus/surroundings';
import { Pointer, type Stage } from './Pointer';
import type { Session } from './Session';
import { seatPressOfKey, seatPressOfPad, type SeatPress } from './versus/seatInputs';

/** All that the controller knows of the screen: whether it has caught up with the model. */
export interface Playback extends Audience {
  /** A `step` is the hero walking; a `scene` is anything longer. */
  readonly playing: 'nothing' | 'step' | 'scene';
  /** What hurries the scene that is playing. */
  readonly skippedBy: Command;
  /** Whether it is a part of a script's scene with nothing to read: a walk, a wait, an effect. */
  readonly isStaging: boolean;
  skip(): void;
}

const MOMENT_MS = 700;
const FIRST_REPEAT_MS = 350;
const NEXT_REPEAT_MS = 80;
const RUNNING_SPEED = 1.75;
/** It pauses, unless it is given to something else. */
const START_BUTTON = 9;

function isDirection(command: Command): command is Direction {
  return DIRECTIONS.some((direction) => direction === command);
}

/** Where letters are typed, the usual keys steer: the player's own may all be letters. */
function bindingsAt({ menu, preferences: { settings } }: Session): Pick<Settings, 'keys' | 'buttons'> {
  return menu.takesText ? { ...settings, keys: USUAL_KEYS } : settings;
}

/** The key or button that a hint should show for a command, at this moment. */
export function inputFor(command: Command | HintedShortcut, session: Session): Input {
  const { devices } = session;
  if (!isHintedShortcut(command)) return devices.inputFor(command, bindingsAt(session));
  return devices.inUse === 'gamepad'
    ? devices.named(STUDIO_BUTTONS[command])
    : { code: SHORTCUT_KEYS[command] };
}

/** Turns keys, buttons and a pointer into IActions on the map, and into cursor moves in a menu. */
export class Controller implements PadListener {
  readonly pointer: Pointer;
  /** By key or button, in the order pressed. */
  private readonly held = new Map<string, Command>();
  private readonly guide = new Guide();
  private readonly leader = new Leader(this.guide);
  private readonly hurry: Hurry;
  /** One press made during a step waits for its end: otherwise nobody could pause while walking. */
  private waiting: Command | undefined;
  /** Presses made on the title before its pack was read, which are played once it is. */
  private readonly early: Command[] = [];
  private repeatIn = Infinity;
  private momentIn = MOMENT_MS;

  constructor(
    private readonly session: Session,
    private readonly playback: Playback,
  ) {
    session.game.audience = playback;
    this.hurry = new Hurry(playback);
    this.pointer = new Pointer(this, this.leader, session);
  }

  get stage(): Stage {
    if (this.playback.playing === 'scene') return 'scene';
    return this.isOnMap ? 'map' : 'menu';
  }

  /** Where a tap is taking the hero, or could not. */
  get mark(): GoalMark | undefined {
    return this.leader.mark;
  }

  /** How much faster than usual the screen should play what it is playing. */
  get speed(): number {
    if (this.playback.playing === 'scene') return this.session.preferences.settings.animationSpeed;
    return this.isRunning || this.leader.isRunning ? RUNNING_SPEED : 1;
  }

  /** Says whether the game has used the key. One that types is left to the system, and comes back as text. */
  keyDown(press: KeyPress): boolean {
    const { menu, devices } = this.session;
    // A phone's own keyboard is a part of its touch screen.
    const isOnScreen = devices.inUse === 'touch' && menu.takesText && isWriting(press);
    if (!isOnScreen) devices.noteKey(press);
    if (isOnScreen && press.key === 'Enter' && menu.subject?.kind === 'naming') this.point(0);
    if (menu.isListening) {
      if (!press.repeat) menu.hear(devices.labelled({ code: press.code }));
      return true;
    }
    if (menu.takesText && isTyping(press)) return false;
    if (menu.takesText && press.key === 'Backspace') {
      this.type({ kind: 'erasure' });
      return true;
    }
    const seatPress = menu.isForTwo ? seatPressOfKey(press.code, this.session) : undefined;
    if (seatPress) {
      if (!press.repeat) this.pressFor(seatPress);
      return true;
    }
    const command = commandOf(press, bindingsAt(this.session).keys);
    if (!press.repeat) this.hold(press.code, command);
    return command !== undefined;
  }

  type(typing: Typing): void {
    this.session.menu.type(typing);
  }

  notePads(pads: readonly Pad[]): void {
    const { menu, seats } = this.session;
    if (seats.notePads(pads) && menu.subject && isVersusSubject(menu.subject)) menu.refresh();
  }

  padDown(source: string, input: number | Direction, padName: string, padIndex = 0): void {
    const { menu, devices, preferences } = this.session;
    devices.notePad(padName);
    const seatPress = menu.isForTwo ? seatPressOfPad(padIndex, input, this.session) : undefined;
    if (seatPress) return this.pressFor(seatPress);
    if (typeof input !== 'number') return this.hold(source, input);
    if (menu.isListening) return menu.hear(input);
    const { buttons } = preferences.settings;
    const pause = menu.isForTwo ? seatButtons(buttons).pause : START_BUTTON;
    const command = holderOf(buttons, input) ?? (input === pause ? 'back' : undefined);
    this.hold(source, command);
    if (!command) this.session.author?.padDown(input);
  }

  /** The page of the next turn is open while the last one is still being shown. */
  pressFor({ side, command }: SeatPress): void {
    if (!this.session.isWaiting && this.playback.playing === 'nothing')
      this.session.menu.pressFor(side, command);
  }

  /** `source` names the key, the button or the finger, until it is released. */
  hold(source: string, command: Command | undefined): void {
    if (!command) return this.stopWalking();
    this.held.delete(source);
    this.held.set(source, command);
    this.repeatIn = isDirection(command) && this.session.menu.subject ? FIRST_REPEAT_MS : Infinity;
    this.press(command);
  }

  release(source: string): void {
    const command = this.held.get(source);
    this.held.delete(source);
    if (command) this.session.menu.letGo(command);
  }

  releaseAll(): void {
    for (const source of [...this.held.keys()]) this.release(source);
    this.stopWalking();
    this.waiting = undefined;
  }

  press(command: Command): void {
    if (this.session.isOpening) return void this.early.push(command);
    this.playEarlyPresses();
    // A key takes over from a tap at once. It only stops a walk chosen from the list, which may not be seen.
    if (this.leader.isWalking && command === 'run') return;
    this.leader.stop();
    if (this.isGuiding) return this.guide.stop();
    if (this.session.isWaiting || command === 'run' || this.hurry.takes(command)) return;
    if (this.playback.playing === 'step') this.waiting = command;
    else if (this.playback.playing === 'nothing') this.obey(command);
    else if (command === this.playback.skippedBy) this.playback.skip();
  }

  /** The mouse or a finger is on an entry of the open menu. */
  point(entry: number): void {
    if (!this.session.isWaiting && this.playback.playing === 'nothing') this.session.menu.point(entry);
  }

  /** Call it the moment the playback catches up, so that a held key walks on without a pause. */
  carryOn(): void {
    const { waiting } = this;
    const { model } = this.session.game;
    this.waiting = undefined;
    if (!model || !this.isOnMap) return this.stopWalking();
    this.leader.steer(model);
    const step = this.guide.next(model.progress.hero);
    const command = waiting ?? this.heldDirection;
    if (step) this.session.act(step);
    else if (command) this.press(command);
  }

  tick(milliseconds: number): void {
    this.playEarlyPresses();
    this.session.game.passTime(milliseconds);
    this.pointer.tick(milliseconds);
    this.hurry.tick(milliseconds, [...this.held.values()].includes('confirm'));
    if (this.playback.playing === 'scene') {
      this.waiting = undefined;
      this.stopWalking();
    }
    this.repeatIn -= milliseconds;
    const direction = this.heldDirection;
    if (this.repeatIn <= 0 && direction && this.session.menu.subject) {
      this.repeatIn = NEXT_REPEAT_MS;
      this.press(direction);
    }
    // People keep still for a guided walk, so that its route stays open.
    if (!this.guide.isWalking) this.momentIn -= milliseconds;
    if (this.momentIn <= 0 && this.isOnMap && this.playback.playing !== 'scene' && !this.guide.isWalking) {
      this.momentIn = MOMENT_MS;
      this.session.act({ type: 'wait' });
    }
  }

  /** A message that has come up meanwhile was not what they were meant for. */
  private playEarlyPresses(): void {
    const presses = this.session.isOpening ? [] : this.early.splice(0);
    if (this.session.menu.subject?.kind === 'title') for (const command of presses) this.press(command);
  }

  private stopWalking(): void {
    this.leader.stop();
    this.guide.stop();
  }

  private get isRunning(): boolean {
    return [...this.held.values()].includes('run');
  }

  private get heldDirection(): Direction | undefined {
    return [...this.held.values()].findLast(isDirection);
  }

  private get isOnMap(): boolean {
    return (
      this.session.game.model?.isAtRest === true && !this.session.menu.subject && !this.session.isWaiting
    );
  }

  private get isGuiding(): boolean {
    return this.guide.isWalking && this.isOnMap && this.playback.playing !== 'scene';
  }

  private obey(command: Command): void {
    const { session } = this;
    const { model } = session.game;
    if (session.menu.subject) this.obeyInMenu(command);
    else if (isDirection(command)) session.act({ type: 'walk', direction: command });
    else if (command === 'confirm') session.act({ type: 'interact' });
    else if (command === 'back' && model) session.menu.open(pausePage(model, session));
    else if (command === 'look' && model) session.menu.open(surroundingsPage(model, this.guide, session));
  }

  private obeyInMenu(command: Command): void {
    const { menu, game } = this.session;
    if (menu.steer(command, this.isRunning)) return;
    const asked = command === 'log' ? game.model?.prompt().kind : undefined;
    if (isDirection(command)) menu.move(command);
    else if (command === 'confirm') menu.choose();
    else if (command === 'back') menu.back();
    else if (command === 'look' && menu.subject?.kind === 'surroundings') menu.close();
    else if (command === 'look') menu.repeat();
    else if (command === 'log' && menu.subject?.kind === 'duelLog') menu.close();
    else if (asked === 'duel' || asked?.startsWith('versus')) menu.open(logPage(this.session));
  }
}
