import { at } from '../../GameState';
import type { RouteGuide, Situation } from '../search/RouteGuide';
import { HARDEST } from '../search/happenings';
import { stateAfter, type State } from '../search/sets/Rewrite';
import type { StateGraph } from '../search/StateGraph';
import { areTrainersInTheWay } from '../search/trainersInTheWay';
import { isGuess } from '../search/Variables';
import type { Way } from '../search/ways';
import type { Board, BoardMove, Square } from './Board';
import { Stages, type StoryStage } from './Stages';
import { BRINGS_NEWS, MAY_PASS, MUST_PASS } from './Verdicts';

/** An entry of the budget has room for so many distances. */
const DISTANCES_PER_ENTRY = 6;

type Spot = readonly [StoryStage, Square];

/** In place of a distance: no hope yet, though one of its moves may lead to some. */
const ON_THE_BRINK = -1;

/**
 * A game in which only the milestones are followed. Any other variable may have any of its values at any time, so a
 * square has hope only if, whatever those values, one of its moves leads to hope. If every square that is reached has,
 * the real game has no dead end. If not, nothing is proved.
 */
export class StorySketch implements RouteGuide {
  readonly graph: StateGraph;
  /** Whether it knows a sure way to the end from every rest that is reached. */
  readonly isFlawless: boolean;
  private readonly stages: Stages;
  /** By stage and by square, the order in which each was found to have hope, if it was. */
  private readonly distances: readonly Int32Array[];
  private readonly found = new WeakMap<State, StoryStage | undefined>();
  private brink: Spot[] = [];
  private count = 0;

  constructor(
    private readonly board: Board,
    milestones: ReadonlySet<number>,
  ) {
    this.graph = board.graph;
    this.stages = new Stages(board, milestones);
    const { all } = this.stages;
    this.graph.subject.budget.spend('entries', (all.length * board.squares.length) / DISTANCES_PER_ENTRY);
    this.distances = all.map(() => new Int32Array(board.squares.length));
    this.giveHope(
      all.map((stage) => [stage, board.won]),
      0,
    );
    const rests = board.squares.filter(
      (square) => square.stop.region || square === board.start || square.stop === this.graph.stranded,
    );
    const haveAllHope = (): boolean =>
      all.every((stage) =>
        rests.every((rest) => !stage.reached[rest.id] || this.distanceAt(stage, rest) > 0),
      );
    this.isFlawless = haveAllHope();
    for (let hardship = 1; hardship <= HARDEST && !this.isFlawless; hardship++) {
      this.giveHope(
        this.spotsOnTheBrink().filter((spot) => this.isSure(...spot, hardship)),
        hardship,
      );
      this.isFlawless = haveAllHope();
    }
  }

  /** Whether an answer may depend on a trainer of whom no count is kept. */
  get isInDoubt(): boolean {
    const { stages, board } = this;
    return areTrainersInTheWay(this.graph, (stop, test) => {
      const links = board.lists.linksOf(test);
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
    for (let count = -1; count !== this.count;) {
      count = this.count;
      // Where one wakes or lands is no cause: it has no hope only because the place has none.
      const left = this.spotsOnTheBrink().filter(
        ([, { stop }]) => stop.area > 0 || stop === this.graph.start,
      );
      const held = left.filter(([stage, { moves }]) => {
        const hopeful = moves.filter((move) => this.leadsToHope(move, stage, HARDEST));
        for (const link of hopeful.flatMap(({ links }) => stage.values.doubtsIn(links)))
          suspects.add(link.variable);
        return hopeful.length > 0;
      });
      this.graph.subject.budget.spend('steps', left.length);
      // To see again where one may wake would take longer than all the rest.
      this.giveHope(held, HARDEST - 1);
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
    const distance = stage && square ? this.distanceAt(stage, square) : 0;
    return distance > 0 ? distance : Infinity;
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

  private distanceAt({ rank }: StoryStage, { id }: Square): number {
    return this.distances[rank]?.[id] ?? 0;
  }

  private setDistance({ rank }: StoryStage, { id }: Square, distance: number): void {
    at(this.distances, rank)[id] = distance;
  }

  private spotsOnTheBrink(): readonly Spot[] {
    return (this.brink = this.brink.filter((spot) => this.distanceAt(...spot) === ON_THE_BRINK));
  }

  /** To these spots, and from there backwards, nearest first. */
  private giveHope(first: readonly Spot[], hardship: number): void {
    let next: Spot[] = [];
    const add = (stage: StoryStage, square: Square): void => {
      this.setDistance(stage, square, ++this.count);
      next.push([stage, square]);
    };
    const consider = (stage: StoryStage, move: BoardMove): void => {
      const { from, guard } = move;
      const distance = this.distanceAt(stage, from);
      if (distance > 0 || !stage.reached[from.id] || !this.leadsToHope(move, stage, HARDEST)) return;
      const isCertain = (stage.verdicts.byGuard[guard] ?? 0) & MUST_PASS;
      if (move.hardship <= hardship && (isCertain || this.isSure(stage, from, hardship)))
        return add(stage, from);
      if (distance !== ON_THE_BRINK) this.brink.push([stage, from]);
      this.setDistance(stage, from, ON_THE_BRINK);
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
    const verdict = stage.verdicts.byGuard[move.guard] ?? 0;
    if (move.hardship > hardship || !(verdict & MAY_PASS)) return false;
    const next = verdict & BRINGS_NEWS ? (stage.exits.get(move) ?? stage) : stage;
    for (const square of move.to) if (this.distanceAt(next, square) <= 0) return false;
    return true;
  }

  private isSure(stage: StoryStage, { moves }: Square, hardship: number): boolean {
    const good = moves.filter((move) => this.leadsToHope(move, stage, hardship));
    return stage.values.areCoveredBy(
      good.map(({ links }) => links),
      this.graph.subject.budget,
    );
  }
}
