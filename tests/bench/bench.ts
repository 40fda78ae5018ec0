import { cpus, loadavg } from 'node:os';
import { describeFigure, isMet, type Figure } from './figures';
import { brush } from './page/brush';
import { crowd } from './page/crowd';
import { busiest, mapSize } from './page/frames';
import { hidden } from './page/hidden';
import { memory } from './page/memory';
import { reload } from './page/reload';
import { sharedPage } from './page/sharedPage';
import { title } from './page/title';
import { bigTable } from './rules/bigTable';
import { check } from './rules/check';
import { duelTurns } from './rules/duelTurns';
import { expert } from './rules/expert';
import { reading } from './rules/reading';
import { wholeClass } from './rules/wholeClass';
import { launch } from './window/launch';
import { fill, processor } from './window/running';

const ROWS = new Map<string, () => Promise<Figure[]>>([
  ['turns', duelTurns],
  ['expert', expert],
  ['reading', reading],
  ['table', bigTable],
  ['check', check],
  ['class', wholeClass],
  ['map-size', mapSize],
  ['busiest', busiest],
  ['crowd', crowd],
  ['title', title],
  ['shared', sharedPage],
  ['reload', reload],
  ['brush', brush],
  ['memory', memory],
  ['hidden', hidden],
  ['launch', launch],
  ['processor', processor],
  ['fill', fill],
]);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !ROWS.has(name));
if (unknown !== undefined) {
  console.error(`No row is named "${unknown}". Rows: ${[...ROWS.keys()].join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, measure] of ROWS) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name} (load average ${loadavg()[0].toFixed(1)})`);
  const figures = await measure();
  console.log(figures.map(describeFigure).join('\n'));
  if (!figures.every(isMet)) process.exitCode = 1;
}
