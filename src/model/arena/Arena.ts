import type { BlockedReason, IAction } from '../actions';
import { createCreature } from '../creature/createCreature';
import { copyOf, isStanding, restore, type Creature } from '../creature/Creature';
import { Duel } from '../duel/Duel';
import type { Encounter } from '../duel/Encounter';
import {
  at,
  pop,
  push,
  STAY,
  type GameState,
  type Outcome,
  type PlayContext,
  type Transition,
} from '../GameState';
import { pick } from '../Random';
import type { ArenaEnding, ArenaScene, ArenaScore } from '../scenes';

/** One against one, with no bag, against random moves. */
export function arenaEncounter(own: Creature, other: Creature, heroName: string): Encounter {
  return {
    against: 'arena',
    setting: 'gym',
    heroName,
    player: { team: [own], bag: [] },
    foe: { team: [other], bag: [] },
    level: 'random',
    prize: 0,
    givesExperience: false,
  };
}

export class Arena implements GameState {
  private readonly roster: readonly Creature[];
  private wins = 0;
  private losses = 0;

  constructor(
    private readonly context: PlayContext,
    private readonly heroName: string,
  ) {
    this.roster = context.content.roster.map((spec) => createCreature(spec, context.content));
  }

  enter(): Transition {
    this.context.emit({ type: 'arenaOpened' });
    const { ending } = this;
    if (ending) this.context.emit({ type: 'arenaEnded', ending });
    return STAY;
  }

  actions(): readonly IAction[] {
    const picks = this.ending ? [] : this.roster.map((_, creature): IAction => ({ type: 'pick', creature }));
    return [...picks, { type: 'leave' }];
  }

  refusal(action: IAction): BlockedReason | undefined {
    if (action.type === 'leave') return undefined;
    const creature = action.type === 'pick' && !this.ending ? this.roster[action.creature] : undefined;
    if (!creature) return 'notNow';
    return isStanding(creature) ? undefined : 'fainted';
  }

  nextState(action: IAction): Transition {
    if (action.type !== 'pick') return pop(this.ending === 'wins' ? 'won' : 'lost');
    const own = at(this.roster, action.creature);
    const rivals = this.roster.filter((creature) => creature !== own && isStanding(creature));
    const other = pick(this.context.random, rivals);
    this.context.emit({ type: 'picked', side: 'player', creature: action.creature });
    this.context.emit({ type: 'picked', side: 'foe', creature: this.roster.indexOf(other) });
    return push(new Duel(this.context, { ...arenaEncounter(own, other, this.heroName), score: this.score }));
  }

  resume(outcome: Outcome): Transition {
    if (outcome === 'won') this.wins++;
    else this.losses++;
    this.roster.filter(isStanding).forEach(restore);
    return this.enter();
  }

  prompt(): ArenaScene {
    return this.scene();
  }

  scene(): ArenaScene {
    return { kind: 'arena', roster: this.roster.map(copyOf), ...this.score, ending: this.ending };
  }

  private get score(): ArenaScore {
    const { arenaWins, arenaLosses } = this.context.content.rules;
    return { wins: this.wins, losses: this.losses, winsNeeded: arenaWins, lossesAllowed: arenaLosses };
  }

  private get ending(): ArenaEnding | undefined {
    const { arenaWins, arenaLosses } = this.context.content.rules;
    if (this.wins >= arenaWins) return 'wins';
    if (this.losses >= arenaLosses) return 'losses';
    return this.roster.filter(isStanding).length < 2 ? 'tooFew' : undefined;
  }
}
