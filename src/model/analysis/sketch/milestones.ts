import { Agenda } from './Agenda';
import type { Board, BoardMove, Square } from './Board';
import type { Link } from './ValueLists';

/** No milestone is reached by travel, by waste or by a defeat. */
const MOST_HARDSHIP = 1;

/** Some variables, as one bit for each rank that has been given one. */
type Needs = bigint;

/**
 * A first guess at the variables that the way to the end goes by: those that every route needs, and those that mark as
 * done what every route does. A wrong guess costs only time.
 */
export function milestonesOf(board: Board): ReadonlySet<number> {
  const fleeting = fleetingOn(board);
  const bits = new Map<number, Needs>();
  const bitOf = ({ variable }: Link): Needs => {
    if (!bits.has(variable)) bits.set(variable, 1n << BigInt(bits.size));
    return bits.get(variable) ?? 0n;
  };
  // What it takes, by any route, to come to a square or to raise a variable from 0. Each only ever shrinks.
  const needs = new Map<Square | number, Needs>([[board.start, 0n]]);
  const agenda = new Agenda<Square>();
  const offer = (goal: Square | number, offered: Needs): void => {
    const known = needs.get(goal);
    const common = known === undefined || known === offered ? offered : known & offered;
    if (common === known) return;
    needs.set(goal, common);
    if (typeof goal === 'number') agenda.wake(goal);
    else agenda.add(goal);
  };
  const follow = ({ from, to, links, way }: BoardMove, before: Needs): void => {
    let all = before;
    for (const link of links) {
      if (link.apply(0) !== undefined) continue;
      agenda.waitFor(link.variable, from);
      const taken = from.stop.region && fleeting.has(link.variable) ? undefined : needs.get(link.variable);
      if (taken === undefined) return;
      all |= taken | bitOf(link);
    }
    const raised = way.written.size > 0 ? links.filter((link) => link.apply(0) !== 0) : [];
    const marks = raised.filter((link) => link.apply(0) === 1 && link.apply(1) === undefined);
    for (const link of marks) all |= bitOf(link);
    for (const square of to) offer(square, all);
    for (const link of raised) if (link.apply(0) !== undefined) offer(link.variable, all);
  };
  agenda.add(board.start);
  for (const square of agenda)
    for (const move of square.moves)
      if (move.hardship <= MOST_HARDSHIP) follow(move, needs.get(square) ?? 0n);
  const needed = [...bits].flatMap(([variable, bit]) => ((needs.get(board.won) ?? 0n) & bit ? variable : []));
  return new Set([board.graph.subject.variables.hasCreature.rank, ...fleeting, ...needed]);
}

/** The flags that a script has on while it is paused, and then turns off. Unless followed, they would seem on for good. */
function fleetingOn({ squares }: Board): ReadonlySet<number> {
  const afterPauses = squares.filter(({ stop }) => !stop.region).flatMap(({ moves }) => moves);
  const cleared = afterPauses.flatMap(({ links, way }) => {
    const flags = [...way.written.keys()].filter(({ most }) => most === 1).map(({ rank }) => rank);
    return links.filter((link) => flags.includes(link.variable) && link.apply(1) === 0);
  });
  return new Set(cleared.map(({ variable }) => variable));
}
