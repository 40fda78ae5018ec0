// Builds the engine once more as a single script, with no workshop, and folds it into the page that `export` fills.
import { createHash } from 'node:crypto';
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
    modulePreload: false,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2500,
    rolldownOptions: {
      input: 'src/renderer/share/start.ts',
      output: { codeSplitting: false },
      checks: { bundlerTimings: false },
    },
  },
})) as Rolldown.RolldownOutput;

/** A browser turns every line break into one kind before it takes the digest, and these words would end the element. */
function inline(text: string): string {
  if (/<\/(script|style)|<!--/i.test(text)) throw new Error('This text cannot be put in the page as it is.');
  return text.replace(/\r\n?/g, '\n');
}

const digestOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
const script = inline(output[0].code);
const style = inline(read('src/renderer/page/style.css'));

/** No address but `data:` is allowed, so the browser itself holds the page to asking the network for nothing. */
const POLICY = [
  "default-src 'none'",
  // The audio thread takes its code only from an address.
  `script-src ${digestOf(script)} data:`,
  `style-src ${digestOf(style)}`,
  ...['img-src', 'media-src', 'connect-src'].map((kind) => `${kind} data:`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const INTRODUCTION = `The game in this page belongs to its author. It runs on Hautes Herbes, under this licence:

${read('LICENSE').trim()}

Hautes Herbes includes the libraries below, and lettering drawn from the fonts below.`;

const icon = dataAddress('icon.png', readFileSync('assets/sprites/icon/app.png'));
const files = output.flatMap((file) =>
  file.type === 'asset' ? [heldFile(file.fileName, Buffer.from(file.source))] : [],
);
// The body is the installed game's own.
const [, opening, body] = /^(.*?)\s*<title>.*(<body>.*)<\/body>/s.exec(read('src/renderer/index.html')) ?? [];
if (opening === undefined || body === undefined) throw new Error('index.html has no title or no body.');

// A frame refuses it, and the game takes the focus by itself.
const bodyInFrame = body.replace(/\s+autofocus\b/, '').trim();

const template: PageTemplate = {
  beforeCover: `${opening}\n${PAGE_MARK}\n<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
  beforeGame: `<link rel="icon" href="${icon}" />\n<style>${style}</style>\n</head>\n${bodyInFrame}`,
  rest: [
    ...files,
    `<script type="module">${script}</script>`,
    `<script type="text/plain" id="licences">\n${inline(creditsFor(INTRODUCTION, ['dist/page/licences.json']))}</script>`,
    '</body>\n</html>\n',
  ].join('\n'),
  pictures: bakedPictures().map((file) => file.replace(/\.png$/, '')),
};
writeFileSync(`dist/page/${PAGE_TEMPLATE}`, JSON.stringify(template));
