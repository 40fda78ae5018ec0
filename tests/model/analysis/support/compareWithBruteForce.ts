import { finishabilityOf } from '../../../../src/model/analysis/finishability';
import { bruteForce } from './bruteForce';
import { loadRandomPack } from './randomPacks';

/**
 * Draws packs from `firstSeed` on until so many have been compared. One that does not load is passed over, and so is
 * one with more states than `mostStates`, which brute force would take too long on.
 */
export function compareWithBruteForce(firstSeed: number, count: number, mostStates: number) {
  const tally = { 'yes none': 0, 'yes found': 0, 'no none': 0, faulty: 0, large: 0 };
  const disagreements: string[] = [];
  for (let [seed, left] = [firstSeed, count]; left > 0; seed++) {
    const { content } = loadRandomPack(seed);
    const truth = content && bruteForce(content, mostStates);
    if (!content || !truth) {
      tally[content ? 'large' : 'faulty']++;
      continue;
    }
    const right = truth.canBeFinished ? (truth.hasDeadEnd ? 'yes found' : 'yes none') : 'no none';
    const { finishable, deadEnds, route } = finishabilityOf(content, [], 1);
    // A "yes" counts only if the bot has won by following the route.
    const said = `${finishable === 'yes' && !route ? 'unrouted' : finishable} ${deadEnds}`;
    if (said !== right) disagreements.push(`seed ${seed}: ${said}, and not ${right}`);
    tally[right]++;
    left--;
  }
  return { tally, disagreements };
}
