import { expect, it } from 'vitest';
import { VERBS } from '../../../src/model/pack/story/verbs';
import { compareWithBruteForce } from '../../model/analysis/support/compareWithBruteForce';
import { randomPack } from '../../model/analysis/support/randomPacks';

const PACKS = 300;
const MOST_STATES = 1000;

it('draws packs that use every word of scripts', () => {
  const texts = Array.from({ length: PACKS }, (_, seed) => Object.values(randomPack(seed))).join('\n');
  expect(VERBS.filter((verb) => !new RegExp(`^${verb}( =|$)`, 'm').test(texts))).toEqual([]);
});

it('answers both questions as brute force does, and has the bot win by each route', () => {
  const { tally, disagreements } = compareWithBruteForce(0, PACKS, MOST_STATES);
  expect(disagreements).toEqual([]);
  expect(Math.min(tally['yes none'], tally['yes found'], tally['no none'])).toBeGreaterThan(PACKS / 20);
});
