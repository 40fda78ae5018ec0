import type { Condition } from '../../content/Condition';
import type { Content } from '../../content/Content';
import { departureFrom, destinationsIn } from '../../content/RegionMap';
import type { Step } from '../../content/Script';
import { ahead, DIRECTIONS, sameSpot, type Direction } from '../../geometry';
import { quarryOf } from '../../map/goal';
import type { World } from '../../map/World';
import type { Position, Progress } from '../../Progress';
import { canComeBack, isPureGain } from './gains';
import { hardshipOf } from './happenings';
import { Extras } from './regions/Extras';
import { isAlways } from './regions/kinds';
import { MapLayouts, type MapRegion } from './regions/MapLayout';
import { Rewrites, type Operation, type Rewrite, type State } from './sets/Rewrite';
import { StateSets } from './sets/StateSets';
import { mayFallOn, sitesIn, type ActionSite } from './sites';
import type { Subject } from './Subject';
import { Ledger } from './suppose/Ledger';
import { SupposedPosition } from './suppose/SupposedPosition';
import { SupposedWorld } from './suppose/SupposedWorld';
import { supposeTrade } from './suppose/trades';
import { FIRST_LEAD, Trial, type Lead } from './suppose/Trial';
import { repeatsOf, type Stop, type Way } from './ways';

/** An action that still has ways to try. One that was paused goes on from its tape, or trades at its shop. */
interface Task {
  readonly id: number;
  readonly site: ActionSite;
  readonly tape?: readonly number[];
  readonly shop?: Step & { type: 'shop' };
  leads: { readonly lead: Lead; readonly rewrite: Rewrite | undefined }[];
}

/** The stops of a game and the ways between them, learnt by trying each action in the game's own model. */
export class StateGraph {
  readonly sets: StateSets;
  readonly layouts: MapLayouts;
  readonly stops: Stop[] = [];
  readonly start: Stop;
  readonly won: Stop;
  readonly fallen: Stop;
  readonly stranded: Stop;
  readonly rewrites = new Rewrites();
  private readonly extras: Extras;
  private readonly tasks = new Map<Stop, readonly Task[]>();
  private readonly rests = new Map<MapRegion, Map<Direction | undefined, Stop>>();
  private readonly pauses = new Map<ActionSite, Map<string, Stop>>();
  /** Where fast travel goes through, one for each condition on leaving. */
  private readonly crossroads = new Map<Condition, Stop>();
  private readonly areas = new Map<string, number>();
  private readonly known = new Map<string, Way>();
  private readonly quarry: readonly (readonly ['beaten' | 'wildGone', string])[] | undefined;
  private readonly mayFinish = new Set<Stop>();
  private taskCount = 0;

  constructor(
    readonly subject: Subject,
    pack: Content,
  ) {
    this.sets = new StateSets(subject.budget);
    this.layouts = new MapLayouts(subject);
    this.extras = new Extras(subject.content);
    this.start = this.addStop('', [this.taskAt({ act: 'open' })]);
    this.won = this.addStop('', []);
    this.fallen = this.addStop('', [this.taskAt({ act: 'wake' })]);
    this.stranded = this.addStop('', []);
    const quarry = pack.goal === 'everything' ? quarryOf(pack) : undefined;
    this.quarry = quarry && [
      ...[...quarry.trainers].map((id) => ['beaten', id] as const),
      ...[...quarry.wild].map((id) => ['wildGone', id] as const),
    ];
  }

  /** The test for a hero with no creature, if there can be one. */
  get unarmed(): Rewrite | undefined {
    const trial = new Trial(new Map(), FIRST_LEAD);
    return new Ledger(this.subject, trial, () => 0).menagerie.canFight
      ? undefined
      : this.rewrites.of(trial.operations);
  }

  /** Makes sure that every way out of a stop is known, for its states. `stateFor` gives one that passes a test, if any. */
  learn(stop: Stop, stateFor: (test: Rewrite | undefined) => State | undefined): void {
    for (const task of this.tasks.get(stop) ?? []) {
      const leads = task.leads;
      if (leads.length === 0) continue;
      task.leads = [];
      for (const open of leads) {
        const state = stateFor(open.rewrite);
        if (!state) {
          task.leads.push(open);
          continue;
        }
        this.subject.budget.spend('trials');
        // A trial looks through the things of its map.
        this.subject.budget.spend('steps', task.site.layout?.plan.map.things.length ?? 0);
        const trial = new Trial(state, open.lead, task.tape, task.id);
        this.attempt(stop, task, trial);
        for (const lead of trial.leads) leads.push({ lead, rewrite: this.rewrites.of(lead.operations) });
      }
    }
    this.learnVictory(stop);
  }

  stateOf(progress: Progress): State {
    return this.subject.variables.stateOf({ ...progress, refuge: this.standInFor(progress.refuge) });
  }

  /** The stop of a game that is at rest. */
  restOf(world: World): Stop {
    const { hero, cleared } = world.progress;
    const region = this.layouts.of({ hero, cleared, people: this.extras.leftIn(world) }).regionAt(hero);
    const { plan } = region.layout;
    const mayBeCrowded =
      this.subject.chores.length > 0 && plan.model.thingsOn(hero).some(({ when }) => !isAlways(when));
    const facing =
      !region.isRoomy && (mayBeCrowded || plan.isExamined(ahead(hero, hero.facing)))
        ? hero.facing
        : undefined;
    const stops = this.rests.get(region) ?? new Map<Direction | undefined, Stop>();
    const known = stops.get(facing);
    if (known) return known;
    const stop = this.addStop(
      hero.map,
      sitesIn(region, facing, this.subject).map((site) => this.taskAt(site)),
      region,
    );
    this.rests.set(region, stops.set(facing, stop));
    if (region.isRoomy) this.letTimePass(stop);
    if (mayFallOn(plan.map, this.subject)) this.letFall(stop, region);
    this.letTravel(stop, region);
    return stop;
  }

  private attempt(from: Stop, { site, shop }: Task, trial: Trial): void {
    const { subject } = this;
    if (shop) {
      supposeTrade(shop, subject, trial, new Ledger(subject, trial, () => 0));
      return this.addWay(from, from, trial, site);
    }
    const world = new SupposedWorld(subject, trial, site, this.layouts);
    new SupposedPosition(world).play();
    const { halt, progress } = world;
    if (halt?.type === 'abandoned') return;
    if (halt)
      return this.addWay(
        from,
        halt.type === 'paused' ? this.pauseOf(site, halt, trial) : this[halt.type],
        trial,
        site,
      );
    const { refuge, refuges } = subject.variables;
    if (progress.refuge !== world.oldRefuge)
      trial.set(refuge, refuges.numberOf(this.standInFor(progress.refuge)));
    world.ledger.rebase(progress.hero.x + progress.hero.y);
    this.addWay(from, this.restOf(world), trial, site, progress.hero);
  }

  /** To wake on one cell of a region is as good as on another, where no scene can come between and no clock counts. */
  private standInFor(refuge: Position): Position {
    const { relevance, variables } = this.subject;
    const { layout, isRoomy, first } = this.layouts
      .of({ hero: refuge, people: new Map(), cleared: [] })
      .regionAt(refuge);
    const isAlike =
      isRoomy &&
      !sameSpot(refuge, variables.refuges.thingOf(0)) &&
      variables.phase.most === 0 &&
      !relevance.hasScenesOn(layout.plan.map);
    return isAlike ? { map: refuge.map, ...first, facing: 'down' } : refuge;
  }

  private pauseOf(
    site: ActionSite,
    { key, shop }: { key: string; shop?: Task['shop'] },
    { tape }: Trial,
  ): Stop {
    const stops = this.pauses.get(site) ?? new Map<string, Stop>();
    const tasks = (): readonly Task[] => [
      { ...this.taskAt(site), tape },
      ...(shop ? [{ ...this.taskAt(site), shop }] : []),
    ];
    const stop = stops.get(key) ?? this.addStop(site.from?.map ?? '', tasks());
    this.pauses.set(site, stops.set(key, stop));
    return stop;
  }

  private letTimePass(stop: Stop): void {
    const { variables, content } = this.subject;
    if (variables.phase.most === 0) return;
    for (let steps = 2; steps <= (content.rules.day?.length ?? 0); steps *= 2)
      this.addWay(stop, stop, this.shift(steps, 'pace'));
  }

  private letFall(stop: Stop, { first, isRoomy }: MapRegion): void {
    for (const steps of isRoomy ? [0, 1] : [0])
      this.addWay(stop, this.fallen, this.shift(first.x + first.y + steps, 'doubt'));
  }

  /** Leaving costs no trial, and each landing is tried once from the crossroads, not once from every stop. */
  private letTravel(stop: Stop, region: MapRegion): void {
    const { first, layout } = region;
    const { content } = this.subject;
    const departure = departureFrom(layout.plan.map.id, content.region);
    if (!departure || destinationsIn(content.region).length === 0) return;
    const crossroads =
      this.crossroads.get(departure) ?? this.addStop('', [this.taskAt({ act: 'travel', departure })]);
    this.crossroads.set(departure, crossroads);
    // Where the time counts, a cell and its neighbour stand for all those of the region.
    const beside = DIRECTIONS.map((side) => ahead(first, side)).find((cell) => layout.isIn(region, cell));
    for (const { x, y } of beside ? [first, beside] : [first]) {
      const from = { map: layout.plan.map.id, x, y, facing: 'down' } as const;
      this.addWay(stop, crossroads, this.shift(x + y), { act: 'travel', from, layout });
    }
  }

  private shift(steps: number, type?: 'pace' | 'doubt'): Trial {
    const trial = new Trial(new Map(), FIRST_LEAD);
    if (type) trial.note({ type });
    new Ledger(this.subject, trial, () => steps).rebase(0);
    return trial;
  }

  /** The goal `everything` is asked about only once all that it counts has been met, which keeps variables in order. */
  private learnVictory(stop: Stop): void {
    const { quarry } = this;
    const { variables } = this.subject;
    if (!quarry || !stop.region || this.mayFinish.has(stop)) return;
    if (!quarry.every(([roll, id]) => variables.knows(roll, id))) return;
    this.mayFinish.add(stop);
    const operations = quarry.map(([roll, id]): Operation => {
      return {
        variable: variables.entryOf(roll, id).rank,
        key: '=1',
        apply: (value) => (value === 1 ? 1 : undefined),
      };
    });
    this.addWay(stop, this.won, { operations, happenings: [], written: new Map(), asked: [] });
  }

  private taskAt(site: ActionSite): Task {
    return { id: this.taskCount++, site, leads: [{ lead: FIRST_LEAD, rewrite: undefined }] };
  }

  private addStop(map: string, tasks: readonly Task[], region?: MapRegion): Stop {
    const area = this.areas.get(map) ?? this.areas.size;
    const stop = { id: this.stops.length, area, region, ways: [], waysIn: [], gains: new Map() };
    this.areas.set(map, area);
    this.stops.push(stop);
    this.tasks.set(stop, tasks);
    return stop;
  }

  private addWay(
    from: Stop,
    to: Stop,
    trial: Pick<Trial, 'operations' | 'happenings' | 'written' | 'asked'>,
    site?: ActionSite,
    end?: Position,
  ): void {
    const { operations, happenings, written, asked } = trial;
    if (from === to && written.size === 0 && site?.act !== 'hunt') return;
    const rewrite = this.rewrites.of(operations);
    const hardship = hardshipOf(happenings);
    const key = `${from.id} ${to.id} ${rewrite?.id}`;
    if ((this.known.get(key)?.hardship ?? Infinity) <= hardship) return;
    const way = { from, to, rewrite, site, end, happenings, written, asked, hardship };
    this.known.set(key, way);
    const { options, relevance } = this.subject;
    const staysNear =
      from === to || (site && end && to.region?.layout === site.layout && canComeBack(site, end));
    if (options.isGreedy && rewrite && staysNear && isPureGain(happenings, relevance))
      from.gains.set(way, this.rewrites.twice(rewrite));
    for (const one of [way, ...repeatsOf(way, this.subject.variables, this.rewrites)]) {
      from.ways.push(one);
      to.waysIn.push(one);
    }
  }
}
