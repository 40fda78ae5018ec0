// A loaded machine, on demand. A test that fails under one of these waits for the wrong thing.
import type { Page } from 'playwright-core';

const LAG_MS = 400;
const { TEST_LAG } = process.env;

const pause = () => new Promise((resolve) => setTimeout(resolve, LAG_MS));

/** With `TEST_LAG=host`, each of the host's answers comes late. With `page`, the game itself is slow. */
export async function slowDown(page: Page) {
  if (TEST_LAG === 'host')
    await page.route('**/api/*', (route) => pause().then(() => route.fallback().catch(() => {})));
  if (TEST_LAG !== 'page') return;
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 6 });
}

/** With `TEST_LAG=player`, the game runs on between two of a test's moves. */
export async function dawdle() {
  if (TEST_LAG === 'player') await pause();
}
