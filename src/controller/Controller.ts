import { DIRECTIONS, type Direction } from '../model/map/geometry';
import type { Command } from '../model/menu/commands';
import type { Desk } from './Desk';
import { commandOf, type KeyPress } from './input/keys';
import { logPage } from './menus/duel';
import { pausePage } from './menus/pause';

/** All that the controller knows of the screen: whether it has caught up with the model. */
export interface Playback {
  /** A `step` is the hero walking; a `scene` is anything longer. */
  readonly playing: 'nothing' | 'step' | 'scene';
  skip(): void;
}

const MOMENT_MS = 700;
const FIRST_REPEAT_MS = 350;
const NEXT_REPEAT_MS = 80;

function isDirection(command: Command): command is Direction {
  return DIRECTIONS.some((direction) => direction === command);
}

/** Turns keypresses into IActions on the map, and into cursor moves in a menu. */
export class Controller {
  /** By key or button, in the order pressed. */
  private readonly held = new Map<string, Command>();
  /** One press made during a step waits for its end: otherwise nobody could pause while walking. */
  private waiting: Command | undefined;
  private repeatIn = Infinity;
  private momentIn = MOMENT_MS;

  constructor(
    private readonly desk: Desk,
    private readonly playback: Playback,
  ) {}

  get isRunning(): boolean {
    return [...this.held.values()].includes('run');
  }

  /** Says whether the key means anything to the game. */
  keyDown(press: KeyPress): boolean {
    const { menu } = this.desk;
    const isCharacter = [...press.key].length === 1;
    if (menu.takesText && (isCharacter || press.key === 'Backspace')) {
      menu.type(isCharacter ? press.key : undefined);
      return true;
    }
    const command = commandOf(press, this.desk.preferences.settings.keys);
    if (command && !press.repeat) this.hold(press.code, command);
    return command !== undefined;
  }

  hold(source: string, command: Command): void {
    this.held.delete(source);
    this.held.set(source, command);
    this.repeatIn = isDirection(command) && this.desk.menu.topic ? FIRST_REPEAT_MS : Infinity;
    this.press(command);
  }

  release(source: string): void {
    this.held.delete(source);
  }

  releaseAll(): void {
    this.held.clear();
    this.waiting = undefined;
  }

  press(command: Command): void {
    if (this.desk.isWaiting || command === 'run') return;
    if (this.playback.playing === 'step') this.waiting = command;
    else if (this.playback.playing === 'nothing') this.obey(command);
    else if (command === 'confirm') this.playback.skip();
  }

  /** The mouse is over an entry of the open menu. */
  point(entry: number): void {
    if (!this.desk.isWaiting && this.playback.playing === 'nothing') this.desk.menu.point(entry);
  }

  /** Call it the moment the playback catches up, so that a held key walks on without a pause. */
  carryOn(): void {
    const { waiting } = this;
    this.waiting = undefined;
    if (!this.isOnMap) return;
    const command = waiting ?? this.heldDirection;
    if (command) this.press(command);
  }

  tick(milliseconds: number): void {
    this.desk.game.passTime(milliseconds);
    if (this.playback.playing === 'scene') this.waiting = undefined;
    this.repeatIn -= milliseconds;
    const direction = this.heldDirection;
    if (this.repeatIn <= 0 && direction && this.desk.menu.topic) {
      this.repeatIn = NEXT_REPEAT_MS;
      this.press(direction);
    }
    this.momentIn -= milliseconds;
    if (this.momentIn <= 0 && this.isOnMap && this.playback.playing !== 'scene') {
      this.momentIn = MOMENT_MS;
      this.desk.act({ type: 'wait' });
    }
  }

  private get heldDirection(): Direction | undefined {
    return [...this.held.values()].findLast(isDirection);
  }

  private get isOnMap(): boolean {
    return this.desk.game.model?.isAtRest === true && !this.desk.menu.topic && !this.desk.isWaiting;
  }

  private obey(command: Command): void {
    const { desk } = this;
    const { model } = desk.game;
    if (desk.menu.topic) this.obeyInMenu(command);
    else if (isDirection(command)) desk.act({ type: 'walk', direction: command });
    else if (command === 'confirm') desk.act({ type: 'interact' });
    else if (command === 'back' && model) desk.menu.open(pausePage(model, desk));
  }

  private obeyInMenu(command: Command): void {
    const { menu, game } = this.desk;
    if (isDirection(command)) menu.move(command);
    else if (command === 'confirm') menu.choose();
    else if (command === 'back') menu.back();
    else if (command === 'log' && menu.topic?.kind === 'duelLog') menu.close();
    else if (command === 'log' && game.model?.prompt().kind === 'duel') menu.open(logPage(this.desk));
  }
}
