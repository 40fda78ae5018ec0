import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeInElectron, playInElectron } from './support/onDesktop';

const times = (count: number, key: string) => Array<string>(count).fill(key);

describeInElectron('the studio', () => {
  it('leads from an empty workshop to two linked maps, a creature and a trainer, played to the end', async () => {
    const game = await playInElectron({ launch: { pack: 'exemple', seed: 1 } });
    const choose = async (...names: RegExp[]) => {
      for (const name of names) await game.choose(name);
    };
    const write = async (text: string) => {
      await game.page.keyboard.type(text);
      await game.press('Enter');
    };
    const backToMap = () => game.pressUntil('Escape', async () => (await game.menu()).length === 0);
    const setLevel = async (level: string) => (
      await game.choose(/^Level/),
      await write(level),
      await backToMap()
    );

    await choose(/^Mods/, /^Blank game/);
    await write('Mine');
    await choose(/^OK/, /^Studio/);
    await game.waitForText(/^x 6, y 6, Plain ground, Spot X/);

    await game.press('Escape');
    await choose(/^Creatures/);
    await game.press('Enter');
    await write('Pepperkin');
    await game.waitForText(/\d+ ?% /);
    await backToMap();
    await game.press('Escape');
    await choose(/^This game/, /^First team/, /^Mulotin 5/, /^Species/);
    await game.press('ArrowRight', 'Enter');
    await setLevel('40');

    await game.press('ArrowRight', 'Enter', 'ArrowRight', '8', 'Enter');
    await choose(/^New map/, /^Name/);
    await write('Meadow');
    await choose(/^Create/);
    await game.press('Enter', '7', ...times(4, 'ArrowRight'), 'Enter');
    await choose(/^An ending/);
    await game.press('ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Enter');
    await choose(/^Trainer/);
    await game.press('Enter', 'ArrowRight', 'Enter');
    await choose(/^Add a line before/);
    await write('None shall pass!');
    await choose(/^Team/, /^Pepperkin 5/);
    await setLevel('2');

    await game.press('Escape');
    await choose(/^Leave the studio/, /^Play/, /^New game/, /^Play/);
    const walkUntil = (text: RegExp, ...keys: string[]) =>
      game.pressUntil(keys, async () => (await game.wait(100), text.test(await game.text())));
    await walkUntil(/Trainer: None shall pass!/, 'Enter', 'ArrowRight');
    await walkUntil(/You beat Trainer/, 'Enter');
    await walkUntil(/Victory!/, 'Enter', 'ArrowRight');

    const read = (file: string) => readFileSync(join(game.home, 'packs', 'Mine', file), 'utf8');
    expect(read('maps/village.txt')).toMatch(/X:1[^]*to = meadow 1/);
    expect(read('maps/meadow.txt')).toContain('team = Pepperkin 2\nsay = None shall pass!');
    expect(read('species.txt')).toMatch(/\[Pepperkin\][^]*body = /);
    expect(game.errors).toEqual([]);
  });
});
