import { defineConfig } from 'vite';

/** The command line and the Electron shell, with every library but Electron bundled in. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: ['electron'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/main',
    license: { fileName: 'licences.json' },
    rolldownOptions: {
      input: [
        'src/main/bin.ts',
        'src/main/cli/cores/duelThread.ts',
        'src/main/cli/cores/checkProcess.ts',
        'src/main/electron.ts',
      ],
      // Flat, because places.ts finds the package from its own depth, and cores/ its thread and its process beside it.
      output: { chunkFileNames: 'shared-[hash].js' },
    },
  },
});
