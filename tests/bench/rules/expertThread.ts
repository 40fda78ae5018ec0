// One core's share of the `expert` row. Both sides have the same team, and each seed is played from either side.
import { parentPort, workerData } from 'node:worker_threads';
import { evenEncounter, partyOf } from '../../../src/model/analysis/evenEncounter';
import { playDuel, type Player } from '../../../src/model/analysis/playDuel';
import { luckOfBatch } from '../../../src/model/analysis/Schedule';
import { loadContent } from '../../../src/model/pack/loadContent';
import type { ExpertOrder, ExpertShare } from './expert';
import { teamsOfSix } from './teamsOfSix';

const { folders, duels, next } = workerData as ExpertOrder;
const content = loadContent(folders).content!;
const teams = teamsOfSix(content);
const share: ExpertShare = { results: [], milliseconds: [] };

for (let rank = Atomics.add(next, 0, 1); rank < duels; rank = Atomics.add(next, 0, 1)) {
  const [pair, side] = [Math.floor(rank / 2), rank % 2 === 0 ? 'player' : 'foe'];
  const team = teams[pair % teams.length];
  const player: Player = (duel, random) => {
    if (duel.chooser !== side) return duel.suggest('clever', random);
    const start = performance.now();
    const action = duel.suggest('expert', random);
    share.milliseconds.push(performance.now() - start);
    return action;
  };
  const encounter = evenEncounter(partyOf(team, content), partyOf(team, content));
  const { outcome } = playDuel(encounter, { content, random: luckOfBatch(1, pair), player });
  const isWon = outcome === (side === 'player' ? 'won' : 'lost');
  share.results.push({ team: team.id, isWon, isDrawn: outcome === 'drawn' });
}
parentPort!.postMessage(share);
