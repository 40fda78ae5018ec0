import { defineConfig, type Plugin } from 'vite';
import { atlas } from './assets/atlas.ts';

/** The browser would otherwise learn of the game's code only once the small entry has run. */
const preloadGame: Plugin = {
  name: 'preload-game',
  transformIndexHtml(_html, { bundle = {}, chunk: entry }) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const wanted = ['openCanvas', 'bootInstalled']
      .flatMap((name) => chunks.filter((chunk) => chunk.name === name))
      .flatMap(({ fileName, imports }) => [...imports, fileName])
      .filter((fileName) => fileName !== entry?.fileName && !entry?.imports.includes(fileName));
    return [...new Set(wanted)].map((fileName) => ({
      tag: 'link',
      attrs: { rel: 'modulepreload', crossorigin: true, href: `./${fileName}` },
      injectTo: 'head',
    }));
  },
};

/** With one letter beyond Latin-1, a browser would hold and copy a whole module at two bytes a letter. */
export const MINIFY = { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } };

/** The page. */
export default defineConfig({
  root: 'src/renderer',
  // Under app:// an absolute path would be read as a host.
  base: './',
  publicDir: false,
  plugins: [atlas(), preloadGame],
  build: {
    outDir: '../../dist/page',
    emptyOutDir: true,
    // The Content Security Policy lets nothing be inlined.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { minify: MINIFY } },
    license: { fileName: 'licences.json' },
  },
});
