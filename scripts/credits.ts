import { readFileSync } from 'node:fs';
import manifest from '../package.json' with { type: 'json' };

/** As Vite lists each library that it has bundled. */
interface Credit {
  readonly name: string;
  readonly version: string;
  readonly identifier?: string;
  readonly text?: string;
}

const RULE = `\n\n${'-'.repeat(80)}\n\n`;

/** The fonts are baked into pictures, so no bundler sees them. */
function fonts(): readonly Credit[] {
  return Object.entries(manifest.devDependencies)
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

/** The licences of the fonts, and of the libraries in these lists of Vite's. */
export function creditsFor(introduction: string, lists: readonly string[]): string {
  const bundled = lists.flatMap((path): Credit[] => JSON.parse(readFileSync(path, 'utf8')));
  return `${[introduction, ...new Set([...bundled, ...fonts()].map(noticeOf).sort())].join(RULE)}\n`;
}
