import type { Script, Step } from '../../content/Script';
import { inLanguage } from '../../content/Text';
import type { Relevance } from './Relevance';

type DuelStep = Extract<Step, { type: 'duel' }>;
type Opponent = DuelStep['trainer'];

/** One character, with whichever team. */
export function areNamesakes(one: Opponent, other: Opponent): boolean {
  return inLanguage(one.name, 'en') === inLanguage(other.name, 'en');
}

/**
 * The duel that stands for an `if` which only chooses its opponent's team, as a rival's does. A blind search follows
 * no prize and no experience, so it need not try each.
 */
export function soleDuelIn(step: Step, relevance: Relevance): Step | undefined {
  const duels = relevance.grain === 'blind' && step.type === 'if' ? duelsIn([step], relevance) : undefined;
  const [first] = duels ?? [];
  const isLikeFirst = ({ trainer, mayLose }: DuelStep): boolean =>
    !!first &&
    !mayLose &&
    areNamesakes(trainer, first.trainer) &&
    trainer.id.split('/')[0] === first.trainer.id.split('/')[0] &&
    !relevance.has(`trainer ${trainer.id}`) &&
    !relevance.challengers.has(trainer.id);
  return duels?.every(isLikeFirst) ? first : undefined;
}

/** One for each way through a script, if no way does anything else that matters. */
function duelsIn(script: Script, relevance: Relevance): readonly DuelStep[] | undefined {
  const [step, other] = script.filter((one) => relevance.hasStep(one));
  if (step?.type === 'duel' && !other) return [step];
  if (step?.type !== 'if' || other) return undefined;
  const then = duelsIn(step.then, relevance);
  const otherwise = then && duelsIn(step.otherwise, relevance);
  return otherwise && [...then, ...otherwise];
}
