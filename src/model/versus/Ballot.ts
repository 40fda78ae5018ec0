import type { IAction } from '../actions';
import type { Move } from '../content/tables';
import type { MenuNews } from '../menu/pages';
import type { CodedChoice, SeatScene } from '../menu/versus';
import type { VersusSide } from '../prompts';
import type { SeatCommand } from '../settings/seatKeys';
import { codedActions, type CodedAction } from './codes';

/** Four moves and six members fill one page exactly, so that reading it gives away no plan. */
const SHEET_LINES = 14;

/** A move's description takes a line of its own. */
function linesOf({ kind }: CodedChoice): number {
  return kind === 'move' ? 2 : 1;
}

function inPages(choices: readonly CodedChoice[]): readonly (readonly CodedChoice[])[] {
  const pages: CodedChoice[][] = [];
  let room = 0;
  for (const choice of choices) {
    if (room < linesOf(choice)) {
      pages.push([]);
      room = SHEET_LINES;
    }
    pages.at(-1)?.push(choice);
    room -= linesOf(choice);
  }
  return pages;
}

/** One player's choice for one turn. Like a cursor, it lies outside replays. */
export class Ballot {
  chosen: IAction | undefined;
  private readonly actions: readonly CodedAction[];
  private readonly pages: readonly (readonly CodedChoice[])[];
  private pressed: readonly SeatCommand[] = [];
  private wasRefused = false;
  private page: number | undefined;

  constructor(
    private readonly side: VersusSide,
    private readonly mustChoose: boolean,
    lastResort: Move,
  ) {
    this.actions = mustChoose ? codedActions(side, lastResort) : [];
    this.pages = inPages(this.actions.map(({ choice }) => choice));
  }

  get isAwaited(): boolean {
    return this.mustChoose && !this.chosen;
  }

  get scene(): Omit<SeatScene, 'device'> {
    const { side, pages, page, chosen, wasRefused } = this;
    const all = pages.flat();
    const { mustReplace } = side.duel;
    return {
      name: side.name,
      state: !this.mustChoose ? 'idle' : chosen ? 'ready' : wasRefused ? 'refused' : 'choosing',
      mustReplace,
      choices: mustReplace ? all : all.filter(({ kind }) => kind === 'move' || kind === 'wait'),
      sheet: page === undefined ? undefined : { choices: pages[page] ?? [], page, pages: pages.length },
    };
  }

  /** Says what there is to show and to sound. Halfway through a code there is nothing, or it would betray a switch. */
  press(command: SeatCommand): MenuNews['cause'] | undefined {
    if (!this.mustChoose) return undefined;
    if (command === 'undo') return this.takeBack();
    if (this.chosen) return undefined;
    if (command === 'sheet') return this.turnPage();
    if (command !== 'team' && command !== 'bag') return this.goOn([...this.pressed, command]);
    this.pressed = this.side.duel.mustReplace ? [] : [command];
    return undefined;
  }

  private goOn(pressed: readonly SeatCommand[]): MenuNews['cause'] | undefined {
    const found = this.actions.find(({ choice }) => pressed.every((one, rank) => choice.code[rank] === one));
    const isHalfway = found !== undefined && found.choice.code.length > pressed.length;
    this.pressed = isHalfway ? pressed : [];
    if (isHalfway) return undefined;
    this.chosen = found?.choice.blocked ? undefined : found?.action;
    this.wasRefused = !this.chosen;
    if (this.chosen) this.page = undefined;
    return this.chosen ? 'chosen' : 'refused';
  }

  private takeBack(): MenuNews['cause'] {
    this.chosen = this.page = undefined;
    this.pressed = [];
    this.wasRefused = false;
    return 'closed';
  }

  /** Whoever reads starts their code afresh. */
  private turnPage(): MenuNews['cause'] {
    const next = (this.page ?? -1) + 1;
    this.page = next < this.pages.length ? next : undefined;
    this.pressed = [];
    return 'moved';
  }
}
