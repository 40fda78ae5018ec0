// How the bot plays a duel whose aim is not to knock the foe out.
import type { IAction } from '../../actions';
import type { Creature } from '../../creature/Creature';
import type { ModelState } from '../../ModelState';
import type { DuelPrompt } from '../../prompts';

interface Blow {
  readonly action: IAction;
  readonly most: number;
}

function allowed(model: ModelState): readonly IAction[] {
  return model.offers().flatMap(({ action, blocked }) => (blocked ? [] : [action]));
}

/** The weakest first. */
function blowsIn(duel: DuelPrompt, actions: readonly IAction[]): readonly Blow[] {
  return actions
    .flatMap((action) => {
      const known = action.type === 'attack' ? duel.team[duel.active]?.moves[action.move] : undefined;
      return known ? [{ action, most: duel.forecast(known.move).max }] : [];
    })
    .sort((one, other) => one.most - other.most);
}

/** To lose: changing creatures gives the foe a free blow, and failing that the weakest move does least harm. */
export function feeblestAction(duel: DuelPrompt, model: ModelState): IAction | undefined {
  const actions = allowed(model);
  return actions.find(({ type }) => type === 'switch') ?? blowsIn(duel, actions)[0]?.action;
}

/** To catch: it weakens the foe while even a critical hit would leave it standing, then throws. Nothing with no ball. */
export function captureAction(
  duel: DuelPrompt,
  foe: Readonly<Creature>,
  model: ModelState,
): IAction | undefined {
  const actions = allowed(model);
  const ball = actions.find(({ type }) => type === 'throwBall');
  const own = duel.team[duel.active];
  if (!ball || !own || own.hp * 2 < own.maxHp) return ball;
  const { criticalChance, criticalFactor } = model.content.rules;
  const worst = criticalChance > 0 ? Math.max(1, criticalFactor) : 1;
  const isSafe = ({ most }: Blow): boolean => most * 10 >= foe.maxHp && most * worst < foe.hp;
  return blowsIn(duel, actions).findLast(isSafe)?.action ?? ball;
}
