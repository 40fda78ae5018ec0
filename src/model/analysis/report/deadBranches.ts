// Lines that can never be played, whatever the player does. These are seen from the script alone.
import { canBe, clausesIn, type Condition, type Fact } from '../../content/Condition';
import type { Content } from '../../content/Content';
import { meaningOf } from '../../content/meaning';
import type { Script } from '../../content/Script';
import { allScripts } from '../../content/scripts';
import { warning, type Problem } from '../../pack/Problem';
import { subjectOf } from '../search/Relevance';

/** Each fact doubles the cases to try, and a longer condition is left alone. */
const MOST_FACTS = 10;

const complaints = {
  afterDefeat: warning('dead-branch', {
    en: 'This branch can never run: a defeat ends the script, so here the duel has always been won. Add ", may lose" to the duel to go on after a defeat.',
    fr: 'Cette branche ne peut jamais être jouée : une défaite arrête le script, donc ici le duel est toujours gagné. Ajoutez « , peut perdre » au duel pour continuer après une défaite.',
  }),
  neverWon: warning('dead-branch', {
    en: 'This branch can never run: "won" is about the last duel, Nim or arena of this script, and none can have been won here.',
    fr: 'Cette branche ne peut jamais être jouée : « gagné » parle du dernier duel, Nim ou arène de ce script, et aucun n’a pu être gagné ici.',
  }),
  contradiction: warning('dead-branch', {
    en: 'This branch can never run: the parts of its condition cannot all hold at once.',
    fr: 'Cette branche ne peut jamais être jouée : les parties de sa condition ne peuvent pas être vraies ensemble.',
  }),
};

/** A fact as a number that reaches a threshold, so that `n >= 3` is seen to imply `n >= 2`. */
function scaleOf(fact: Fact, rank: number): readonly [name: string, least: number] {
  if (fact.type === 'chance' || 'kin' in fact) return [`fact ${rank}`, 1];
  const least =
    'least' in fact ? fact.least : 'amount' in fact ? fact.amount : 'count' in fact ? fact.count : 1;
  return [subjectOf(fact), least];
}

function canHold(condition: Condition, results: readonly boolean[]): boolean {
  const facts = clausesIn(condition).map(({ fact }) => fact);
  if (facts.length > MOST_FACTS) return true;
  const scales = facts.map(scaleOf);
  return Array.from({ length: 2 ** facts.length }).some((_, bits) => {
    const isOn = (rank: number): boolean => (bits >> rank) % 2 === 1;
    const isCoherent = scales.every(([name, least], rank) =>
      scales.every(([other, theirs], at) => other !== name || theirs > least || !isOn(rank) || isOn(at)),
    );
    const isPossible = facts.every((fact, rank) => fact.type !== 'won' || results.includes(isOn(rank)));
    return (
      isCoherent &&
      isPossible &&
      canBe(true, condition, (wanted, fact) => isOn(facts.indexOf(fact)) === wanted)
    );
  });
}

/** Gives what `won` can be at the script's end. */
function follow(script: Script, first: readonly boolean[], found: Problem[]): readonly boolean[] {
  let results = first;
  for (const step of script) {
    const before = results;
    if (before.length === 0) break;
    const ends = meaningOf(step).flatMap(({ when, changes, inner = [], endsScript }) => {
      const entered = before.filter((won) => !when || canHold(when, [won]));
      if (when && entered.length === 0 && inner.length > 0) {
        const kind = canHold(when, [true, false])
          ? before.includes(true)
            ? 'afterDefeat'
            : 'neverWon'
          : 'contradiction';
        found.push({ ...step.place, ...complaints[kind]() });
      }
      const result = changes.find((change) => change.type === 'result');
      return endsScript || entered.length === 0 ? [] : follow(inner, result ? [result.won] : entered, found);
    });
    results = [...new Set(ends)];
  }
  return results;
}

export function deadBranchesOf(content: Content): readonly Problem[] {
  const found: Problem[] = [];
  for (const script of allScripts(content)) follow(script, [false], found);
  return found;
}
