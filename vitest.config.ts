import { defineConfig } from 'vitest/config';

const NEED_THE_BUILD = ['tests/browser/**/*.test.ts', 'tests/built/**/*.test.ts'];
const SHIPPING = ['tests/shipping/**/*.test.ts'];
const MINUTE = 60_000;
const buildFirst = { globalSetup: 'tests/built/support/buildOnce.ts', fileParallelism: false };

// Limits are wide because no test measures time: they only catch a hang, even on a loaded machine.
const patience = (minutes: number): object => ({
  testTimeout: minutes * MINUTE,
  hookTimeout: minutes * MINUTE,
});

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'sources',
          include: ['tests/**/*.test.ts'],
          exclude: [...NEED_THE_BUILD, ...SHIPPING],
          ...patience(2),
        },
      },
      { test: { name: 'built', include: NEED_THE_BUILD, ...buildFirst, ...patience(5) } },
      { test: { name: 'shipping', include: SHIPPING, ...buildFirst, ...patience(15) } },
    ],
  },
});
