import type { IAction } from '../../actions';
import { at } from '../../GameState';
import type { ModelState } from '../../ModelState';
import type { Asked } from './Asked';
import { lessonAnswer } from './habits';

/** How the bot uses items that are held, that evolve or that teach. What the story may want stays in the bag. */
export class Equipment {
  constructor(
    private readonly model: ModelState,
    private readonly asked: Asked,
  ) {}

  next(): IAction | undefined {
    const { model } = this;
    const { team, bag } = model.progress;
    const carrier = team.findIndex(({ held }) => held && this.asked.items.has(held.id));
    if (carrier >= 0) return { type: 'takeItem', creature: carrier };
    for (const [item, stack] of bag.entries()) {
      const { id, use } = stack.item;
      if ((use.type !== 'hold' && use.type !== 'evolve' && use.type !== 'teach') || this.asked.items.has(id))
        continue;
      const type = use.type === 'hold' ? 'giveItem' : 'useItem';
      const creature = team.findIndex(
        (_, rank) => this.gains(item, rank) && !model.refusal({ type, item, creature: rank }),
      );
      if (creature >= 0) return { type, item, creature };
    }
    return undefined;
  }

  private gains(item: number, member: number): boolean {
    const { progress, content } = this.model;
    const { use } = at(progress.bag, item).item;
    const creature = at(progress.team, member);
    if (use.type === 'hold') return !creature.held;
    if (use.type === 'evolve') return !this.asked.isInDemand(creature);
    if (use.type !== 'teach' || creature.moves.length < content.rules.movesKnown) return true;
    return lessonAnswer(creature, use.move).type === 'forget';
  }
}
