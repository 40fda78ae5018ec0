import { hashText } from './Random';

/** The candidate that scores highest with the name, so that adding one seldom changes anybody's. */
export function stablePick(name: string, candidates: readonly string[]): string | undefined {
  const score = (candidate: string): number => hashText(`${name} ${candidate}`);
  return candidates.toSorted((one, other) => score(other) - score(one))[0];
}
