import { defineConfig } from 'vite';

/** The benchmarks are bundled as the command line is: tsx wraps every closure, which would slow the rules. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: ['pure-rand', 'valibot'] },
  build: {
    ssr: true,
    target: 'node20',
    // Two folders down, because places.ts finds the package from its own depth.
    outDir: '.bench/runner',
    rolldownOptions: {
      input: ['bench', 'rules/showdownProcess', 'rules/expertThread'].map((name) => `tests/bench/${name}.ts`),
      output: { chunkFileNames: 'shared-[hash].js' },
    },
  },
});
