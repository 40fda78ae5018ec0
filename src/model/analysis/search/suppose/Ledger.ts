import type { Fact } from '../../../content/Condition';
import { isNightAt } from '../../../content/daylight';
import type { Change } from '../../../content/meaning';
import type { Stack } from '../../../content/tables';
import { priceOf } from '../../../shop/Shop';
import { costOfDefeat } from '../../../story/deeds';
import { applyChange, holds, type Facts } from '../../../story/facts';
import { subjectWritten } from '../Relevance';
import type { Operation } from '../sets/Rewrite';
import type { Subject } from '../Subject';
import type { Variable } from '../Variables';
import { Menagerie } from './Menagerie';
import type { Trial } from './Trial';

type KeptFact = Exclude<Fact, { type: 'won' | 'chance' }>;

function blankFacts(): Facts {
  return {
    ...{ flags: new Set(), counters: new Map(), beaten: new Set(), caught: new Set() },
    ...{ bag: [], team: [], storage: [], money: 0, steps: 0, stepsSkipped: 0 },
  };
}

/** The facts of a trial: it answers conditions from the variables, and makes changes to them. */
export class Ledger {
  readonly menagerie: Menagerie;
  /** Those that the game compares, to tell whether the story has moved on. */
  readonly touched = new Map<Variable, 'flag' | 'counter' | 'trainer' | 'key'>();
  /** Each holds until the next step or change. */
  private readonly guesses = new Map<KeptFact, { readonly clock: number; readonly isTrue: boolean }>();

  /** `clockAhead` is how far the clock is ahead of the phase. */
  constructor(
    private readonly subject: Subject,
    private readonly trial: Trial,
    private readonly clockAhead: () => number,
  ) {
    this.menagerie = new Menagerie(subject, trial, (stack) => this.receive(stack));
  }

  isTrue(fact: KeptFact): boolean {
    if (this.subject.relevance.leavesOpen(fact)) return this.guess(fact);
    const { operations, asked, written } = this.trial;
    const first = operations.length;
    const isTrue = this.answer(fact);
    const tests = operations.slice(first);
    const isOfTheStart = ({ variable }: Operation): boolean =>
      [...written.keys()].every(({ rank }) => rank !== variable);
    if (tests.length > 0 && tests.every(isOfTheStart)) asked.push({ fact, negated: !isTrue, tests });
    return isTrue;
  }

  /** What is not followed may have changed. */
  forgetGuesses(): void {
    this.guesses.clear();
  }

  /** No two questions share a guess, or a route could count on their having the same answer. */
  private guess(fact: KeptFact): boolean {
    const { trial } = this;
    const [known, clock] = [this.guesses.get(fact), this.clockAhead()];
    if (known?.clock === clock) return known.isTrue;
    const isTrue = trial.has(this.subject.variables.guess(`${trial.turning}`));
    this.guesses.set(fact, { clock, isTrue });
    return isTrue;
  }

  private answer(fact: KeptFact): boolean {
    const { trial } = this;
    const { variables } = this.subject;
    const atLeast = (variable: Variable, least: number): boolean =>
      trial.test(variable, `>=${least}`, (value) => value >= least);
    switch (fact.type) {
      case 'flag':
        return trial.has(variables.entryOf('flags', fact.flag));
      case 'beaten':
        return trial.has(variables.entryOf('beaten', fact.trainer));
      case 'hasCaught':
        return trial.has(variables.entryOf('caught', fact.species));
      case 'has':
        return atLeast(variables.item(fact.item), fact.count);
      case 'money':
        return atLeast(variables.money, fact.amount);
      case 'caught':
        return atLeast(variables.catalogue, fact.count);
      case 'counter':
        return atLeast(variables.counter(fact.counter), fact.least);
      case 'night': {
        const ahead = variables.timeOfDay(this.clockAhead());
        return trial.test(variables.phase, `night ${ahead}`, (phase) => isNightAt(fact.cycle, phase + ahead));
      }
      case 'inTeam':
      case 'canSpare':
        return this.menagerie.ask(JSON.stringify(fact), (household) =>
          holds(fact, { ...blankFacts(), ...household }),
        );
    }
  }

  apply(change: Change): void {
    const { trial } = this;
    const { variables, relevance } = this.subject;
    const matters = relevance.has(subjectWritten(change) ?? '');
    this.forgetGuesses();
    switch (change.type) {
      case 'set':
        return matters
          ? trial.set(this.touch(variables.entryOf('flags', change.flag), 'flag'), Number(change.value))
          : undefined;
      case 'count': {
        const counter = matters && this.touch(variables.counter(change.counter), 'counter');
        return counter ? trial[change.isRelative ? 'add' : 'set'](counter, change.amount) : undefined;
      }
      case 'give':
      case 'take': {
        const sign = change.type === 'give' ? 1 : -1;
        if (change.goods.type === 'money') return trial.add(variables.money, sign * change.goods.amount);
        return this.receive({ ...change.goods.stack, count: sign * change.goods.stack.count });
      }
      case 'beat':
        trial.add(variables.money, change.trainer.prize);
        if (!matters && !relevance.challengers.has(change.trainer.id)) return;
        return trial.set(this.touch(variables.entryOf('beaten', change.trainer.id), 'trainer'), 1);
      case 'time': {
        const ahead = variables.timeOfDay(this.clockAhead());
        return trial.change(variables.phase, `time ${change.isNight} ${ahead}`, (phase) => {
          const facts = { ...blankFacts(), steps: phase + ahead };
          applyChange(change, facts);
          return variables.timeOfDay(phase + facts.stepsSkipped);
        });
      }
      case 'giveCreature':
        return this.menagerie.adopt(change.creature);
      case 'takeCreature':
        return this.menagerie.partWith(change);
      case 'alter':
        return this.menagerie.alter(change);
      default:
        change.type satisfies 'heal' | 'recover' | 'shop' | 'warp' | 'walk' | 'face' | 'ending' | 'result';
    }
  }

  receive({ item, count }: Stack): void {
    const { variables, relevance } = this.subject;
    if (relevance.isSpare(item)) return this.trial.add(variables.poolOf(item), priceOf('sell', item, count));
    if (!relevance.hasItem(item)) return;
    const held = variables.item(item.id);
    this.trial.add(item.use.type === 'key' ? this.touch(held, 'key') : held, count);
  }

  payForDefeat(): void {
    const { variables, content } = this.subject;
    const { trial } = this;
    this.forgetGuesses();
    if (!variables.isCoarse || variables.money.most === 0 || content.rules.defeatCost === 0)
      return trial.change(variables.money, 'defeat', (money) => money - costOfDefeat(money, content));
    // The truth lies between one defeat after another, which empties the purse, and one that costs nothing.
    const isRuinous = trial.choose([true, false]);
    trial.note({ type: isRuinous ? 'ruin' : 'doubt' });
    if (isRuinous) trial.set(variables.money, 0);
  }

  /** Moves the phase on, for a hero who ends on a cell whose x and y add up to that. */
  rebase(sum: number): void {
    const { variables } = this.subject;
    const shift = variables.timeOfDay(this.clockAhead() - sum);
    if (shift !== 0)
      this.trial.change(variables.phase, `+${shift}`, (phase) => variables.timeOfDay(phase + shift));
  }

  private touch(variable: Variable, kind: 'flag' | 'counter' | 'trainer' | 'key'): Variable {
    this.touched.set(variable, kind);
    return variable;
  }
}
