import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scripts } from '../../package.json';

const pages = ['README.md', 'CONTRIBUTING.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
const commands = pages
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) => [
    ...readFileSync(page, 'utf8').matchAll(/```sh\n([^`]*)```|`((?:npm|npx|hautes-herbes) [^`]*)`/g),
  ])
  .flatMap(([, block, inline]) => (block ?? inline).trim().split('\n'));

it('gives in the docs only commands that bash, zsh, PowerShell and cmd all read alike', () => {
  expect(commands).toContain('npm start');
  // A comment, a chain, a wildcard, a variable or a single quote is read otherwise by at least one of them.
  expect(commands.filter((command) => /[#&;*$%']|^\w+=/.test(command))).toEqual([]);
});

it('names in the docs only npm scripts that exist', () => {
  const named = commands.flatMap((command) => /^npm run (\S+)/.exec(command)?.[1] ?? []);
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
});
