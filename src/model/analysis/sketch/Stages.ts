import { LimitPassed } from '../search/Budget';
import { slotOf } from '../search/Variables';
import type { Board, BoardMove, Square } from './Board';
import type { Link } from './ValueLists';
import { Values } from './Values';
import { BRINGS_NEWS, MAY_PASS, Verdicts } from './Verdicts';

/** For each milestone. Past that they are reached in any order, which the full search copes with better. */
const MOST_STAGES_EACH = 8;
/** In the budget. A square takes one, as do a guard and a link. */
const BYTES_PER_ENTRY = 24;

/** All the states in which the milestones stand one way. */
export interface StoryStage {
  readonly rank: number;
  /** One for each milestone, and for any other variable, all that it may have had so far. */
  readonly values: Values;
  readonly verdicts: Verdicts;
  /** By square. */
  readonly reached: Uint8Array;
  /** The squares whose moves are still to be taken. */
  readonly fresh: Square[];
  /** The moves that lead to another stage, and by square, those that come from one. */
  readonly exits: Map<BoardMove, StoryStage>;
  readonly entrances: Map<Square, (readonly [StoryStage, BoardMove])[]>;
}

/** The squares that a player may come to, stage by stage. It finds all that can be reached, and may find more. */
export class Stages {
  readonly first: StoryStage;
  private readonly byKey = new Map<string, StoryStage>();
  /** That of its values, when each was last filled. */
  private readonly versions = new Map<StoryStage, number>();
  private readonly waiting = new Set<StoryStage>();
  private readonly milestoneSlots: ReadonlySet<number>;

  constructor(
    private readonly board: Board,
    readonly milestones: ReadonlySet<number>,
  ) {
    this.milestoneSlots = new Set([...milestones].map(slotOf));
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

  private stageWith(valueOf: (variable: number) => number, earlier?: StoryStage): StoryStage {
    const known = this.find(valueOf);
    if (known) return known;
    if (this.byKey.size > MOST_STAGES_EACH * (this.milestones.size + MOST_STAGES_EACH))
      throw new LimitPassed('entries');
    const { squares, guards, lists, graph } = this.board;
    graph.subject.budget.spend(
      'entries',
      this.milestones.size + (squares.length + guards.count + lists.linkCount) / BYTES_PER_ENTRY,
    );
    const stage: StoryStage = {
      rank: this.byKey.size,
      values: new Values(this.board.lists),
      verdicts: new Verdicts(this.board, earlier?.verdicts),
      reached: new Uint8Array(squares.length),
      fresh: [],
      exits: new Map(),
      entrances: new Map(),
    };
    for (const variable of this.milestones) stage.values.fix(variable, valueOf(variable));
    this.byKey.set(this.keyOf(valueOf), stage);
    return stage;
  }

  private reach(stage: StoryStage, square: Square): void {
    if (stage.reached[square.id]) return;
    stage.reached[square.id] = 1;
    stage.fresh.push(square);
  }

  private fill(stage: StoryStage): void {
    const { budget } = this.board.graph.subject;
    const { values, verdicts, reached, fresh } = stage;
    for (let version = -1; version !== values.version;) {
      version = values.version;
      for (const { moves } of verdicts.update(values))
        for (const move of moves) if (reached[move.from.id]) this.take(move, stage);
      for (let square = fresh.pop(); square; square = fresh.pop()) {
        budget.spend('steps');
        for (const move of square.moves) this.take(move, stage);
      }
    }
    this.versions.set(stage, values.version);
    for (const next of new Set(stage.exits.values())) {
      next.values.addAll(values, this.milestoneSlots);
      if (next.fresh.length > 0 || this.versions.get(next) !== next.values.version) this.waiting.add(next);
    }
  }

  private take(move: BoardMove, stage: StoryStage): void {
    const verdict = stage.verdicts.byGuard[move.guard] ?? 0;
    if (!(verdict & MAY_PASS)) return;
    const next =
      verdict & BRINGS_NEWS && move.to[0] !== this.board.won ? this.stageAfter(move, stage) : stage;
    for (const square of move.to) this.reach(next, square);
  }

  private stageAfter(move: BoardMove, stage: StoryStage): StoryStage {
    const { values, exits } = stage;
    const changes = move.links.filter((link) => values.effectOf(link).results.length > 0);
    const isFollowed = ({ variable }: Link): boolean => this.milestones.has(variable);
    const next = changes.some(isFollowed) ? (exits.get(move) ?? this.addExit(move, stage)) : stage;
    for (const link of changes)
      if (!isFollowed(link)) next.values.add(link.variable, values.effectOf(link).results);
    return next;
  }

  private addExit(move: BoardMove, stage: StoryStage): StoryStage {
    const { values } = stage;
    const after = new Map(move.links.map((link) => [link.variable, values.effectOf(link).results[0]]));
    const next = this.stageWith((one) => after.get(one) ?? values.of(one)[0] ?? 0, stage);
    stage.exits.set(move, next);
    for (const square of move.to)
      next.entrances.set(square, [...(next.entrances.get(square) ?? []), [stage, move]]);
    return next;
  }
}
