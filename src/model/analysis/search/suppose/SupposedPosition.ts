import { groundAt, wildsAt } from '../../../content/GameMap';
import { destinationsIn } from '../../../content/RegionMap';
import type { Script } from '../../../content/Script';
import { at, STAY, type Transition } from '../../../GameState';
import { DIRECTIONS, facingTo, sameCell, sameSpot } from '../../../geometry';
import type { Approach, Cause } from '../../../map/Approach';
import { PositionModel } from '../../../map/PositionModel';
import { landOn } from '../../../map/room';
import { isOpenToTravel } from '../../../map/travel';
import { isStroller, nextPose } from '../../../map/wandering';
import type { Ambush } from '../../../map/wild';
import type { Story } from '../../../story/Story';
import { isTurner } from '../regions/Floorplan';
import { drawFrom } from './duels';
import { SupposedStory } from './SupposedStory';
import type { SupposedWorld } from './SupposedWorld';

/** The game's own `PositionModel`, playing the action of one site until the game is at rest or the trial stops. */
export class SupposedPosition extends PositionModel {
  private hasPlayedScript = false;

  constructor(private readonly supposed: SupposedWorld) {
    super(supposed);
  }

  play(): void {
    const { supposed } = this;
    const { site, progress, ledger, content } = supposed;
    const { hero } = progress;
    switch (site.act) {
      case 'open':
        progress.stage = 'new';
        for (const creature of content.start.team) ledger.menagerie.adopt(creature);
        for (const stack of content.start.bag) ledger.receive(stack);
        ledger.apply({ type: 'give', goods: { type: 'money', amount: content.start.money } });
        return this.follow(this.enter());
      case 'wake':
        landOn(progress.refuge, supposed);
        return this.follow(this.settle());
      case 'fall':
        return this.fall();
      case 'travel':
        return this.travel();
      case 'press':
      case 'hunt':
        this.follow(this.nextState({ type: 'walk', direction: hero.facing }));
        if (progress.steps > 0 && !supposed.halt) this.tendWounds();
        if (this.hasPlayedScript || progress.steps > 0 || !sameSpot(progress.hero, hero)) return;
        return this.follow(this.nextState({ type: 'interact' }));
      case 'examine':
        if (site.stroller) supposed.movePerson(site.stroller.rank, { ...site.stroller.cell, facing: 'down' });
        return this.follow(this.nextState({ type: 'interact' }));
      case 'wait':
      case 'keep':
        this.setOut();
        if (site.act === 'wait') this.letSomeoneMove();
        else this.keepHouse();
        return this.follow(this.settle());
    }
  }

  protected override storyOf(script: Script, cause: Cause, approach: Approach): Story {
    this.hasPlayedScript = true;
    return new SupposedStory(this.supposed, script, cause, approach);
  }

  /** In a region with room to walk, its own hunts stand for every step in the grass. */
  protected override ambush(): Ambush | undefined {
    const { supposed } = this;
    const { progress, site, content } = supposed;
    const lists = wildsAt(supposed.here.map, progress.hero);
    if (lists.length === 0) return undefined;
    const isPlain =
      !progress.cleared.some(supposed.layouts.planOf(progress.hero.map).minds) &&
      !groundAt(supposed.here.map, progress.hero).slides;
    if (isPlain && supposed.subject.relevance.skipsWild) return undefined;
    if (site.act !== 'hunt' && supposed.layouts.of(progress).regionAt(progress.hero).isRoomy)
      return undefined;
    const ambush = supposed.canFight ? drawFrom(lists, content.rules.encounterChance, supposed) : undefined;
    supposed.isGrassEndless = ambush?.usesUp === undefined;
    return ambush;
  }

  /** A supposed story asks nothing of anyone, so it ends as soon as it begins. */
  private follow(first: Transition | undefined): void {
    for (let next = first ?? STAY; next.type === 'push' && !this.supposed.halt;) {
      const end = next.state.enter?.();
      if (end?.type !== 'pop') throw new Error('A supposed story is waiting for the player.');
      next = this.supposed.halt ? STAY : this.resume(end.outcome);
    }
  }

  private fall(): void {
    const { supposed } = this;
    const { trial, progress, layouts } = supposed;
    const { refuge, refuges } = supposed.subject.variables;
    const { map } = progress.hero;
    if (!trial.test(refuge, `on ${map}`, (number) => refuges.thingOf(number).map === map))
      return supposed.abandon();
    trial.note({ type: 'doubt' });
    // Where the time counts, a cell and its neighbour stand for all those of the region.
    if (layouts.of(progress).regionAt(progress.hero).isRoomy) progress.steps += trial.choose([0, 1]);
    supposed.sendEveryoneHome();
    landOn(progress.refuge, supposed);
    this.follow(this.settle());
  }

  private travel(): void {
    const { supposed } = this;
    const { trial, site, content } = supposed;
    if (site.departure && !supposed.holds(site.departure)) return supposed.abandon();
    const to = trial.choose(destinationsIn(content.region));
    if (!isOpenToTravel(to, supposed)) return supposed.abandon();
    trial.note({ type: 'travel', to, place: to.landing.place });
    this.follow(this.travelTo(to));
  }

  private letSomeoneMove(): void {
    const { supposed } = this;
    const { trial, here, progress, site } = supposed;
    const rank = trial.choose(site.movers ?? []);
    const thing = at(here.map.things, rank);
    if (thing.kind !== 'person' || supposed.present.absent.has(rank)) return;
    const { x, y } = here.poseOf({ rank, thing }, supposed.present);
    trial.note({ type: 'wait' });
    if (isTurner(thing))
      return supposed.movePerson(rank, { x, y, facing: facingTo({ x, y }, progress.hero, 'down') });
    const pose = isStroller(thing) && nextPose({ rank, thing }, trial.choose(DIRECTIONS), supposed);
    if (pose && !sameCell(pose, { x, y })) supposed.movePerson(rank, pose);
  }

  /** Ground that hurts gives a potion a use, with no duel. */
  private tendWounds(): void {
    const { supposed } = this;
    const { trial, ledger, here, present, progress } = supposed;
    const { hurts, unless } = here.terrainOn(progress.hero, present);
    const potions = hurts ? supposed.subject.relevance.items.filter(({ use }) => use.type === 'heal') : [];
    if (potions.length === 0 || (unless && supposed.holds(unless)) || !supposed.canFight) return;
    const item = trial.choose([undefined, ...potions]);
    if (!item || !ledger.isTrue({ type: 'has', item: item.id, count: 1 })) return;
    trial.note({ type: 'useUp', item });
    ledger.receive({ item, count: -1 });
  }

  private keepHouse(): void {
    const { trial, ledger, subject } = this.supposed;
    const chore = trial.choose(subject.chores);
    if ('rearrangement' in chore) return ledger.menagerie.rearrange(chore.rearrangement);
    const { item } = chore;
    if (!ledger.isTrue({ type: 'has', item: item.id, count: 1 })) return;
    if (item.use.type !== 'evolve') trial.note({ type: 'useUp', item });
    else if (!ledger.menagerie.evolveWith(item)) return;
    ledger.receive({ item, count: -1 });
  }
}
