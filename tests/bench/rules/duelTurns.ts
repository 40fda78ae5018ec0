import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../src/main/places';
import { playDuel, type Player } from '../../../src/model/analysis/playDuel';
import { createCreature } from '../../../src/model/creature/createCreature';
import { copyOf } from '../../../src/model/creature/Creature';
import { pick, seededRandom } from '../../../src/model/Random';
import { trainerEncounter } from '../../../src/model/story/deeds';
import { cpuSeconds, spell, type Figure } from '../figures';
import { emptyFolder, readPack, writePack } from '../madePacks';
import { showdownBattles } from './showdown';

const WARM_UP_SECONDS = 3;
const ROUNDS = 5;
const DUELS_EACH = '5000';

/** As in showdown.ts: three a side at level 20, with three damaging moves and one other. */
const WORKLOAD = {
  'pack.txt': '[pack]\nbase = exemple',
  'maps/ring.txt': `[grid]
AB

[trainer A]
name = One
team = Radinou 20 (Nudge, Nettle, Bramble, Toadstool), Braisel 20 (Nudge, Cinder, Tail lash, Big eyes)
team = Voltigrue 20 (Nudge, Draught, Needle, Big eyes)

[trainer B]
name = Other
skill = random
team = Ploufin 20 (Nudge, Squirt, Sly trick, Curl up), Ampoulot 20 (Crackle, Nudge, Headlong rush, Lullaby)
team = Mulotin 20 (Nudge, Sly trick, Headlong rush, Big eyes)`,
};

const anyMoveOrSwitch: Player = (duel, random) =>
  pick(
    random,
    duel.actions().filter((action) => !duel.refusal(action)),
  );

/** Each call plays one duel as `balanceOf` does, teams made anew, and gives its number of turns. */
async function ownDuels() {
  const { content } = await readPack(writePack('three-a-side', WORKLOAD));
  const [own, other] = content.maps
    .get('ring')!
    .things.flatMap((thing) => (thing.kind === 'person' && thing.challenge ? [thing.challenge.trainer] : []));
  const team = own.team.map((spec) => createCreature(spec, content));
  const random = seededRandom(1);
  return () => {
    const player = { team: team.map(copyOf), bag: [] };
    const home = { setting: 'meadow', heroName: '', player, givesExperience: false } as const;
    return playDuel(trainerEncounter(other, home, content), { content, random, player: anyMoveOrSwitch })
      .turns;
  };
}

/** Reading the clock costs about as much as a turn of ours, so it is read once a batch. */
function turnsPerSecond(play: () => number, batch: number, seconds: number) {
  const start = cpuSeconds();
  let turns = 0;
  while (cpuSeconds() - start < seconds) for (let played = 0; played < batch; played++) turns += play();
  return turns / (cpuSeconds() - start);
}

/** The whole process: starting Node, reading the pack, the bot's game, the duels and the report. */
function commandRate(pack: string) {
  const tellCpu =
    'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';
  const bin = join(PACKAGE_ROOT, 'dist', 'main', 'bin.js');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', tellCpu, bin, 'simulate', pack, '--json', '--duels', DUELS_EACH],
    { encoding: 'utf8', env: { ...process.env, HAUTES_HERBES_HOME: emptyFolder('home') } },
  );
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout).turns / cpuSeconds(JSON.parse(stderr.trim().split('\n').at(-1)!));
}

async function shippedPacks() {
  const { host } = await readPack('classique');
  return (await host.listPacks()).map(({ id }) => id);
}

export async function duelTurns(): Promise<Figure[]> {
  const engines = [
    { play: await ownDuels(), batch: 200, rate: 0 },
    { play: showdownBattles(), batch: 1, rate: 0 },
  ];
  for (const { play, batch } of engines) turnsPerSecond(play, batch, WARM_UP_SECONDS);
  for (let round = 0; round < ROUNDS; round++)
    for (const engine of engines) engine.rate += turnsPerSecond(engine.play, engine.batch, 1) / ROUNDS;
  const [own, showdown] = engines.map(({ rate }) => rate);
  const beside = (what: string, rate: number): Figure => ({
    what,
    value: rate / showdown,
    unit: '×',
    detail: `${spell(rate)} turns a CPU second against ${spell(showdown)} for Showdown, which has far more rules`,
  });
  return [
    { ...beside('Duel turns, three a side, against Showdown', own), atLeast: 100 },
    ...(await shippedPacks()).map((pack) =>
      beside(`The whole of "simulate ${pack} --duels ${DUELS_EACH}"`, commandRate(pack)),
    ),
  ];
}
