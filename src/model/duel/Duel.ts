import type { BlockedReason, IAction } from '../actions';
import type { OpponentLevel } from '../content/tables';
import { isStanding, type Creature } from '../creature/Creature';
import { Growth } from '../creature/Growth';
import { experienceFrom, experienceShare } from '../creature/levels';
import type { DuelResult } from '../events';
import { pop, push, STAY, type GameState, type PlayContext, type Transition } from '../GameState';
import type { DuelPrompt } from '../prompts';
import type { Random } from '../Random';
import type { DuelScene } from '../scenes';
import { Camp } from './Camp';
import { duelActions, duelRefusal, type Standpoint } from './choices';
import type { Encounter } from './Encounter';
import { forecast } from './moves';
import { chooseAction } from './opponent';
import { statusOf } from './traits';
import { resolve, sendOut } from './turns';

const TRAINER_EXPERIENCE_FACTOR = 1.5;

export class Duel implements GameState {
  private readonly player: Camp;
  private readonly foe: Camp;
  private readonly asPlayer: Standpoint;
  private readonly asFoe: Standpoint;
  private result: DuelResult = 'fled';
  /** How many have begun. */
  turns = 0;

  constructor(
    private readonly context: PlayContext,
    private readonly encounter: Encounter,
  ) {
    const { against, player, foe } = encounter;
    this.player = new Camp('player', player.team, player.bag);
    this.foe = new Camp('foe', foe.team, foe.bag);
    this.asPlayer = { own: this.player, other: this.foe, against, content: context.content };
    this.asFoe = { own: this.foe, other: this.player, against, content: context.content };
  }

  /** The opponent's creatures that have been out. */
  get foesMet(): readonly Creature[] {
    return this.foe.fighters.filter(({ fought }) => fought).map(({ creature }) => creature);
  }

  enter(): Transition {
    this.context.emit({ type: 'duelStarted' });
    sendOut(this.foe, this.foe.member, this.context);
    sendOut(this.player, this.player.member, this.context);
    return STAY;
  }

  actions(): readonly IAction[] {
    return duelActions(this.asPlayer);
  }

  refusal(action: IAction): BlockedReason | undefined {
    return duelRefusal(action, this.asPlayer);
  }

  nextState(action: IAction): Transition {
    if (action.type === 'flee') return this.end('fled');
    if (action.type === 'switch' && !isStanding(this.player.active.creature)) {
      sendOut(this.player, action.creature, this.context);
      return STAY;
    }
    this.context.emit({ type: 'turnStarted', turn: ++this.turns });
    const own = { by: this.asPlayer, action };
    const other = { by: this.asFoe, level: this.encounter.level };
    return resolve(own, other, this.turns, this.context) ? this.end('caught') : this.endTurn();
  }

  resume(): Transition {
    return pop(this.result);
  }

  suggest(level: OpponentLevel, random: Random): IAction {
    return chooseAction(level, this.asPlayer, random);
  }

  prompt(): DuelPrompt {
    const { player, foe } = this;
    return {
      kind: 'duel',
      mustReplace: !isStanding(player.active.creature),
      team: player.team,
      active: player.member,
      bag: player.bag,
      forecast: (move) => forecast(move, player.active, foe.active, this.context.content),
      suggest: (level, random) => this.suggest(level, random),
    };
  }

  scene(): DuelScene {
    const { against, setting, heroName, trainer, score, givesExperience } = this.encounter;
    const { creature } = this.player.active;
    return {
      kind: 'duel',
      against,
      setting,
      heroName,
      trainer,
      turn: Math.max(1, this.turns),
      player: this.player.scene(this.context.content),
      foe: this.foe.scene(this.context.content),
      experience: givesExperience ? experienceShare(creature) : undefined,
      score,
    };
  }

  private endTurn(): Transition {
    for (const { side, creature } of [this.foe.active, this.player.active]) {
      if (isStanding(creature)) continue;
      creature.status = undefined;
      this.context.emit({ type: 'fainted', side, name: creature.name });
    }
    // When both teams are empty the player loses: nobody walks on without a creature.
    if (this.player.firstStanding < 0) return this.end('lost');
    if (this.foe.firstStanding < 0) return this.end('won');
    if (!isStanding(this.foe.active.creature)) sendOut(this.foe, this.foe.firstStanding, this.context);
    this.context.emit({ type: 'turnEnded', next: this.turns + 1 });
    return STAY;
  }

  private end(result: DuelResult): Transition {
    this.result = result;
    for (const fighter of [...this.player.fighters, ...this.foe.fighters]) {
      if (!statusOf(fighter.creature, this.context.content)?.lasts) fighter.creature.status = undefined;
    }
    this.context.emit({ type: 'duelEnded', result, prize: result === 'won' ? this.encounter.prize : 0 });
    if (!this.encounter.givesExperience || result === 'lost' || result === 'fled') return pop(result);
    return push(new Growth(this.context, this.player.team, this.experienceGains(), () => this.scene()));
  }

  private experienceGains(): readonly number[] {
    const { experience, sharedExperience } = this.context.content.rules;
    const rate = (experience / 100) * (this.encounter.against === 'trainer' ? TRAINER_EXPERIENCE_FACTOR : 1);
    return this.player.fighters.map(({ creature, fought }) => {
      if (!isStanding(creature)) return 0;
      const earned = this.foe.team.reduce((total, foe) => total + experienceFrom(foe, creature), 0);
      return Math.ceil(earned * rate * (fought ? 1 : sharedExperience / 100));
    });
  }
}
