import { defineConfig } from 'vite';
import { atlas } from './assets/atlas.ts';

/** The page. */
export default defineConfig({
  root: 'src/renderer',
  // Under app:// an absolute path would be read as a host.
  base: './',
  publicDir: false,
  plugins: [atlas()],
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
