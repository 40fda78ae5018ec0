import { LimitPassed } from '../search/Budget';
import type { Board, BoardMove, Square } from './Board';
import { Values } from './Values';

/** For each milestone. Past that they are reached in any order, which the full search copes with better. */
const MOST_STAGES_EACH = 8;
/** An entry of the budget has room for so many squares. */
const SQUARES_PER_ENTRY = 24;

/** All the states in which the milestones stand one way. */
export interface StoryStage {
  /** One for each milestone, and for any other variable, all that it may have had so far. */
  readonly values: Values;
  /** By square. */
  readonly reached: Uint8Array;
  /** The moves that lead to another stage, and by square, those that come from one. */
  readonly exits: Map<BoardMove, StoryStage>;
  readonly entrances: Map<Square, (readonly [StoryStage, BoardMove])[]>;
}

/** What is left to do in a stage. */
interface Work {
  readonly fresh: Square[];
  /** The moves that may do more once there are more values, and the version of the values when they were last tried. */
  open: BoardMove[];
  version: number;
}

/** The squares that a player may come to, stage by stage. It finds all that can be reached, and may find more. */
export class Stages {
  readonly first: StoryStage;
  private readonly byKey = new Map<string, StoryStage>();
  private readonly work = new Map<StoryStage, Work>();
  private readonly waiting = new Set<StoryStage>();

  constructor(
    private readonly board: Board,
    readonly milestones: ReadonlySet<number>,
  ) {
    this.first = this.stageWith(() => 0);
    this.reach(this.first, board.start);
    this.waiting.add(this.first);
    for (const stage of this.waiting) {
      this.waiting.delete(stage);
      this.fill(stage);
    }
  }

  get all(): readonly StoryStage[] {
    return [...this.byKey.values()];
  }

  find(valueOf: (variable: number) => number): StoryStage | undefined {
    return this.byKey.get(this.keyOf(valueOf));
  }

  private keyOf(valueOf: (variable: number) => number): string {
    return [...this.milestones].map(valueOf).join();
  }

  private stageWith(valueOf: (variable: number) => number): StoryStage {
    const known = this.find(valueOf);
    if (known) return known;
    if (this.byKey.size > MOST_STAGES_EACH * (this.milestones.size + MOST_STAGES_EACH))
      throw new LimitPassed('entries');
    const { squares, graph } = this.board;
    graph.subject.budget.spend('entries', this.milestones.size + squares.length / SQUARES_PER_ENTRY);
    const stage: StoryStage = {
      values: new Values(),
      reached: new Uint8Array(squares.length),
      exits: new Map(),
      entrances: new Map(),
    };
    for (const variable of this.milestones) stage.values.fix(variable, valueOf(variable));
    this.byKey.set(this.keyOf(valueOf), stage);
    this.work.set(stage, { fresh: [], open: [], version: 0 });
    return stage;
  }

  private reach(stage: StoryStage, square: Square): void {
    if (stage.reached[square.id]) return;
    stage.reached[square.id] = 1;
    this.work.get(stage)?.fresh.push(square);
  }

  private fill(stage: StoryStage): void {
    const work = this.work.get(stage);
    const { budget } = this.board.graph.subject;
    const { values } = stage;
    while (work && (work.fresh.length > 0 || work.version !== values.version)) {
      work.version = values.version;
      budget.spend('steps', work.open.length);
      work.open = work.open.filter((move) => this.take(move, stage));
      for (let square = work.fresh.pop(); square; square = work.fresh.pop()) {
        budget.spend('steps');
        for (const move of square.moves) if (this.take(move, stage)) work.open.push(move);
      }
    }
    for (const next of new Set(stage.exits.values())) {
      next.values.addAll(values, this.milestones);
      if (!this.isDone(next)) this.waiting.add(next);
    }
  }

  private isDone(stage: StoryStage): boolean {
    const work = this.work.get(stage);
    return work?.fresh.length === 0 && work.version === stage.values.version;
  }

  /** Says whether to take it again when there are more values. */
  private take(move: BoardMove, stage: StoryStage): boolean {
    const { links, way, to } = move;
    const obstacle = stage.values.obstacleIn(links);
    if (obstacle) return !this.milestones.has(obstacle.variable);
    const writes = way.written.size > 0 && to[0] !== this.board.won;
    const next = writes ? this.stageAfter(move, stage) : stage;
    for (const square of to) this.reach(next, square);
    if (!writes) return false;
    for (const link of links)
      if (!this.milestones.has(link.variable)) next.values.addResults(link, stage.values.of(link.variable));
    return true;
  }

  private stageAfter(move: BoardMove, stage: StoryStage): StoryStage {
    const before = (variable: number): number => stage.values.of(variable)[0] ?? 0;
    const changes = move.links.filter(
      (link) =>
        this.milestones.has(link.variable) && link.apply(before(link.variable)) !== before(link.variable),
    );
    const known = changes.length === 0 ? stage : stage.exits.get(move);
    if (known) return known;
    const next = this.stageWith(
      (one) => changes.find(({ variable }) => variable === one)?.apply(before(one)) ?? before(one),
    );
    stage.exits.set(move, next);
    for (const square of move.to)
      next.entrances.set(square, [...(next.entrances.get(square) ?? []), [stage, move]]);
    return next;
  }
}
