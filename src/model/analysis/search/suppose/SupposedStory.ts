import { meaningOf, type Branch, type Change } from '../../../content/meaning';
import type { Script, Step } from '../../../content/Script';
import { stepsOf } from '../../../content/scripts';
import { sameSpot, type Spot } from '../../../geometry';
import { cellKey } from '../../../map/findPath';
import type { Approach, Cause } from '../../../map/Approach';
import { canBeWon } from '../../../nim/Nim';
import type { ChanceFact } from '../../../story/facts';
import type { Reply } from '../../../story/present';
import { Story } from '../../../story/Story';
import type { Telling } from '../../../story/Telling';
import { soleDuelIn } from '../alikeDuels';
import { drawFrom, supposeDuel } from './duels';
import type { SupposedWorld } from './SupposedWorld';

/** At this breadth a trial pauses, so that the ways through a long script join up and do not multiply. */
const WIDEST_TRIAL = 64;

/** The game's own `Story`, in which every answer, result and roll is a choice of the trial's. */
export class SupposedStory extends Story {
  private step: Step | undefined;

  constructor(
    private readonly supposed: SupposedWorld,
    script: Script,
    cause: Cause,
    approach: Approach,
  ) {
    super(supposed, script, cause, approach);
    const { map } = supposed.progress.hero;
    supposed.ledger.menagerie.pupil = undefined;
    supposed.trail.push(typeof cause === 'object' ? `${cause.id} ${cause.x} ${cause.y}` : `${cause} ${map}`);
    if (supposed.subject.relevance.hasScript(script) || cause === 'grass')
      supposed.trial.note({ type: 'script', cause, map });
  }

  protected override *play(step: Step): Telling {
    yield* this.suppose(soleDuelIn(step, this.supposed.subject.relevance) ?? step);
    this.supposed.ledger.forgetGuesses();
  }

  private *suppose(step: Step): Telling {
    const { supposed } = this;
    const { trial, subject } = supposed;
    if (supposed.halt) return;
    this.step = undefined;
    if (!subject.relevance.hasStep(step)) {
      // It may still be the moment at which the hero is moved out of something.
      if (step.type !== 'if')
        yield* super.play(meaningOf(step).length > 1 ? { ...step, type: 'wait', seconds: 0 } : step);
      return;
    }
    if ((step.type === 'if' || step.type === 'ask') && this.pausesAt(step, trial.breadth >= WIDEST_TRIAL))
      return;
    const mayTurnBack = ({ needsCreature, endsScript }: Branch): boolean =>
      !!needsCreature || endsScript === 'turnBack';
    if (subject.relevance.grain === 'blind' && meaningOf(step).some(mayTurnBack) && !supposed.canFight)
      return supposed.stop({ type: 'stranded' });
    this.step = step;
    yield* super.play(step);
  }

  // eslint-disable-next-line require-yield -- nobody is asked anything
  protected override *present(step: Step): Telling<Reply> {
    return this.replyTo(step);
  }

  protected override rollFor({ percent }: ChanceFact): boolean {
    const { trial } = this.supposed;
    const isLucky = trial.choose([true, false].filter((lucky) => (lucky ? percent > 0 : percent < 100)));
    if (this.step && percent > 0 && percent < 100)
      trial.note({ type: 'luck', isLucky, place: this.step.place });
    return isLucky;
  }

  protected override *make(change: Change): Telling {
    const { supposed, step } = this;
    if (!step) return;
    if (change === step) supposed.trial.note({ type: 'change', change, place: step.place });
    if (['warp', 'walk', 'face', 'heal'].includes(change.type))
      supposed.trail.push(`${supposed.subject.steps.numberOf(step)}`);
    if (change.type === 'ending') return supposed.stop({ type: 'won' });
    if (change.type === 'shop') return void this.pausesAt(step, true);
    if (change.type === 'giveCreature' || change.type === 'alter') return supposed.apply(change);
    yield* super.make(change);
  }

  /** Only a refuge that the winner may guard makes a difference to how it ends. From any other, the hero just starts again. */
  protected override sufferDefeat(): void {
    const { supposed, approach } = this;
    const { trial, ledger, progress, subject } = supposed;
    const { refuge, refuges } = subject.variables;
    const near = new Set([approach.origin?.map, progress.hero.map, ...supposed.rivalsHomes]);
    ledger.payForDefeat();
    const { hero, cleared } = progress;
    const isNear = (spot: Spot): boolean =>
      near.has(spot.map) &&
      (cleared.length > 0 || sameSpot(spot, hero) || !subject.mapModel(spot.map).isBare(spot));
    const key = `near ${[...near].join()} ${hero.map} ${cleared.length > 0 || cellKey(hero)}`;
    const isFar =
      progress.refuge === supposed.oldRefuge &&
      !trial.test(refuge, key, (number) => isNear(refuges.thingOf(number)));
    if (!isFar) return super.sufferDefeat();
    ledger.rebase(0);
    supposed.stop({ type: 'fallen' });
  }

  protected override factsOnArrival(): string {
    const { ledger, trial, here } = this.supposed;
    if (stepsOf(here.map.arrival).every(({ type }) => type !== 'warp')) return '';
    const changed = [...ledger.touched].flatMap(([variable, kind]) => {
      const growth = kind === 'key' ? 0 : trial.growthOf(variable);
      return growth === 0 ? [] : [`${variable.rank} ${growth}`];
    });
    return changed.sort().join();
  }

  private replyTo(step: Step): Reply {
    const { supposed } = this;
    const { trial, content, progress } = supposed;
    switch (step.type) {
      case 'ask': {
        const answer = trial.choose([...step.choices.keys()]);
        trial.note({ type: 'answer', step, answer });
        return { answer };
      }
      case 'duel':
        supposed.rivalsHomes.push(step.trainer.id.split('/')[0] ?? '');
        return { result: supposeDuel(step, undefined, supposed) };
      case 'wildDuel':
        return {
          result: supposeDuel(
            step,
            { ...step, isEndless: this.cause === 'grass' && supposed.isGrassEndless },
            supposed,
          ),
        };
      case 'wildRoll': {
        const { wilds } = supposed.mapModel(step.map ?? progress.hero.map).map;
        const drawn = drawFrom(
          wilds.filter(({ name }) => name === step.list),
          100,
          supposed,
        );
        if (!drawn) return { result: 'fled', isUnfought: true };
        const result = supposeDuel(step, { ...drawn, isEndless: drawn.usesUp === undefined }, supposed);
        if (result === 'won' && drawn.usesUp !== undefined) progress.wildGone.add(drawn.usesUp);
        return { result };
      }
      case 'nim':
      case 'arena': {
        const isLost = step.type === 'nim' && !canBeWon(step.level, step.sticks ?? content.rules.nimSticks);
        const result = trial.choose(isLost ? (['lost'] as const) : (['won', 'lost'] as const));
        trial.note({ type: 'contest', step, result });
        return { result };
      }
      default:
        return {};
    }
  }

  private pausesAt(step: Step, isDue: boolean): boolean {
    const { supposed } = this;
    if (!supposed.trial.pausesIf(isDue)) return false;
    const { hero, steps } = supposed.progress;
    const where = [
      hero,
      steps,
      supposed.layouts.of(supposed.progress).id,
      supposed.subject.steps.numberOf(step),
    ];
    const key = JSON.stringify([supposed.trail, where, this.won, supposed.ledger.menagerie.pupil]);
    supposed.stop({ type: 'paused', key, shop: step.type === 'shop' ? step : undefined });
    return true;
  }
}
