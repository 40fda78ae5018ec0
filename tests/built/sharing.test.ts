import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { isExport } from '../../src/main/workshop/earlierExports';
import { describeReceipt } from '../../src/renderer/text/workshop';
import { cli } from '../main/support/cli';
import { QUICK_GAME, under } from '../main/support/quickGame';
import { scratch, writeFiles } from '../main/support/scratch';
import { zipOf } from '../main/support/zipOf';
import { authoring } from '../support/author';

describe('export, to a page', () => {
  it('takes the pictures of a base in a zip, and tells how to sign the page', async () => {
    const hero = PNG.sync.write(new PNG({ width: 48, height: 96 }));
    const base = under('commun', { ...QUICK_GAME, 'sprites/people/hero.png': hero });
    const root = scratch({
      'a.zip': zipOf({ ...base, 'jeu/pack.txt': '[pack]\nbase = commun' }),
      'signed/pack.txt': '[jeu]\nauteur = Lou\nbase = a',
    });
    const { stdout } = await cli('export', join(root, 'a.zip'), join(root, 'a.HTM'));
    expect(stdout).toMatch(/a.HTM \([\d.]+ MB\)\.\nTo sign the page/);
    const page = readFileSync(join(root, 'a.HTM'));
    expect([page.includes(hero.toString('base64')), isExport(page)]).toEqual([true, true]);
    expect((await cli('export', join(root, 'signed'), join(root, 'b.html'))).stdout).toMatch(/MB\)\.\n$/);
  });
});

describe('Share as a web page', () => {
  async function sharing(files: Record<string, string>, id = 'user/jeu') {
    const game = await authoring();
    const [folder, exports] = ['packs/jeu', 'exports'].map((path) => join(game.places.home, path));
    writeFiles(folder, { ...QUICK_GAME, ...files });
    const checked = () => game.until(() => game.page().subject.kind !== 'verdict');
    await game.chooseAndWait('mods', id, 'sharePack');
    await checked();
    const receipt = async () => {
      await checked();
      const { subject } = game.page();
      return subject.kind === 'receipt' ? describeReceipt(subject.receipt, 'en') : expect.unreachable();
    };
    const cover = () => readFileSync(join(folder, 'pack.txt'), 'utf8');
    return Object.assign(game, { exports, receipt, cover });
  }

  it('asks for the author once, gives the pack an id, and puts each new page where the last one was', async () => {
    const game = await sharing({ 'pack.txt': '# Mine\n[jeu]\nnom = Été\n' });
    game.controller.type({ kind: 'text', text: 'Zoé #1' });
    game.choose('ok');
    const path = join(game.exports, 'jeu.html');
    expect(await game.receipt()).toEqual([expect.stringMatching(/^The page is ready \([\d.]+ MB\)/), path]);
    const cover = game.cover();
    expect(cover).toMatch(/^# Mine\n\[jeu\]\nnom = Été\nauteur = "Zoé #1"\nidentifiant = \w{12}\n$/);
    expect(readFileSync(path, 'utf8').slice(0, 2000)).toContain('content="Zoé #1"');
    const first = readFileSync(path, 'utf8');
    writeFiles(join(game.places.home, 'packs/jeu'), { 'wild.txt': 'Miaous, 5, 12; Leche, 1, 1, 40' });
    await game.chooseAndWait('openFolder', 'ok', 'sharePack');
    expect([(await game.receipt())[1], game.cover(), game.opened]).toEqual([path, cover, [game.exports]]);
    const [kept, latest] = [join(game.places.home, 'removed/jeu.html'), path].map((one) =>
      readFileSync(one, 'utf8'),
    );
    expect([kept === first, latest.includes('wild.txt') && latest !== first]).toEqual([true, true]);
  });

  it('writes nothing if the author goes back, and takes an empty name', async () => {
    const game = await sharing({});
    game.press('Escape');
    expect([game.page().subject.kind, existsSync(game.exports)]).toEqual(['mod', false]);
    game.choose('sharePack');
    await game.until(() => game.page().subject.kind === 'naming');
    game.choose('ok');
    await game.receipt();
    expect([game.cover(), readdirSync(game.exports)]).toEqual([
      expect.stringMatching(/^\[pack\]\nid = \w+\n?$/),
      ['jeu.html'],
    ]);
  });

  it('asks nothing about a shipped pack', async () => {
    expect((await (await sharing({}, 'classique')).receipt())[1]).toMatch(/classique.html$/);
  });

  it('writes nothing for a pack with errors, and lists them', async () => {
    const game = await sharing({ 'pack.txt': '[pack]', 'wild.txt': 'Miaous' });
    expect((await game.receipt())[0]).toMatch(/has errors.*Nothing was written/);
    game.choose('seeProblems');
    expect([game.entries()[0], game.cover(), existsSync(game.exports)]).toEqual(['problem', '[pack]', false]);
  });
});
