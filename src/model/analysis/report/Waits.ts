// Why a game cannot be finished: the ways that never open in any state that a player can come to, and what each waits for.
import { clausesIn, type Condition } from '../../content/Condition';
import type { Content } from '../../content/Content';
import type { Thing } from '../../content/GameMap';
import type { Place } from '../../content/Place';
import type { Script } from '../../content/Script';
import { allScripts, changesIn, scriptsOf, stepsOf } from '../../content/scripts';
import { terrainsIn } from '../../content/terrain';
import type { Translated } from '../../content/Text';
import { ahead, DIRECTIONS, type Spot } from '../../geometry';
import { cellsOf } from '../../map/MapModel';
import { warning, type Problem } from '../../pack/Problem';
import type { Clause } from '../gates';
import { isAlways } from '../search/regions/kinds';
import { subjectOf, subjectWritten } from '../search/Relevance';
import type { StateGraph } from '../search/StateGraph';
import { clauseWords } from './clauseWords';
import { inBoth, listed, nameOf } from './names';
import { reasonsFor } from './reasons';

const MOST_WAITS = 8;

/** A condition that is asked, and that never comes out as it must. */
interface Wait {
  readonly name: Translated;
  readonly place: Place;
  readonly condition: Condition;
  /** The lines that it keeps from being played, if it is an `if`. */
  readonly lines?: Script;
}

const waitsInVain = warning('waits-in-vain', (name: Translated, needs: Translated, why: Translated) => ({
  en: `${capital(name.en)} waits in vain for ${needs.en}.${why.en}`,
  fr: `${capital(name.fr)} attend en vain ${needs.fr}.${why.fr}`,
}));

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Made from a finished search, which has noted how each condition can come out. */
export class Waits {
  private readonly all: readonly Wait[];

  constructor(
    private readonly graph: StateGraph,
    private readonly content: Content,
  ) {
    const maps = [...content.maps.values()];
    const things = maps.flatMap((map) => map.things);
    const owners = new Map(
      things.flatMap((thing) => scriptsOf(thing).map((script) => [script, thing] as const)),
    );
    const branches = allScripts(content).flatMap((script) =>
      stepsOf(script).flatMap((step): Wait[] => {
        const owner = owners.get(script);
        const name = owner ? nameOf(owner) : { en: 'this line', fr: 'cette ligne' };
        if (step.type !== 'if') return [];
        const { place, condition, then, otherwise } = step;
        return [
          { name, place, condition, lines: then },
          { name, place, condition: { type: 'not', of: condition }, lines: otherwise },
        ];
      }),
    );
    const terrains = terrainsIn(content.terrains).flatMap((terrain): Wait[] =>
      terrain.needs && terrain.place
        ? [{ name: nameOf(terrain), place: terrain.place, condition: terrain.needs }]
        : [],
    );
    this.all = [
      ...maps.flatMap((map) => map.things.flatMap((thing) => this.waitsOf(thing, map.id))),
      ...terrains,
      ...branches,
    ].filter(
      ({ condition, lines }) =>
        this.isNever(condition) && (!lines || graph.subject.relevance.hasScript(lines)),
    );
  }

  /** One that only waits for a flag is told by the lines that would set it. */
  problems(): readonly Problem[] {
    const leadsOn = (lines: Script): boolean =>
      changesIn(stepsOf(lines)).some(({ type }) => type === 'ending' || type === 'warp' || type === 'walk');
    return this.all
      .filter(({ lines }) => !lines || leadsOn(lines))
      .flatMap((wait) => {
        const clauses = this.rootsOf(wait, new Set()).filter(({ fact }) => fact.type !== 'won');
        const needs = clauses.map((clause) => clauseWords(clause, this.content));
        const why = clauses.flatMap(({ fact, negated }) =>
          negated ? [] : reasonsFor(fact, this.graph, this.content),
        );
        const reasons = inBoth((language) => [...new Set(why.map((one) => one[language]))].join(''));
        const distinct = [...new Map(needs.map((one) => [one.en, one])).values()];
        return clauses.length > 0
          ? [{ ...wait.place, ...waitsInVain(wait.name, listed(distinct), reasons) }]
          : [];
      })
      .slice(0, MOST_WAITS);
  }

  private waitsOf(thing: Thing, map: string): readonly Wait[] {
    const { relevance } = this.graph.subject;
    const wait = (condition: Condition): Wait => ({ name: nameOf(thing), place: thing.place, condition });
    const isNew = (spot: Spot): boolean => this.graph.layouts.isUntrodden(spot);
    const isSolid = thing.kind === 'person' || thing.kind === 'object';
    const beside =
      isSolid && !isAlways(thing.when)
        ? cellsOf(thing).flatMap((cell) => DIRECTIONS.map((side) => ahead(cell, side)))
        : [];
    if (thing.kind === 'door' && !isNew(thing.to)) return [];
    const isNeeded =
      thing.kind === 'door' ||
      thing.kind === 'item' ||
      scriptsOf(thing).some((one) => relevance.hasScript(one));
    return [
      ...(beside.some((cell) => isNew({ map, ...cell })) ? [wait({ type: 'not', of: thing.when })] : []),
      ...(isNeeded ? [wait(thing.when)] : []),
      ...(thing.kind === 'door' ? [wait(thing.needs)] : []),
    ].filter(({ condition }) => clausesIn(condition).length > 0);
  }

  private isNever(condition: Condition, wanted = true): boolean {
    if (condition.type === 'not') return this.isNever(condition.of, !wanted);
    return this.graph.subject.outcomes.get(condition)?.has(wanted) === false;
  }

  private rootsOf(wait: Wait, met: Set<Wait>): readonly Clause[] {
    const clauses = clausesIn(wait.condition);
    const missing = clauses.filter(({ fact, negated }) => this.isNever(fact, !negated));
    met.add(wait);
    return (missing.length > 0 ? missing : clauses).flatMap((clause) => {
      const sets = ({ lines = [] }: Wait): boolean =>
        changesIn(stepsOf(lines)).some(
          (change) =>
            change.type === 'set' &&
            change.value !== clause.negated &&
            subjectWritten(change) === subjectOf(clause.fact),
        );
      const deeper = this.all
        .filter((other) => !met.has(other) && sets(other))
        .flatMap((other) => this.rootsOf(other, met));
      return deeper.length > 0 ? deeper : [clause];
    });
  }
}
