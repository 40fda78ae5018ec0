import { appendFileSync, copyFileSync, cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { USUAL_PACKS } from '../../../src/model/pack/shippedPacks';
import { PACKAGE_ROOT } from '../../../src/main/places';
import { SCREEN } from '../../../src/renderer/views/View';
import { openGame } from '../../browser/support/openGame';
import { median, spell, type Figure } from '../figures';
import { emptyFolder } from '../madePacks';

const EDITS = 12;

/** Runs in the page. Gives the time at which the frame after the next "Pack updated" has been drawn. */
function nextUpdate() {
  return new Promise<number>((resolve) => {
    const observer = new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      if (!added.some(({ textContent }) => textContent?.includes('Pack updated'))) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(document.querySelector('[role=log]')!, { childList: true });
  });
}

export async function reload(): Promise<Figure[]> {
  const pack = emptyFolder('packs', 'edited');
  cpSync(join(PACKAGE_ROOT, 'data', USUAL_PACKS[0]), pack, { recursive: true });
  mkdirSync(join(pack, 'sprites', 'people'), { recursive: true });
  const recast = (look: string) =>
    copyFileSync(
      join(PACKAGE_ROOT, 'assets', 'sprites', 'people', `${look}.png`),
      join(pack, 'sprites', 'people', 'hero.png'),
    );
  const edits = [
    () => recast('king'),
    () => appendFileSync(join(pack, 'pack.txt'), '# Edited.\n'),
    () => recast('girl'),
  ];
  const game = await openGame({ pack, viewport: SCREEN });
  const times: number[] = [];
  try {
    // The author's tools open only once the opening lines are over.
    await game.pressUntil(['Enter', 'F3'], async () => (await game.menu())[0] === 'Teleport');
    await game.press('Escape');
    for (let edit = 0; edit < EDITS; edit++) {
      const shown = game.page.evaluate(nextUpdate);
      // Each edit falls at another point of the host's polling.
      await game.wait(200 + 13 * edit);
      const savedAt = Date.now();
      edits[edit % edits.length]();
      times.push((await shown) - savedAt);
    }
  } finally {
    await game.close();
  }
  return [
    {
      what: 'From saving a file to seeing it, at the slowest',
      value: Math.max(...times),
      unit: ' ms',
      atMost: 500,
      detail: `${EDITS} edits; median ${spell(median(times))} ms`,
    },
  ];
}
