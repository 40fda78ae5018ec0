import { defineConfig } from 'vite';

/** A preload script that runs in the sandbox must be a single CommonJS file. */
export default defineConfig({
  publicDir: false,
  build: {
    outDir: 'dist/main',
    emptyOutDir: false,
    lib: { entry: 'src/main/preload.ts', formats: ['cjs'], fileName: 'preload' },
    rolldownOptions: { external: ['electron'] },
  },
});
