import { execSync } from 'node:child_process';

/** Vitest runs this before the tests that need `dist/`, and only when one of them is selected. */
export default function buildOnce() {
  // Vitest sets NODE_ENV to "test", which Vite would take as a wish for a development build.
  execSync('npm run build', { env: { ...process.env, NODE_ENV: 'production' }, stdio: 'pipe' });
}
