// Builds the engine once more, with no workshop, and folds it into the page that `export` fills.
import { readFileSync, writeFileSync } from 'node:fs';
import { build, type Rolldown } from 'vite';
import { atlas, bakedPictures } from '../assets/atlas';
import {
  dataAddress,
  heldFile,
  PAGE_MARK,
  PAGE_TEMPLATE,
  type PageTemplate,
} from '../src/main/share/PageTemplate';
import { MINIFY } from '../vite.config';
import { creditsFor } from './credits';

const read = (path: string): string => readFileSync(path, 'utf8');

const { output } = (await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  plugins: [atlas()],
  // The page finds each file by its name, among those that it holds.
  experimental: { renderBuiltUrl: (fileName) => fileName },
  build: {
    write: false,
    assetsDir: '',
    modulePreload: false,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      input: 'src/renderer/share/start.ts',
      checks: { bundlerTimings: false },
      output: { minify: MINIFY },
    },
  },
})) as Rolldown.RolldownOutput;

function heldText(attribute: string, text: string): string {
  if (/<\/script|<!--/i.test(text))
    throw new Error(`The text of ${attribute} would break out of its element.`);
  return `<script type="text/plain" ${attribute}>${text}</script>`;
}

const chunks = new Map(output.flatMap((file) => (file.type === 'chunk' ? [[file.fileName, file]] : [])));

/** A module that is made from a blob has no folder, so it names the others in a way that the loader can follow. */
function heldModule(fileName: string): string {
  const code = [...chunks.keys()].reduce(
    (text, other) =>
      text
        .replaceAll(`import(\`./${other}\`)`, `importHeld("${other}")`)
        .replaceAll(`"./${other}"`, `"held:${other}"`),
    chunks.get(fileName)?.code ?? '',
  );
  if (/["'`]\.\/[\w-]+\.js/.test(code))
    throw new Error(`${fileName} imports a module in a way that is not known.`);
  return heldText(`id="module:${fileName}"`, code);
}

/** Each after those that it imports. */
function withImports(fileName: string): string[] {
  return [...(chunks.get(fileName)?.imports ?? []).flatMap(withImports), fileName];
}

const forTheTitle = new Set(
  ['start', 'openCanvas', 'bootShared'].flatMap((wanted) =>
    [...chunks.values()]
      .filter(({ name }) => name === wanted)
      .flatMap(({ fileName }) => withImports(fileName)),
  ),
);

/**
 * As one inline script, the engine would be compiled whole on the page's own thread, and show its title half as late
 * again. As modules, those of the title are compiled on another while the page is read, and the rest when needed.
 */
const LOADER = `
const addresses = {};
const addressOf = (name) => {
  const code = () => document.getElementById('module:' + name).textContent;
  const linked = () => code().replace(/"held:(.+?)"/g, (_, other) => '"' + addressOf(other) + '"');
  return (addresses[name] ??= URL.createObjectURL(new Blob([linked()], { type: 'text/javascript' })));
};
const pageRead = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
const importHeld = (name) => (name in addresses ? import(addresses[name]) : pageRead.then(() => import(addressOf(name))));
const prepare = (name) =>
  document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href: addressOf(name) }));
`;

/** It allows no address outside the page, so the browser itself holds it to asking the network for nothing. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' blob: data:",
  "style-src 'unsafe-inline'",
  ...['img-src', 'media-src', 'connect-src'].map((kind) => `${kind} data:`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const INTRODUCTION = `
The game in this page belongs to its author. It runs on Hautes Herbes, under this licence:

${read('LICENSE').trim()}

Hautes Herbes includes the libraries below, and lettering drawn from the fonts below.`;

// The body is the installed game's own.
const [, opening, body] = /^(.*?)\s*<title>.*(<body>.*)<\/body>/s.exec(read('src/renderer/index.html')) ?? [];
if (opening === undefined || body === undefined) throw new Error('index.html has no title or no body.');

const template: PageTemplate = {
  beforeCover: `${opening}\n${PAGE_MARK}\n<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
  beforeGame: [
    `<link rel="icon" href="${dataAddress('icon.png', readFileSync('assets/sprites/icon/app.png'))}" />`,
    `<style>${read('src/renderer/page/style.css')}</style>`,
    '</head>',
    // A frame refuses it, and the game takes the focus by itself.
    body.replace(/\s+autofocus\b/, '').trim(),
    `<script>${LOADER}</script>`,
    ...[...forTheTitle].map((name) => `${heldModule(name)}<script>prepare("${name}")</script>`),
    `<script>importHeld("${output[0].fileName}")</script>`,
  ].join('\n'),
  rest: [
    ...output.flatMap((file) =>
      file.type === 'asset' ? heldFile(file.fileName, Buffer.from(file.source)) : [],
    ),
    ...[...chunks.keys()].filter((name) => !forTheTitle.has(name)).map(heldModule),
    heldText('id="licences"', creditsFor(INTRODUCTION, ['dist/page/licences.json'])),
    '</body>\n</html>\n',
  ].join('\n'),
  pictures: bakedPictures().map((file) => file.replace(/\.png$/, '')),
};
writeFileSync(`dist/page/${PAGE_TEMPLATE}`, JSON.stringify(template));
