// Draws every picture into assets/sprites. `npm run bake -- creatures/braisel` draws only names that start so.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { Pictures } from '../src/renderer/paint/Canvas';

const sources = new URL('art/pictures/', import.meta.url);
const baked = new URL('sprites/', import.meta.url);
const prefixes = process.argv.slice(2);

let drawn = 0;
for (const file of readdirSync(sources, { recursive: true, encoding: 'utf8' }).sort()) {
  if (!file.endsWith('.ts')) continue;
  const { pictures = {} } = (await import(new URL(file, sources).href)) as { pictures?: Pictures };
  for (const [name, draw] of Object.entries(pictures)) {
    if (prefixes.length > 0 && !prefixes.some((prefix) => name.startsWith(prefix))) continue;
    const { width, height, data } = draw();
    const target = new URL(`${name}.png`, baked);
    mkdirSync(new URL('.', target), { recursive: true });
    writeFileSync(
      target,
      PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) })),
    );
    drawn++;
  }
}
console.log(`${drawn} pictures baked.`);
if (drawn === 0) process.exitCode = 1;
