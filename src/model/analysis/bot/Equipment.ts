import type { IAction } from '../../actions';
import { clausesIn, type Condition } from '../../content/Condition';
import type { Content } from '../../content/Content';
import { allScripts, stepsOf } from '../../content/scripts';
import { at } from '../../GameState';
import type { ModelState } from '../../ModelState';
import { lessonAnswer } from './habits';

/** The items that a condition asks for, or that a script takes. */
function storyItemsOf(content: Content): ReadonlySet<string> {
  const steps = allScripts(content).flatMap(stepsOf);
  const conditions: Condition[] = [
    ...steps.flatMap((step) => (step.type === 'if' ? [step.condition] : [])),
    ...[...content.maps.values()]
      .flatMap(({ things }) => things)
      .flatMap((thing) => (thing.kind === 'door' ? [thing.when, thing.needs] : [thing.when])),
  ];
  return new Set([
    ...conditions
      .flatMap((one) => clausesIn(one))
      .flatMap(({ fact }) => (fact.type === 'has' ? [fact.item] : [])),
    ...steps.flatMap((step) =>
      step.type === 'take' && step.goods.type === 'items' ? [step.goods.stack.item.id] : [],
    ),
  ]);
}

/** How the bot uses items that are held, that evolve or that teach. What the story may want stays in the bag. */
export class Equipment {
  private storyItems: ReadonlySet<string> | undefined;

  constructor(private readonly model: ModelState) {}

  next(): IAction | undefined {
    const { model } = this;
    const { team, bag } = model.progress;
    const carrier = team.findIndex(({ held }) => held && this.isForStory(held.id));
    if (carrier >= 0) return { type: 'takeItem', creature: carrier };
    for (const [item, stack] of bag.entries()) {
      const { id, use } = stack.item;
      if ((use.type !== 'hold' && use.type !== 'evolve' && use.type !== 'teach') || this.isForStory(id))
        continue;
      const type = use.type === 'hold' ? 'giveItem' : 'useItem';
      const creature = team.findIndex(
        (_, rank) => this.gains(item, rank) && !model.refusal({ type, item, creature: rank }),
      );
      if (creature >= 0) return { type, item, creature };
    }
    return undefined;
  }

  private isForStory(item: string): boolean {
    return (this.storyItems ??= storyItemsOf(this.model.content)).has(item);
  }

  private gains(item: number, member: number): boolean {
    const { progress, content } = this.model;
    const { use } = at(progress.bag, item).item;
    const creature = at(progress.team, member);
    if (use.type === 'hold') return !creature.held;
    if (use.type !== 'teach' || creature.moves.length < content.rules.movesKnown) return true;
    return lessonAnswer(creature, use.move).type === 'forget';
  }
}
