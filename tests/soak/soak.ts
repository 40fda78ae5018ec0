import { parseArgs } from 'node:util';
import { SHIPPED, shippedPack } from '../support/packs';
import { soakController } from './soakController';
import { soakPage } from './soakPage';

const KEYS_A_SITTING = 4000;
const SECONDS_A_SITTING = 30;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pack: { type: 'string', multiple: true, default: SHIPPED },
    keys: { type: 'string', default: '1000000' },
    minutes: { type: 'string', default: '10' },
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

const PARTS = new Map([
  ['controller', controller],
  ['canvas', () => page('canvas', minutes * 60)],
  // Without a graphics card WebGL takes a whole core, so it gets a tenth of the time.
  ['webgl', () => page('webgl', minutes * 6)],
]);

const isUnderstood =
  positionals.every((name) => PARTS.has(name)) &&
  packs.every(({ content }) => content) &&
  keys > 0 &&
  minutes > 0 &&
  Number.isInteger(seed);
if (!isUnderstood) {
  console.error(
    `Usage: npm run soak -- [${[...PARTS.keys()].join('] [')}] [--pack ${SHIPPED.join('|')}] [--keys N] [--minutes N] [--seed N]`,
  );
  process.exit(2);
}
for (const [name, run] of PARTS) if (positionals.length === 0 || positionals.includes(name)) await run();
