import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { cli } from '../main/support/cli';
import { FIRST_ADVENTURE } from '../support/releasedPacks';

// Release 0.1.0 wrote all of these. Never record one again: once its pack has changed, play it on that release's.
const OUTCOMES = fileURLToPath(new URL('../fixtures/outcomes', import.meta.url));
const { duels, simulations } = JSON.parse(readFileSync(join(OUTCOMES, '0.1.0.json'), 'utf8'));
/** Later releases may add events and fields. These said what happened. */
const EVENTS =
  `duelStarted turnStarted acting sentOut attacked missed waited blocked damaged healed statChanged
  statusGiven statusFailed statusEnded fainted duelEnded`.split(/\s+/);
const FACTS = 'type side name move moveType amount cause status turns stat by result'.split(' ');

const digest = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
const packAt = (pack: string) => (pack.startsWith('./') ? join(OUTCOMES, pack) : pack);
/** Both creatures are of the arena's roster, which has not changed with the adventure's species. */
const IN_THE_ARENA = ['aventure, Pharadin, Coquescrime, 70', 'aventure, Taupioche, Macarin, 73'];

describe('what release 0.1.0 gave', () => {
  it.each(Object.entries(duels))('is given by the duel %s', async (call, outcome) => {
    const [pack, first, second, seed] = call.split(', ');
    const folder = pack === 'aventure' && !IN_THE_ARENA.includes(call) ? FIRST_ADVENTURE : packAt(pack);
    const { stdout } = await cli('duel', folder, first, second, '--json', '--seed', seed);
    const events = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const turns = events.filter(({ type }) => type === 'turnStarted').length;
    const facts = events
      .filter(({ type }) => EVENTS.includes(type))
      .map((event) => FACTS.map((key) => event[key]));
    expect(`${events.at(-1).result} in ${turns} ${digest(facts)}`).toBe(outcome);
  });

  it.each(Object.entries(simulations))(
    'is given by opponents of every skill in %s',
    async (call, outcome) => {
      const [pack, seed] = call.split(', ');
      const { stdout } = await cli('simulate', packAt(pack), '--json', '--duels', '20', '--seed', seed);
      const { turns, trainers, matrix } = JSON.parse(stdout);
      const rates = trainers.map((one) => [one.winRate, one.oneMoveWinRate, one.meanTurns]);
      expect(`${turns} turns ${digest([rates, matrix])}`).toBe(outcome);
    },
  );

  it.each(readdirSync(join(OUTCOMES, 'replays')))('is given by the replay %s', async (file) => {
    const pack = file.startsWith('aventure') ? ['--pack', FIRST_ADVENTURE] : [];
    const { stdout } = await cli('replay', join(OUTCOMES, 'replays', file), ...pack);
    expect(stdout).toMatch(/actions: the game ends the same way/);
  });
});
