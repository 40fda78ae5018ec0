// The rules of a duel from start to finish, with no opinion on who chooses. `Duel` gathers the choices of people and
// opponents for one, and the look-ahead plays its own on copies.
import { isStanding } from '../creature/Creature';
import type { DuelResult } from '../events';
import type { PlayContext } from '../GameState';
import type { Side } from '../scenes';
import { Camp } from './Camp';
import type { Standpoint } from './choices';
import type { Encounter } from './Encounter';
import { fieldOf, loseHp, setStatus, type Field, type Fighter } from './Fighter';
import { endWeather } from './losingTraits';
import { react } from './moves';
import { goesFirst, type Choice } from './order';
import { playHalf, sendOut } from './turns';

const EXHAUSTION_TURN = 100;

export class Fight {
  readonly field: Field;
  readonly player: Standpoint;
  readonly foe: Standpoint;
  /** How many have begun. */
  turns = 0;
  result: DuelResult | undefined = undefined;

  constructor(
    readonly context: PlayContext,
    {
      against,
      player,
      foe,
      weather,
      isFinal,
    }: Pick<Encounter, 'against' | 'player' | 'foe' | 'weather' | 'isFinal'>,
  ) {
    const { content } = context;
    this.field = fieldOf(content, weather === undefined ? undefined : content.traits.get(weather));
    const own = new Camp('player', player.team, player.bag, this.field);
    const other = new Camp('foe', foe.team, foe.bag, this.field);
    this.player = { own, other, against, content, isFinal };
    this.foe = { own: other, other: own, against, content };
  }

  standpoint(side: Side): Standpoint {
    return side === 'player' ? this.player : this.foe;
  }

  begin(): void {
    const { context, field } = this;
    for (const { own } of [this.foe, this.player]) sendOut(own, own.member, context);
    if (field.weather) context.emit({ type: 'weatherStarted', weather: field.weather.id });
    this.settle();
  }

  /** Orders the two choices, and plays them. A knockout ends the turn. */
  playTurn(player: Choice, foe: Choice): void {
    const { context, field } = this;
    context.emit({ type: 'turnStarted', turn: ++this.turns });
    const isPlayerFirst = goesFirst(player, foe, context);
    if (this.catches(isPlayerFirst ? player : foe) || this.catches(isPlayerFirst ? foe : player)) {
      this.result = 'caught';
      return;
    }
    if (this.turns >= EXHAUSTION_TURN && this.areBothStanding) {
      this.exhaust(this.player.own.active);
      this.exhaust(this.foe.own.active);
    }
    this.settle();
    if (!this.result && --field.weatherTurns <= 0) endWeather(field, context);
  }

  /** Sends a creature in for one that has fainted, which costs no turn. */
  replace({ own }: Standpoint, member: number): void {
    sendOut(own, member, this.context);
    this.settle();
  }

  private get areBothStanding(): boolean {
    return isStanding(this.player.own.active.creature) && isStanding(this.foe.own.active.creature);
  }

  private catches(choice: Choice): boolean {
    if (!this.areBothStanding) return false;
    const isCaught = playHalf(choice, this.context);
    this.greet();
    return isCaught;
  }

  /** A newcomer's traits wait for someone to face. Of two newcomers, the foe's answer first, as it came first. */
  private greet(): void {
    this.arrive(this.foe);
    this.arrive(this.player);
  }

  private arrive({ own: { active }, other }: Standpoint): void {
    if (active.stage !== 'sentOut' || !this.areBothStanding) return;
    active.stage = 'arrived';
    react('entry', active, other.active, this.context);
  }

  /** Lets newcomers arrive and the beaten fall, then sees whether a side has anyone left. */
  private settle(): void {
    this.greet();
    // One creature's fall may bring the other down.
    while (this.falls(this.foe) || this.falls(this.player));
    if (this.areBothStanding) return;
    const hasLost = this.player.own.firstStanding < 0;
    const hasWon = this.foe.own.firstStanding < 0;
    // When both teams are empty the player loses: nobody walks on without a creature.
    if (hasLost) this.result = hasWon && this.player.against === 'versus' ? 'drawn' : 'lost';
    else if (hasWon) this.result = 'won';
  }

  private falls({ own: { active, side }, other }: Standpoint): boolean {
    const { creature } = active;
    if (isStanding(creature) || active.stage === 'fallen') return false;
    react('fainting', active, other.active, this.context);
    active.stage = 'fallen';
    setStatus(active, undefined);
    this.context.emit({ type: 'fainted', side, name: creature.name });
    react('knockout', other.active, active, this.context);
    return true;
  }

  /** From turn 100, a growing share of HP that nothing restores: every duel ends, whatever a pack defines. */
  private exhaust(fighter: Fighter): void {
    const { side, creature } = fighter;
    const amount = Math.ceil((creature.maxHp * (this.turns - EXHAUSTION_TURN + 1)) / 100);
    fighter.exhausted += amount;
    loseHp(fighter, amount);
    this.context.emit({ type: 'damaged', side, name: creature.name, amount, cause: 'exhaustion' });
  }
}
