import type { IAction } from '../../actions';
import type { Item } from '../../content/tables';
import { ahead, distance, sameCell, type Spot } from '../../geometry';
import { stride } from '../../map/stride';
import { World } from '../../map/World';
import type { ModelState } from '../../ModelState';
import type { Plan } from '../bot/PromptAnswerer';
import type { Happening } from '../search/happenings';
import { withValues } from '../search/sets/Rewrite';
import type { ActionSite } from '../search/sites';
import type { RouteGuide, Situation } from '../search/RouteGuide';
import type { Way } from '../search/ways';
import { Performer } from './Performer';
import { RegionWalker } from './RegionWalker';
import { distanceOf, situationAfter } from './routes';

/** Moments given to someone to stroll up, or to look the other way. */
const MOST_WAITS = 400;

/** Plays one action of a route: it walks to the place, waits for the time and the people, and presses the keys. */
export class ActionPlayer {
  constructor(
    private readonly model: ModelState,
    private readonly world: World,
    private readonly guide: RouteGuide,
    private readonly performer: Performer,
    private readonly walker: RegionWalker,
  ) {}

  /** Says whether it came to play the action. With a `standing`, it also waits for the time that the action needs. */
  *take(ways: readonly Way[], situation?: Situation): Plan<boolean> {
    const { performer, model } = this;
    const happenings = ways.flatMap((way) => way.happenings);
    const { site, from } = ways[0] ?? {};
    const isEasy = !happenings.some(
      (happening) => happening.type === 'contest' && happening.result === 'lost',
    );
    performer.expect([]);
    if (model.progress.easy !== isEasy) yield { type: 'setEasy', easy: isEasy };
    if (site?.from && from?.region && site.act !== 'wait' && site.act !== 'keep') {
      yield* this.sendOutPupil(happenings);
      if (!(yield* this.walker.walkTo(site.from, from.region))) return false;
      for (let paces = 0; situation && !this.isTimeFor(ways, situation); paces++)
        if (paces > (model.content.rules.day?.length ?? 0) || !(yield* this.walker.pace(from.region)))
          return false;
      for (let waits = 0; !this.arePeopleReady(site, happenings, ways.at(-1)?.end); waits++) {
        const { duels } = performer;
        yield* performer.play({ type: 'wait' });
        if (waits > MOST_WAITS || performer.duels > duels || !sameCell(model.progress.hero, site.from))
          return false;
      }
    }
    performer.expect(happenings);
    for (const action of this.keysFor(site, happenings)) if (model.isAtRest) yield action;
    yield* performer.settle();
    const isInDuel = happenings.some(({ type }) => type === 'contest');
    for (const one of site?.act === 'keep' || isInDuel ? [] : happenings)
      if (one.type === 'useUp') yield* this.useOf(one.item);
    yield* performer.settle();
    return true;
  }

  private keysFor(site: ActionSite | undefined, [happening]: readonly Happening[]): readonly IAction[] {
    if (happening?.type === 'travel') return [{ type: 'travel', to: happening.to.mark }];
    const { progress } = this.model;
    const { households } = this.guide.graph.subject.variables;
    const { hero, bag, team } = progress;
    const walk = { type: 'walk', direction: site?.from?.facing ?? hero.facing } as const;
    const rankOf = (id: string | undefined): number => bag.findIndex(({ item }) => item.id === id);
    if (site?.act === 'wait') return [{ type: 'wait' }];
    if (site?.act === 'examine') return site.stroller ? [walk, { type: 'interact' }] : [{ type: 'interact' }];
    if (site?.act === 'keep' && happening?.type === 'rearrange')
      return [households.actionFor(happening.rearrangement, progress)];
    if (site?.act === 'keep' && happening?.type === 'evolve')
      return [
        {
          type: 'useItem',
          item: rankOf(happening.item.id),
          creature: households.rankOf(happening.member, team),
        },
      ];
    if (site?.act === 'keep' && happening?.type === 'useUp')
      return [...this.useOf(happening.item), { type: 'wait' }];
    this.world.reconsider();
    const next = stride(hero, walk.direction, this.world);
    const script = next.kind === 'locked' ? next.door.locked : next.kind === 'blocked' && next.shut?.script;
    return !site || 'to' in next || (script && script.length > 0) ? [walk] : [walk, { type: 'interact' }];
  }

  private useOf(item: Item | undefined): readonly IAction[] {
    const rank = this.model.progress.bag.findIndex((stack) => stack.item.id === item?.id);
    const uses = this.model
      .offers()
      .filter(({ action, blocked }) => !blocked && 'item' in action && action.item === rank);
    return uses.slice(0, 1).map(({ action }) => action);
  }

  private isTimeFor(ways: readonly Way[], planned: Situation): boolean {
    const { guide } = this;
    const { phase } = guide.graph.subject.variables;
    if (phase.most === 0 || !planned.stop.region?.isRoomy) return true;
    const state = withValues(planned.state, [[phase.rank, phase.valueIn(this.model.progress)]]);
    return distanceOf(situationAfter(ways, { ...planned, state }), guide) < distanceOf(planned, guide);
  }

  private arePeopleReady(
    { from, stroller, layout }: ActionSite,
    happenings: readonly Happening[],
    end: Spot | undefined,
  ): boolean {
    const { world } = this;
    if (!from || !layout) return true;
    world.reconsider();
    const { here, present } = world;
    const poseOf = (rank: number): ReturnType<typeof here.poseOf> | undefined => {
      const thing = here.map.things[rank];
      return thing?.kind === 'person' && !present.absent.has(rank)
        ? here.poseOf({ rank, thing }, present)
        : undefined;
    };
    if (stroller) return sameCell(poseOf(stroller.rank) ?? stroller.cell, stroller.cell);
    const inFront = here.thingAt(ahead(from, from.facing), 'person', present);
    if (inFront && layout.plan.freeStrollers.has(inFront.rank)) return false;
    // To pass unseen, any way of looking elsewhere will do.
    const isPlainStep =
      end?.map === from.map && distance(from, end) === 1 && happenings.every(({ type }) => type === 'watch');
    if (isPlainStep && world.challengersAt(end).length === 0) return true;
    return happenings.every(
      (one) => one.type !== 'watch' || (poseOf(one.rank)?.facing ?? one.facing) === one.facing,
    );
  }

  /** Only those in the team learn, and the lead learns most. */
  private *sendOutPupil(happenings: readonly Happening[]): Plan {
    const { model, performer } = this;
    const { team, storage } = model.progress;
    const lesson = happenings.find((one) => one.type === 'train' || one.type === 'fighter');
    const { households } = this.guide.graph.subject.variables;
    const rankIn = (list: typeof team): number =>
      list.findIndex(
        ({ species }) =>
          !!lesson && 'species' in lesson && [species, households.kindOf(species)].includes(lesson.species),
      );
    if (!lesson) return;
    const stored = rankIn(team) < 0 ? rankIn(storage) : -1;
    const summons = [
      { type: 'withdraw', stored } as const,
      { type: 'swap', stored, creature: team.length - 1 } as const,
    ];
    const summon = summons.find((action) => !model.refusal(action));
    if (summon) yield* performer.play(summon);
    if (rankIn(team) > 0 && (lesson.type === 'fighter' || model.content.rules.sharedExperience === 0))
      yield { type: 'reorder', creature: rankIn(team), to: 0 };
  }
}
