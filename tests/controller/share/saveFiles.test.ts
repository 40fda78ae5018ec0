import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openSaveFile } from '../../../src/controller/menus/saveFiles';
import { DiskHost } from '../../../src/main/host/DiskHost';
import { findPlaces } from '../../../src/main/places';
import { under } from '../../main/support/quickGame';
import { scratch } from '../../main/support/scratch';
import {
  atSharedTitle,
  atTitleWithFiles,
  browserStorage,
  chosenFile,
  corridor,
} from '../../support/sharedGame';

const ZAP = corridor('id = a\nname = Zap / Été: </script>');

function installed(pack: string, home = scratch(under('packs/zap', ZAP))) {
  return atTitleWithFiles(new DiskHost(findPlaces({ HAUTES_HERBES_HOME: home })), pack);
}

async function fileAfter(cells: number, files = ZAP) {
  const game = await atSharedTitle({ storage: browserStorage(), files });
  await game.walkAndLeave(cells);
  game.press('Escape');
  await game.chooseAndWait('save', 'saveToFile');
  return game.given[0];
}

describe('a save as a file', () => {
  it('goes from a page to the installed game, which finds its pack, and back', async () => {
    const out = await fileAfter(2);
    expect(out.name).toBe('zap-ete-script-sacha-save.json');
    const desktop = await installed('classique');
    desktop.choose('load');
    await desktop.openFile(chosenFile(out.name, out.text));
    expect([desktop.session.game.pack.id, desktop.progress.hero.x]).toEqual(['user/zap', 2]);

    desktop.press('ArrowRight', 'Escape');
    await desktop.chooseAndWait('toTitle', 'load', 'copySaveOut', 'auto');
    const storage = browserStorage();
    const page = await atSharedTitle({ storage, files: ZAP });
    page.choose('load');
    await page.openFile(chosenFile('any name', desktop.given[0].text));
    const reopened = await atSharedTitle({ storage, files: ZAP });
    reopened.choose('continue');
    expect(reopened.progress.hero.x).toBe(3);
  });

  it('takes the place of no game, not even the one under way', async () => {
    const game = await installed('user/zap');
    game.choose('newGame', 'play');
    game.press('ArrowRight');
    await openSaveFile(chosenFile('a.json', (await fileAfter(4)).text), game.session);
    const { slots } = game.session.game;
    expect(slots.filled.map(({ slot }) => slots.saveIn(slot)?.hero.x)).toEqual([4, 1]);
  });

  it('opens in another game only if the player insists', async () => {
    const game = await atSharedTitle({ storage: browserStorage(), files: ZAP });
    game.choose('load');
    await game.openFile(chosenFile('a.json', (await fileAfter(2, corridor('id = b\nname = Zip'))).text));
    expect([game.notice(), game.model]).toEqual([{ type: 'saveOfOther', pack: 'Zip' }, undefined]);
    await game.chooseAndWait('yes');
    expect(game.progress.hero.x).toBe(2);
  });

  it('tells what a newer version of the game has taken from it', async () => {
    const shorter = { ...ZAP, 'map.txt': 'size 3 2\nstart 0 1\n2 0 7' };
    const game = await atSharedTitle({ files: shorter });
    await game.openFile(chosenFile('a.json', (await fileAfter(5)).text));
    expect(game.notice()).toMatchObject({ type: 'adjusted' });
    await game.chooseAndWait('yes');
    expect(game.progress.hero.x).toBeLessThan(3);
  });

  it.each([
    ['a byte order mark', (text: string) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    [
      'indents and Windows line ends',
      (text: string) => JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n'),
    ],
  ])('opens after an editor has given it %s', async (_, resave) => {
    const game = await atSharedTitle({ files: ZAP });
    await game.openFile(chosenFile('a.json', resave((await fileAfter(2)).text)));
    expect(game.progress.hero.x).toBe(2);
  });

  it('opens from the folder of release 0.1.0', async () => {
    const released = join(import.meta.dirname, '../../fixtures/released');
    const path = readdirSync(released, { recursive: true, encoding: 'utf8' }).find((one) =>
      /saves.classique.(\d|auto)\.json$/.test(one),
    );
    const text = readFileSync(join(released, path!), 'utf8');
    const game = await installed('classique');
    game.choose('load');
    await game.openFile(chosenFile('1.json', text));
    expect(game.progress.hero).toEqual(JSON.parse(text).hero);
  });

  it.each([
    ['', { type: 'notASave', file: 'a.json' }],
    ['{"format":"hautes-herbes-replay","version":1}', { type: 'notASave', file: 'a.json' }],
    ['{"format":"hautes-herbes-save","version":99}', { type: 'saveNewer' }],
  ])('is refused with its cause when it holds “%s”', async (text, notice) => {
    const game = await installed('user/zap');
    game.choose('load');
    await game.openFile(chosenFile('a.json', text));
    expect([game.notice(), game.model]).toEqual([notice, undefined]);
  });

  it('is not even read when it is too large to be one', async () => {
    const game = await installed('user/zap');
    const arrayBuffer = async () => new TextEncoder().encode((await fileAfter(1)).text).buffer;
    await openSaveFile({ name: 'film.json', size: 2 ** 31, arrayBuffer }, game.session);
    expect(game.notice()).toEqual({ type: 'notASave', file: 'film.json' });
  });
});
