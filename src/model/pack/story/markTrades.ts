import { meaningOf } from '../../content/meaning';
import type { Script, Step } from '../../content/Script';
import { merged } from '../../merged';

interface Marked {
  readonly script: Script;
  /** Whether, from its start, a creature is sure to be given before one could be needed. */
  readonly gives: boolean;
}

function markStep(step: Step, givesAfter: boolean): { readonly step: Step; readonly gives: boolean } {
  switch (step.type) {
    case 'giveCreature':
      return { step, gives: true };
    case 'takeCreature':
      return { step: { ...step, isTrade: givesAfter }, gives: givesAfter };
    case 'if': {
      const [then, otherwise] = [mark(step.then, givesAfter), mark(step.otherwise, givesAfter)];
      return {
        step: merged(step, { then: then.script, otherwise: otherwise.script }),
        gives: then.gives && otherwise.gives,
      };
    }
    case 'ask': {
      const choices = step.choices.map(({ text, script }) => ({ text, ...mark(script, givesAfter) }));
      const gives = choices.every((choice) => choice.gives);
      return { step: { ...step, choices: choices.map(({ text, script }) => ({ text, script })) }, gives };
    }
    default: {
      // A warp may bring an arrival's duel.
      const mayFight = step.type === 'warp' || meaningOf(step).some(({ needsCreature }) => needsCreature);
      return { step, gives: givesAfter && !mayFight };
    }
  }
}

function mark(script: Script, givesAfter: boolean): Marked {
  let gives = givesAfter;
  const steps = script.toReversed().map((written) => {
    const marked = markStep(written, gives);
    gives = marked.gives;
    return marked.step;
  });
  return { script: steps.reverse(), gives };
}

/** A creature is taken in a trade when another is given whichever way the script goes on, before any duel. */
export function markTrades(script: Script): Script {
  return mark(script, false).script;
}
