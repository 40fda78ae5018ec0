import type { BlockedReason, IAction } from '../actions';
import { copyOf } from '../creature/Creature';
import { Duel } from '../duel/Duel';
import type { Party } from '../duel/Encounter';
import { pop, STAY, type GameState, type PlayContext, type Transition } from '../GameState';
import type { VersusPrompt } from '../prompts';
import type { DuelScene, Side } from '../scenes';
import { bySide, rivalOf, SEATS, type Contender, type Match, type MatchVerdict } from './Match';

function partyOf({ team, bag }: Contender): Party {
  return { team: team.map(copyOf), bag: [...bag] };
}

/**
 * A duel of two people, then its verdict. It holds its `Duel` and does not push it, so that it can ask both sides at
 * once and let either give up. The choices are played in the order of the prompt's `choosers`.
 */
export class Versus implements GameState {
  private readonly duel: Duel;
  private verdict: MatchVerdict | undefined;

  constructor(
    private readonly context: PlayContext,
    private readonly match: Match,
  ) {
    // Easy mode is left out, as it would favour one side. So is `chose`: both choices are known before either is played.
    const evenTerms: PlayContext = {
      content: context.content,
      random: context.random,
      emit: (event) => (event.type === 'chose' ? undefined : context.emit(event)),
    };
    this.duel = new Duel(evenTerms, {
      against: 'versus',
      setting: 'gym',
      heroName: match.player.name,
      rivalName: match.foe.name,
      ...bySide((side) => partyOf(match[side])),
      prize: 0,
      givesExperience: false,
    });
  }

  enter(): Transition {
    return this.follow(this.duel.enter());
  }

  actions(): readonly IAction[] {
    if (this.verdict) return [{ type: 'leave' }];
    return [...this.duel.actions(), ...SEATS.map((side): IAction => ({ type: 'giveUp', side }))];
  }

  refusal(action: IAction): BlockedReason | undefined {
    if (this.verdict) return action.type === 'leave' ? undefined : 'notNow';
    return action.type === 'giveUp' ? undefined : this.duel.refusal(action);
  }

  nextState(action: IAction): Transition {
    if (this.verdict) return pop('done');
    if (action.type !== 'giveUp') return this.follow(this.duel.nextState(action));
    this.end(rivalOf(action.side), true);
    this.context.emit({ type: 'duelEnded', result: action.side === 'foe' ? 'won' : 'lost', prize: 0 });
    return STAY;
  }

  prompt(): VersusPrompt {
    const { duel, verdict, match } = this;
    if (verdict) return { kind: 'versusResult', ...verdict };
    const sides = bySide((side) => ({
      name: match[side].name,
      duel: duel.prompt(side),
      offers: duel.actions(side).map((action) => ({ action, blocked: duel.refusal(action, side) })),
    }));
    const fallen = SEATS.filter((side) => sides[side].duel.mustReplace);
    return { kind: 'versusTurn', sides, choosers: fallen.length > 0 ? fallen : SEATS };
  }

  scene(): DuelScene {
    return this.duel.scene();
  }

  private follow(transition: Transition): Transition {
    if (transition.type !== 'pop') return transition;
    const { outcome } = transition;
    this.end(outcome === 'won' ? 'player' : outcome === 'lost' ? 'foe' : undefined, false);
    return STAY;
  }

  private end(winner: Side | undefined, wasGivenUp: boolean): void {
    const { score, player, foe } = this.match;
    const column = winner ?? 'draws';
    this.verdict = {
      contenders: { player, foe },
      winner,
      wasGivenUp,
      score: { ...score, [column]: score[column] + 1 },
    };
  }
}
