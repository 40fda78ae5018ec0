import { parseArgs } from 'node:util';
import { compareWithBruteForce } from '../model/analysis/support/compareWithBruteForce';
import { SHIPPED, shippedPack } from '../support/packs';
import { soakController } from './soakController';
import { soakPage } from './soakPage';

const KEYS_A_SITTING = 4000;
const SECONDS_A_SITTING = 30;
const SEEDS_APART = 100_000;
const MOST_STATES = 2000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pack: { type: 'string', multiple: true, default: SHIPPED },
    keys: { type: 'string', default: '1000000' },
    minutes: { type: 'string', default: '10' },
    packs: { type: 'string', default: '2000' },
    seed: { type: 'string', default: '1' },
  },
});
const [keys, minutes, seed] = [values.keys, values.minutes, values.seed].map(Number);
const packs = await Promise.all(values.pack.map(shippedPack));

function list(counts: Map<string, number>) {
  return [...counts]
    .map(([name, count]) => `${name} ${count}`)
    .sort()
    .join(', ');
}

async function controller() {
  for (const pack of packs) {
    const reach = await soakController(pack, { keys, keysASitting: KEYS_A_SITTING, seed });
    console.log(`${pack.id}: ${keys} keys, no fault; ${reach.maps.size} of ${pack.content.maps.size} maps`);
    for (const kind of ['files', 'pages', 'events'] as const) console.log(`  ${kind}: ${list(reach[kind])}`);
  }
}

async function page(renderer: 'webgl' | 'canvas', seconds: number) {
  const secondsASitting = Math.min(SECONDS_A_SITTING, seconds / packs.length);
  const reach = await soakPage(packs, { seconds, secondsASitting, seed, renderer });
  const reached = `${reach.saves} saves, ${reach.messages.size} different messages`;
  console.log(`${renderer}: ${reach.keys} keys in ${seconds} s, no fault; ${reached}`);
}

function check() {
  const { tally, disagreements } = compareWithBruteForce(
    seed * SEEDS_APART,
    Number(values.packs),
    MOST_STATES,
  );
  console.log(`check: ${list(new Map(Object.entries(tally)))}; ${disagreements.length} disagreements`);
  if (disagreements.length > 0) throw new Error(disagreements.join('\n'));
}

const PARTS = new Map<string, () => unknown>([
  ['controller', controller],
  ['check', check],
  ['canvas', () => page('canvas', minutes * 60)],
  // Without a graphics card WebGL takes a whole core, so it gets a tenth of the time.
  ['webgl', () => page('webgl', minutes * 6)],
]);

const isUnderstood =
  positionals.every((name) => PARTS.has(name)) &&
  packs.every(({ content }) => content) &&
  keys > 0 &&
  minutes > 0 &&
  Number(values.packs) > 0 &&
  Number.isInteger(seed);
if (!isUnderstood) {
  console.error(
    `Usage: npm run soak -- [${[...PARTS.keys()].join('] [')}] [--pack ${SHIPPED.join('|')}] [--keys N] [--minutes N] [--packs N] [--seed N]`,
  );
  process.exit(2);
}
for (const [name, run] of PARTS) if (positionals.length === 0 || positionals.includes(name)) await run();
