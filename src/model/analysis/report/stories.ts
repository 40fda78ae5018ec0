// Ways, told as the steps of a story.
import type { Content } from '../../content/Content';
import type { Translated } from '../../content/Text';
import type { Happening } from '../search/happenings';
import type { Way } from '../search/ways';
import { leapOf } from './leaps';
import { inBoth, listed } from './names';
import { happeningWords } from './phrases';

/** Whether the player would call it something that they did, more than walk on or win. */
export function isStep({ happenings }: Way): boolean {
  return happenings.some((happening) =>
    happening.type === 'contest'
      ? happening.result === 'lost'
      : !['script', 'fighter', 'watch', 'doubt', 'wait', 'pace'].includes(happening.type),
  );
}

/** One phrase for the ways of one action, or none if there is nothing to tell. */
export function phraseOf(
  ways: readonly Way[],
  content: Content,
  blamed?: Happening | 'leap',
): Translated | undefined {
  const happenings = ways.flatMap((way) => way.happenings);
  const leap = ways[0] && leapOf(ways[0]);
  const isForced = happenings.every(
    (happening) =>
      happening.type === 'script' || (happening.type === 'change' && happening.change.type !== 'ending'),
  );
  if (ways[0]?.site?.act === 'open' && isForced) return undefined;
  const isTold = (happening: Happening, rank: number): boolean => {
    const next = happenings[rank + 1];
    if (happening.type === 'contest')
      return happening.result === 'lost' || !['catch', 'train', 'useUp'].includes(next?.type ?? '');
    // One who is fought at once is named by the duel.
    return (
      happening.type !== 'script' ||
      (next !== undefined &&
        next.type !== 'script' &&
        !(next.type === 'contest' && next.step.type === 'duel'))
    );
  };
  const words = happenings
    .filter(isTold)
    .flatMap((happening) => happeningWords(happening, happening === blamed, content) ?? []);
  const again = { en: ' (several times)', fr: ' (plusieurs fois)' };
  const once = words.flatMap((one, rank) => {
    if (one.en === words[rank - 1]?.en) return [];
    return [one.en === words[rank + 1]?.en ? inBoth((language) => one[language] + again[language]) : one];
  });
  const all = [...(leap && (leap.isJump || blamed === 'leap') ? [leap.words] : []), ...once];
  return all.length > 0 ? listed(all) : undefined;
}

/** The purse is counted only so far, and so it cannot be said how many times it takes to fill or to empty it. */
function timesOf(run: readonly (readonly Way[])[]): Translated {
  const isVague = run.flat().some(({ happenings }) => happenings.some(movesCoins));
  if (run.length === 1) return { en: '', fr: '' };
  if (run.length === 2 && !isVague) return { en: ' (twice)', fr: ' (deux fois)' };
  return isVague
    ? { en: ' (several times)', fr: ' (plusieurs fois)' }
    : { en: ` (${run.length} times)`, fr: ` (${run.length} fois)` };
}

function movesCoins(happening: Happening): boolean {
  if (happening.type === 'contest') return happening.result === 'lost';
  if (happening.type === 'change')
    return happening.change.type === 'take' && happening.change.goods.type === 'money';
  return ['buy', 'squander', 'sell'].includes(happening.type);
}

export function storyOf(actions: Iterable<readonly Way[]>, content: Content): readonly Translated[] {
  const runs: { readonly phrase: Translated; readonly actions: (readonly Way[])[] }[] = [];
  for (const ways of actions) {
    const phrase = phraseOf(ways, content);
    if (phrase && phrase.en !== runs.at(-1)?.phrase.en) runs.push({ phrase, actions: [] });
    if (phrase) runs.at(-1)?.actions.push(ways);
  }
  return runs.map((run) => inBoth((language) => run.phrase[language] + timesOf(run.actions)[language]));
}

/** The free gains of a greedy search would bury the steps that count, so they are told together, after those. */
export function shortStoryOf(actions: readonly (readonly Way[])[], content: Content): readonly Translated[] {
  const steps = actions.filter((ways) => !ways.some((way) => way.from.gains.has(way)));
  const gains = { en: 'take whatever is free on the way', fr: 'prendre en chemin tout ce qui est gratuit' };
  return [...storyOf(steps, content), ...(steps.length < actions.length ? [gains] : [])];
}
