import { defineConfig, type Plugin } from 'vite';
import { atlas } from './assets/atlas.ts';

/** The browser would otherwise learn of the game's code only once the small entry has run. */
const preloadBoot: Plugin = {
  name: 'preload-boot',
  transformIndexHtml: (_html, { bundle = {} }) =>
    Object.values(bundle)
      .filter((file) => file.type === 'chunk' && file.name === 'boot')
      .map(({ fileName }) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, href: `./${fileName}` },
        injectTo: 'head',
      })),
};

/** The page. */
export default defineConfig({
  root: 'src/renderer',
  // Under app:// an absolute path would be read as a host.
  base: './',
  publicDir: false,
  plugins: [atlas(), preloadBoot],
  build: {
    outDir: '../../dist/page',
    emptyOutDir: true,
    // The Content Security Policy lets nothing be inlined.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { checks: { bundlerTimings: false } },
    license: { fileName: 'licences.json' },
  },
});
