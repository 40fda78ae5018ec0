// Why something that a way waits for never comes, as far as the ways that were taken tell.
import type { Fact } from '../../content/Condition';
import type { Content } from '../../content/Content';
import type { Change } from '../../content/meaning';
import { allScripts, stepsOf } from '../../content/scripts';
import type { Translated } from '../../content/Text';
import { subjectOf, subjectWritten } from '../search/Relevance';
import type { StateGraph } from '../search/StateGraph';
import { around, goodsIn, inBoth, lineOf, listed, nameOf } from './names';

const MOST_SPENDERS = 3;

function effectOn(fact: Fact, change: Change): 'gives' | 'takes' | undefined {
  const species = fact.type === 'hasCaught' ? fact.species : 'kin' in fact ? fact.kin.species : undefined;
  if (change.type === 'giveCreature') return change.creature.species === species ? 'gives' : undefined;
  if (change.type === 'takeCreature') return change.kin.species === species ? 'takes' : undefined;
  if (subjectWritten(change) !== subjectOf(fact) || (change.type === 'set' && !change.value))
    return undefined;
  return change.type === 'take' ? 'takes' : 'gives';
}

/** Sentences, each with a space before it. */
export function reasonsFor(fact: Fact, graph: StateGraph, content: Content): readonly Translated[] {
  const spenders = new Map<string, Translated>();
  const played = new Set<unknown>();
  let tooDear: Translated | undefined;
  const all = graph.stops.flatMap(({ ways }) => ways).map(({ happenings }) => happenings);
  const isBought = all.flat().some((one) => one.type === 'buy' && `item ${one.item.id}` === subjectOf(fact));
  for (const happenings of all) {
    let name: Translated | undefined;
    for (const happening of happenings) {
      if (happening.type === 'script')
        name = typeof happening.cause === 'object' ? nameOf(happening.cause) : undefined;
      if (happening.type === 'pickup') played.add(happening.item);
      if (happening.type !== 'change') continue;
      const { change, place } = happening;
      const line = lineOf(place);
      const ware = change.type === 'shop' && change.stock.find(({ id }) => `item ${id}` === subjectOf(fact));
      played.add(change);
      if (effectOn(fact, change) === 'takes')
        spenders.set(
          line.en,
          inBoth((language) => `${name ? `${name[language]} ` : ''}(${line[language]})`),
        );
      if (!ware || isBought) continue;
      const price = goodsIn({ type: 'money', amount: ware.price });
      tooDear = around(
        line,
        ` The shop (§) asks ${price.en}, which the player never has.`,
        ` La boutique (§) en demande ${price.fr}, que le joueur n’a jamais.`,
      );
    }
  }
  const sources = [
    ...graph.subject.relevance.pickups.filter(({ stack }) => `item ${stack.item.id}` === subjectOf(fact)),
    ...allScripts(content)
      .flatMap(stepsOf)
      .filter(
        (step) =>
          ['give', 'giveCreature', 'set', 'count'].includes(step.type) &&
          effectOn(fact, step as Change) === 'gives',
      ),
  ];
  const [beyond, within] = [false, true].map((isPlayed) =>
    sources.find((one) => played.has(one) === isPlayed),
  );
  const spent = listed([...spenders.values()].slice(0, MOST_SPENDERS));
  const reasons = [
    ...(spenders.size > 0
      ? [around(spent, ' It is spent first on §.', ' Le joueur doit d’abord le céder ailleurs : §.')]
      : []),
    ...(tooDear ? [tooDear] : []),
    ...(beyond
      ? [
          around(
            lineOf(beyond.place),
            ' The line that gives it (§) is out of reach.',
            ' La ligne qui le donne (§) est hors d’atteinte.',
          ),
        ]
      : []),
  ];
  if (reasons.length > 0 || !within || fact.type === 'counter' || fact.type === 'flag') return reasons;
  return [
    around(
      lineOf(within.place),
      ' The player can get some (§), but never has all that is asked at once.',
      ' Le joueur peut en obtenir (§), mais n’a jamais à la fois tout ce qui est demandé.',
    ),
  ];
}
