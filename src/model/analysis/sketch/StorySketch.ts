import type { RouteGuide, Situation } from '../search/RouteGuide';
import { HARDEST } from '../search/happenings';
import { stateAfter, type State } from '../search/sets/Rewrite';
import type { StateGraph } from '../search/StateGraph';
import { areTrainersInTheWay } from '../search/trainersInTheWay';
import { isGuess } from '../search/Variables';
import type { Way } from '../search/ways';
import type { Board, BoardMove, Square } from './Board';
import { Stages, type StoryStage } from './Stages';
import { linksOf } from './Values';

/** An entry of the budget has room for so many distances. */
const DISTANCES_PER_ENTRY = 6;

type Spot = readonly [StoryStage, Square];

/**
 * A game in which only the milestones are followed. Any other variable may have any of its values at any time, so a
 * square has hope only if, whatever those values, one of its moves leads to hope. If every square that is reached has,
 * the real game has no dead end. If not, nothing is proved.
 */
export class StorySketch implements RouteGuide {
  readonly graph: StateGraph;
  /** The rests that are reached, and from which it knows no sure way to the end. */
  readonly hopeless: readonly Spot[];
  private readonly stages: Stages;
  /** By square, the order in which each was found to have hope, or 0. */
  private readonly distances = new Map<StoryStage, Int32Array>();
  private readonly found = new WeakMap<State, StoryStage | undefined>();
  private count = 0;

  constructor(
    private readonly board: Board,
    milestones: ReadonlySet<number>,
  ) {
    this.graph = board.graph;
    this.stages = new Stages(board, milestones);
    const { all } = this.stages;
    this.graph.subject.budget.spend('entries', (all.length * board.squares.length) / DISTANCES_PER_ENTRY);
    for (const stage of all) this.distances.set(stage, new Int32Array(board.squares.length));
    this.giveHope(
      all.map((stage) => [stage, board.won]),
      0,
    );
    const isRest = ([, square]: Spot): boolean =>
      !!square.stop.region || square === board.start || square.stop === this.graph.stranded;
    let left = this.withoutHope();
    for (let hardship = 1; hardship <= HARDEST && left.some(isRest); hardship++) {
      this.giveHope(
        left.filter((spot) => this.isSure(...spot, hardship)),
        hardship,
      );
      left = this.withoutHope();
    }
    this.hopeless = left.filter(isRest);
  }

  /** Whether an answer may depend on a trainer of whom no count is kept. */
  get isInDoubt(): boolean {
    const { stages, board } = this;
    return areTrainersInTheWay(this.graph, (stop, test) => {
      const links = linksOf(test);
      return stages.all.some(
        ({ values, reached }) =>
          !values.obstacleIn(links) && board.squaresOf(stop).some(({ id }) => reached[id]),
      );
    });
  }

  /**
   * The variables that are not followed, and that stand between a square with no hope and one that has. It then takes
   * those squares as hopeful, to find the next, so the sketch is of no more use.
   */
  findSuspects(): readonly number[] {
    const suspects = new Set<number>();
    // Where one wakes or lands is no cause: it has no hope only because the place has none.
    let left = this.withoutHope().filter(([, { stop }]) => stop.area > 0 || stop === this.graph.start);
    for (let count = -1; count !== this.count;) {
      count = this.count;
      const brink = left.filter(([stage, { moves }]) =>
        moves.some((move) => this.leadsToHope(move, stage, HARDEST)),
      );
      for (const [stage, { moves }] of brink)
        for (const move of moves.filter((one) => this.leadsToHope(one, stage, HARDEST)))
          for (const link of move.links) if (!stage.values.ensures(link)) suspects.add(link.variable);
      this.graph.subject.budget.spend('steps', left.length);
      this.giveHope(brink, HARDEST);
      left = left.filter((spot) => !this.distanceAt(...spot));
    }
    return [...suspects].filter((one) => !isGuess(one) && !this.stages.milestones.has(one));
  }

  hasHope(situation: Situation): boolean {
    return this.distanceOf(situation) < Infinity;
  }

  distanceOf({ stop, state }: Situation): number {
    if (stop === this.graph.won) return 0;
    if (!this.found.has(state))
      this.found.set(
        state,
        this.stages.find((variable) => state.get(variable) ?? 0),
      );
    const [stage, square] = [this.found.get(state), this.board.squareOf(stop, state)];
    return (stage && square && this.distanceAt(stage, square)) || Infinity;
  }

  /** The easiest way that leads nearer, and of those the one that leads nearest. */
  wayFrom(situation: Situation): Way | undefined {
    const limit = this.distanceOf(situation);
    let best: { readonly way: Way; readonly distance: number } | undefined;
    for (const way of situation.stop.ways) {
      const state =
        !way.repeats &&
        way.hardship <= (best?.way.hardship ?? HARDEST) &&
        stateAfter(way.rewrite, situation.state);
      const distance = state ? this.distanceOf({ stop: way.to, state }) : Infinity;
      if (distance < (best?.way.hardship === way.hardship ? best.distance : limit)) best = { way, distance };
    }
    return best?.way;
  }

  private distanceAt(stage: StoryStage, { id }: Square): number {
    return this.distances.get(stage)?.[id] ?? 0;
  }

  private withoutHope(): readonly Spot[] {
    return [...this.distances].flatMap(([stage, distances]) =>
      this.board.squares
        .filter(({ id }) => stage.reached[id] && !distances[id])
        .map((square): Spot => [stage, square]),
    );
  }

  /** To these spots, and from there backwards, nearest first. */
  private giveHope(first: readonly Spot[], hardship: number): void {
    let next: Spot[] = [];
    const add = (stage: StoryStage, square: Square): void => {
      this.distances.get(stage)?.fill(++this.count, square.id, square.id + 1);
      next.push([stage, square]);
    };
    const consider = (stage: StoryStage, move: BoardMove): void => {
      const { from, links } = move;
      if (!stage.reached[from.id] || this.distanceAt(stage, from) || !this.leadsToHope(move, stage, hardship))
        return;
      if (links.every((link) => stage.values.ensures(link)) || this.isSure(stage, from, hardship))
        add(stage, from);
    };
    for (const spot of first) add(...spot);
    while (next.length > 0) {
      const ring = next;
      next = [];
      this.graph.subject.budget.spend('steps', ring.length);
      for (const [stage, square] of ring) {
        for (const move of square.movesIn) consider(stage, move);
        for (const [earlier, move] of stage.entrances.get(square) ?? []) consider(earlier, move);
      }
    }
  }

  private leadsToHope(move: BoardMove, stage: StoryStage, hardship: number): boolean {
    if (move.hardship > hardship) return false;
    const distances = this.distances.get(stage.exits.get(move) ?? stage);
    for (const { id } of move.to) if (!distances?.[id]) return false;
    return !stage.values.obstacleIn(move.links);
  }

  private isSure(stage: StoryStage, { moves }: Square, hardship: number): boolean {
    const good = moves.filter((move) => this.leadsToHope(move, stage, hardship));
    return stage.values.areCoveredBy(
      good.map(({ links }) => links),
      this.graph.subject.budget,
    );
  }
}
