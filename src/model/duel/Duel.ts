import type { BlockedReason, IAction } from '../actions';
import type { OpponentLevel } from '../content/tables';
import { isStanding, type Creature } from '../creature/Creature';
import { Growth } from '../creature/Growth';
import { growAll } from '../creature/lessons';
import { experienceEarned, experienceShare } from '../creature/levels';
import type { DuelResult } from '../events';
import { pop, push, STAY, type GameState, type PlayContext, type Transition } from '../GameState';
import type { DuelPrompt } from '../prompts';
import type { Random } from '../Random';
import type { DuelScene, Side } from '../scenes';
import { allowedActions, duelActions, duelRefusal, isDown } from './choices';
import type { Encounter } from './Encounter';
import { Fight } from './Fight';
import { setStatus } from './Fighter';
import { forecast } from './forecast';
import { lookAhead } from './lookAhead/lookAhead';
import { chooseAction } from './opponent';
import { hasPriorities, type Choice } from './order';
import { statusOf } from './traits';

/** Gathers each side's choice, from a person or an opponent, and hands them to the `Fight`. */
export class Duel implements GameState {
  private readonly fight: Fight;
  private result: DuelResult = 'fled';
  /** Between two people: the player's choice, which nothing shows until the foe has chosen too. */
  private sealed: IAction | undefined;

  constructor(
    private readonly context: PlayContext,
    private readonly encounter: Encounter,
  ) {
    this.fight = new Fight(context, encounter);
  }

  /** How many have begun. */
  get turns(): number {
    return this.fight.turns;
  }

  /** The opponent's creatures that have been out. */
  get foesMet(): readonly Creature[] {
    return this.fight.foe.own.fighters.filter(({ fought }) => fought).map(({ creature }) => creature);
  }

  /** Whose choice the next action is. Between two people, the player's comes first whenever both must choose. */
  get chooser(): Side {
    const { player, foe } = this.fight;
    if (this.encounter.level) return 'player';
    return this.sealed || (isDown(foe) && !isDown(player)) ? 'foe' : 'player';
  }

  enter(): Transition {
    this.context.emit({ type: 'duelStarted' });
    this.fight.begin();
    return this.goOn();
  }

  actions(side = this.chooser): readonly IAction[] {
    return duelActions(this.fight.standpoint(side));
  }

  allowed(side = this.chooser): readonly IAction[] {
    return allowedActions(this.fight.standpoint(side));
  }

  refusal(action: IAction, side = this.chooser): BlockedReason | undefined {
    return duelRefusal(action, this.fight.standpoint(side));
  }

  nextState(action: IAction): Transition {
    if (action.type === 'flee') return this.end('fled');
    const { fight, sealed } = this;
    const { level } = this.encounter;
    if (level)
      return isDown(fight.player) ? this.replace(action) : this.playTurn(action, this.choiceOf(level));
    if (isDown(fight.player) !== isDown(fight.foe))
      return isDown(fight.foe) ? this.replace(undefined, action) : this.replace(action);
    this.sealed = sealed ? undefined : action;
    if (sealed)
      return isDown(fight.foe)
        ? this.replace(sealed, action)
        : this.playTurn(sealed, { by: fight.foe, action });
    this.context.emit({ type: 'chose', side: 'player' });
    return STAY;
  }

  resume(): Transition {
    return pop(this.result);
  }

  suggest(level: OpponentLevel, random: Random, side = this.chooser): IAction {
    return level === 'expert'
      ? lookAhead(this.fight, side)
      : chooseAction(level, this.fight.standpoint(side), random);
  }

  prompt(side = this.chooser): DuelPrompt {
    const { own, other, content } = this.fight.standpoint(side);
    return {
      kind: 'duel',
      side,
      mustReplace: !isStanding(own.active.creature),
      team: own.team,
      active: own.member,
      bag: own.bag,
      forecast: (move) => forecast(move, own.active, other.active, content),
      suggest: (level, random) => this.suggest(level, random, side),
    };
  }

  scene(): DuelScene {
    const { against, setting, heroName, rivalName, trainer, score, givesExperience, level } = this.encounter;
    const { own, other } = this.fight.player;
    const { weather, weatherTurns } = this.fight.field;
    return {
      kind: 'duel',
      against,
      setting,
      surroundings: this.encounter.surroundings,
      heroName,
      rivalName,
      chooser: level ? undefined : this.chooser,
      trainer,
      turn: Math.max(1, this.turns),
      weather: weather && { id: weather.id, turns: weatherTurns === Infinity ? undefined : weatherTurns },
      player: own.scene(other.active),
      foe: other.scene(own.active),
      experience: givesExperience ? experienceShare(own.active.creature) : undefined,
      score,
    };
  }

  private choiceOf(level: OpponentLevel): Choice {
    const by = this.fight.foe;
    const mayWait = level !== 'expert' && by.against !== 'versus' && !hasPriorities(by.own.active);
    return mayWait ? { by, level } : { by, action: this.suggest(level, this.context.random, 'foe') };
  }

  private playTurn(action: IAction, foe: Choice): Transition {
    this.fight.playTurn({ by: this.fight.player, action }, foe);
    const next = this.goOn();
    if (next === STAY) this.context.emit({ type: 'turnEnded', next: this.turns + 1 });
    return next;
  }

  private replace(player: IAction | undefined, foe?: IAction): Transition {
    const { fight } = this;
    if (foe?.type === 'switch') fight.replace(fight.foe, foe.creature);
    if (player?.type === 'switch') fight.replace(fight.player, player.creature);
    return this.goOn();
  }

  /** An opponent replaces its fallen at once. */
  private goOn(): Transition {
    const { fight } = this;
    const { level } = this.encounter;
    if (fight.result) return this.end(fight.result);
    if (!level || !isDown(fight.foe)) return STAY;
    return this.replace(undefined, this.suggest(level, this.context.random, 'foe'));
  }

  private end(result: DuelResult): Transition {
    const { own, content } = this.fight.player;
    this.result = result;
    for (const fighter of this.fight.field.fighters)
      if (!statusOf(fighter.creature, content)?.lasts) setStatus(fighter, undefined);
    this.context.emit({ type: 'duelEnded', result, prize: result === 'won' ? this.encounter.prize : 0 });
    if (!this.encounter.givesExperience || (result !== 'won' && result !== 'caught')) return pop(result);
    return push(new Growth(growAll(own.team, this.experienceGains(), this.context), () => this.scene()));
  }

  private experienceGains(): readonly number[] {
    const { own, other, content } = this.fight.player;
    const isAgainstTrainer = this.encounter.against === 'trainer';
    return own.fighters.map(({ creature, fought }) =>
      isStanding(creature)
        ? experienceEarned(creature, other.team, { isAgainstTrainer, fought }, content.rules)
        : 0,
    );
  }
}
