import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Route } from 'playwright-core';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { scratch, writeFiles } from '../main/support/scratch';
import { zipOf } from '../main/support/zipOf';
import { clickAt } from './support/clickAt';
import type { GamePage } from './support/GamePage';
import { playGame } from './support/playGame';

const PATIENCE = { timeout: 60_000, interval: 200 };
const CELL = 16;

function plainSheet(red: number, green: number, blue: number) {
  const sheet = new PNG({ width: 48, height: 96 });
  return PNG.sync.write(
    Object.assign(sheet, { data: sheet.data.fill(Buffer.from([red, green, blue, 255])) }),
  );
}

async function colourOfHero(game: GamePage) {
  const { data, width } = PNG.sync.read(await game.screenshot());
  const at = (132 * width + 240) * 4;
  return [...data.subarray(at, at + 3)];
}

describe('the workshop', () => {
  it('shows a saved picture, outlives a broken edit, and teleports by click', async () => {
    const pack = scratch({
      'pack.txt': '[pack]\nbase = base\ngoal = ending\n[start]\nat = field 20 15',
      'maps/field.txt': `[grid]\n${`${'.'.repeat(40)}\n`.repeat(30)}[arrival]\nif = never set\n  ending\nend\nset = never set`,
      'sprites/people/hero.png': plainSheet(255, 0, 255),
    });
    const game = await playGame({ pack });
    await game.press('Enter', 'Enter');
    await expect.poll(() => colourOfHero(game), PATIENCE).toEqual([255, 0, 255]);
    writeFiles(pack, { 'sprites/people/hero.png': plainSheet(0, 255, 255) });
    await expect.poll(() => colourOfHero(game), PATIENCE).toEqual([0, 255, 255]);

    appendFileSync(join(pack, 'pack.txt'), '\nmony = 5');
    await game.waitForText(/last good version.*pack\.txt, line 6.*"money"/);
    await game.press('F2');
    await clickAt(game, 240 + 3 * CELL, 135 + 2 * CELL);
    await game.pressUntil('F3', async () => (await game.menu()).length > 0);
    await game.choose(/^Write a replay/);
    await game.waitForText(/The replay is written/);
    const replays = join(game.home, 'replays');
    expect(readFileSync(join(replays, readdirSync(replays)[0]), 'utf8')).toContain(
      '{"map":"field","x":23,"y":17}',
    );
    expect(game.errors).toEqual([]);
  });

  it('installs a dropped zip, and checks it in a worker', async () => {
    const game = await playGame({ pack: 'classique' });
    const zip = zipOf({
      'Été/pack.txt': '[pack]\nname = Summer',
      'Été/sprites/people/herro.png': plainSheet(0, 0, 0),
    });
    await game.drop('mod.zip', zip);
    await game.waitForText(join(game.home, 'packs', 'Été'));
    for (const entry of [/^OK/, /^Mods/, /^Summer/]) await game.choose(entry);
    await Promise.all([game.page.waitForEvent('worker'), game.choose(/^Check/)]);
    await game.waitForText(/1\swarning\. It can be finished/);
    await game.choose(/^See the problems/);
    expect((await game.menu())[0]).toContain('Did you mean "sprites/people/hero.png"?');
    expect(game.errors).toEqual([]);
  });

  it('marks its menu as busy for as long as the host makes it drop keys', async () => {
    const game = await playGame({ pack: 'classique' });
    await game.choose(/^Mods/);
    await game.choose(/^Blank game/);
    const copying = new Promise<Route>((resolve) => void game.page.route('**/api/copyPack', resolve));
    const busyMenu = game.page.locator('[aria-busy=true]').getByRole('menu');
    expect(await busyMenu.count()).toBe(0);
    await game.press('Enter');
    const copy = await copying;
    expect(await busyMenu.getAttribute('aria-label')).toContain('My game');
    await copy.continue();
    await game.choose(/^OK/);
    expect(await game.menu()).toContain('Studio');
  });

  it('finds the dead end that the command finds', async () => {
    const game = await playGame({ pack: 'classique' });
    cpSync(
      new URL('../fixtures/verdicts/key-on-wrong-door', import.meta.url),
      join(game.home, 'packs', 'keys'),
      { recursive: true },
    );
    for (const entry of [/^Mods/, /^T\b/]) await game.choose(entry);
    await Promise.all([game.page.waitForEvent('worker'), game.choose(/^Check/)]);
    await game.waitForText(/It can be finished.*It has a dead end/);
    await game.choose(/^See the problems/);
    expect((await game.menu())[0]).toContain('Dead end: pick up Key; examine the gate F and give up Key.');
    expect(game.errors).toEqual([]);
  });
});
