import { describe, expect, it } from 'vitest';
import { finishabilityOf } from '../../../src/model/analysis/finishability';
import { canBeWon, loadTinyGame, tinyGame } from './support/tinyGames';

describe('tiny random games, against a search of every action', () => {
  it('are never called impossible when they can be won, and nearly always won', () => {
    const verdicts = Array.from({ length: 150 }, (_, seed) => loadTinyGame(tinyGame(seed)))
      .map(({ content }, seed) => {
        return (
          content && { seed, said: finishabilityOf(content, [], 1).finishable, truth: canBeWon(content) }
        );
      })
      .filter((verdict) => verdict !== undefined);
    const saying = (said: string, truth: boolean) =>
      verdicts.filter((one) => one.said === said && one.truth === truth).map(({ seed }) => seed);
    expect(saying('no', true)).toEqual([]);
    expect(saying('yes', false)).toEqual([]);
    expect(saying('unknown', true).length).toBeLessThan(3);
    expect(Math.min(saying('yes', true).length, saying('no', false).length)).toBeGreaterThan(40);
  }, 60_000);
});
