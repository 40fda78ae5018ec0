import { readFileSync, writeFileSync } from 'node:fs';
import { devDependencies } from '../package.json';

/** As Vite lists each library that it has bundled. */
interface Credit {
  readonly name: string;
  readonly version: string;
  readonly identifier?: string;
  readonly text?: string;
}

const INTRODUCTION = `Hautes Herbes includes the libraries below, and lettering drawn from the fonts below.
Electron's and Chromium's own notices come with their runtime.`;
const RULE = `\n\n${'-'.repeat(80)}\n\n`;

function bundledIn(build: string): readonly Credit[] {
  return JSON.parse(readFileSync(`dist/${build}/licences.json`, 'utf8'));
}

/** The fonts are baked into pictures, so no bundler sees them. */
function fonts(): readonly Credit[] {
  return Object.entries(devDependencies)
    .filter(([name]) => name.startsWith('@fontsource/'))
    .map(([name, version]) => ({
      name,
      version,
      text: readFileSync(`node_modules/${name}/LICENSE`, 'utf8'),
    }));
}

function noticeOf({ name, version, identifier, text }: Credit): string {
  if (text === undefined && identifier === undefined) throw new Error(`${name} states no licence.`);
  return `${name} ${version}\n\n${text?.trim() ?? `Under the ${identifier} licence, as its package states.`}`;
}

const notices = new Set([...bundledIn('page'), ...bundledIn('main'), ...fonts()].map(noticeOf).sort());
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', `${[INTRODUCTION, ...notices].join(RULE)}\n`);
