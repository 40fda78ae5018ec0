import { availableParallelism } from 'node:os';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const testsIn = (...folders: readonly string[]): string[] =>
  folders.map((name) => `tests/${name}/**/*.test.ts`);
/** These replace no global and no module, so a worker loads the game's code once for all of them. */
const RULES = testsIn(
  'model',
  'data',
  'design',
  'assets',
  'controller',
  'main/cli',
  'main/launcher',
  'main/workshop',
  'renderer/text',
);
const NEED_THE_BUILD = testsIn('browser', 'built', 'desktop');
const MINUTE = 60_000;
const buildFirst = { globalSetup: 'tests/built/support/buildOnce.ts' };

// Limits are wide because no test measures time: they only catch a hang, even on a loaded machine.
function project(name: string, minutes: number, options: object): TestProjectInlineConfiguration {
  const limit = minutes * MINUTE;
  const expect = { poll: { timeout: MINUTE } };
  return { test: { name, testTimeout: limit, hookTimeout: limit, expect, ...options } };
}

export default defineConfig({
  test: {
    // Vitest would leave a core idle. One worker more than there are cores fills the time that tests spend waiting.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    projects: [
      project('rules', 2, { include: RULES, isolate: false }),
      project('sources', 2, {
        include: ['tests/**/*.test.ts'],
        exclude: [...RULES, ...NEED_THE_BUILD, ...testsIn('shipping', 'release', 'soak/long')],
      }),
      project('built', 5, { include: NEED_THE_BUILD, ...buildFirst }),
      project('soak', 15, { include: testsIn('soak/long'), ...buildFirst }),
      project('shipping', 15, { include: testsIn('shipping'), ...buildFirst }),
      project('release', 5, { include: testsIn('release') }),
    ],
  },
});
