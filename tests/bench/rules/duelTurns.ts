import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../src/main/places';
import { evenEncounter, partyOf } from '../../../src/model/analysis/evenEncounter';
import { playDuel, type Player } from '../../../src/model/analysis/playDuel';
import { pick, seededRandom } from '../../../src/model/Random';
import { spell, type Figure } from '../figures';
import { emptyFolder, readPack } from '../madePacks';
import { playFor, turnsPer, type Pace } from './pace';
import { teamsOfSix } from './teamsOfSix';

/** Showdown is still gaining speed after three. */
const WARM_UP_SECONDS = 12;
/** A shared machine's speed can halve from one second to the next, so the two engines take short turns. */
const SLICE = { count: 40, seconds: 0.25 };
const SECONDS_BESIDE_COMMAND = 3;
const COMMAND_TARGETS = { aventure: 120, classique: undefined, exemple: undefined };

const anyMoveOrSwitch: Player = (duel, random) => pick(random, duel.allowed());

/** Each call plays one duel, and gives its turns. As in showdown.ts: three a side at level 20, made anew. */
async function ownDuels() {
  const { content } = await readPack('aventure');
  const trios = teamsOfSix(content).flatMap(({ team }) =>
    [team.slice(0, 3), team.slice(3)].map((trio) => ({
      team: trio.map((spec) => ({ ...spec, level: 20 })),
      bag: [],
    })),
  );
  const how = { content, random: seededRandom(1), player: anyMoveOrSwitch };
  const anyParty = () => partyOf(pick(how.random, trios), content);
  return () => playDuel(evenEncounter(anyParty(), anyParty()), how).turns;
}

/** It waits, using no core, until it is asked to play for some seconds. */
function startShowdown() {
  const child = fork(join(import.meta.dirname, 'showdownProcess.js'));
  const gone = new AbortController();
  child.once('exit', () => gone.abort());
  return {
    async playFor(seconds: number): Promise<Pace> {
      child.send(seconds);
      return (await once(child, 'message', { signal: gone.signal }))[0];
    },
    stop: () => child.kill(),
  };
}
type Showdown = ReturnType<typeof startShowdown>;

async function oneCore(showdown: Showdown, play: () => number): Promise<Figure> {
  playFor(WARM_UP_SECONDS, play, 200);
  const [own, peer]: Pace[][] = [[], []];
  for (let slice = 0; slice < SLICE.count; slice++) {
    own.push(playFor(SLICE.seconds, play, 200));
    peer.push(await showdown.playFor(SLICE.seconds));
  }
  const tell = (paces: Pace[]) =>
    `${spell(turnsPer('seconds', ...paces))} turns a CPU second (${spell(turnsPer('duels', ...paces))} a duel)`;
  return {
    what: 'Duel turns on one core, with traits and switches, against Showdown',
    value: turnsPer('seconds', ...own) / turnsPer('seconds', ...peer),
    unit: '×',
    atLeast: 100,
    detail: `${tell(own)} against ${tell(peer)} for Showdown, which has far more rules`,
  };
}

/** The whole process by the clock: starting Node, reading the pack, the bot's game, the duels and the report. */
async function wholeCommand(showdown: Showdown, pack: string, atLeast?: number): Promise<Figure> {
  const call = ['simulate', pack, '--duels', '5000', '--cores', '2'];
  const env = { ...process.env, HAUTES_HERBES_HOME: emptyFolder('home') };
  const bin = join(PACKAGE_ROOT, 'dist', 'main', 'bin.js');
  const before = await showdown.playFor(SECONDS_BESIDE_COMMAND);
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...call, '--json'], {
    encoding: 'utf8',
    env,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  const after = await showdown.playFor(SECONDS_BESIDE_COMMAND);
  const rate = JSON.parse(stdout).turns / seconds;
  const peer = Math.max(turnsPer('seconds', before), turnsPer('seconds', after));
  return {
    what: `The whole of "${call.join(' ')}"`,
    value: rate / peer,
    unit: '×',
    atLeast,
    detail: `${spell(rate)} turns a second for ${spell(seconds)} s by the clock, against ${spell(peer)} for Showdown`,
  };
}

export async function duelTurns(): Promise<Figure[]> {
  const play = await ownDuels();
  const showdown = startShowdown();
  try {
    await showdown.playFor(WARM_UP_SECONDS);
    const figures = [await oneCore(showdown, play)];
    for (const [pack, target] of Object.entries(COMMAND_TARGETS))
      figures.push(await wholeCommand(showdown, pack, target));
    return figures;
  } finally {
    showdown.stop();
  }
}
