import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PARCEL_LIMITS } from '../../../src/model/storage/limits';
import { describeReceipt } from '../../../src/renderer/text/workshop';
import { writeFiles } from '../../main/support/scratch';
import { zipOf } from '../../main/support/zipOf';
import { authoring } from '../../support/author';

async function onModsScreen() {
  const game = await authoring('exemple');
  await game.chooseAndWait('mods');
  const name = async (text: string) => {
    game.controller.type({ kind: 'text', text });
    await game.chooseAndWait('ok');
  };
  const verdict = async () => {
    await game.chooseAndWait('user/mine', 'checkPack');
    await game.until(() => game.entries().includes('ok'));
    return game.page().subject;
  };
  const receipt = () => {
    const { subject } = game.page();
    return subject.kind === 'receipt' ? describeReceipt(subject.receipt, 'en') : expect.unreachable();
  };
  const exported = async (id = 'user/mine') => {
    await game.chooseAndWait(id, 'exportPack');
    await game.until(() => game.entries().includes('ok'));
    return receipt();
  };
  return Object.assign(game, { name, verdict, receipt, exported });
}

describe('the Mods screen', () => {
  it('makes a new pack, says where, opens its folder and plays it', async () => {
    const game = await onModsScreen();
    await game.chooseAndWait('newPack');
    await game.name('Île 2');
    const path = join(game.places.home, 'packs', 'Île 2');
    expect(game.page().subject).toEqual({ kind: 'receipt', receipt: { type: 'made', path } });
    await game.chooseAndWait('openFolder', 'ok', 'play');
    expect(game.opened).toEqual([path]);
    expect([game.page().subject.kind, game.session.game.pack.content.name]).toEqual(['title', 'Île 2']);
  });

  it('keeps a name that is taken on its page, to be mended', async () => {
    const game = await onModsScreen();
    await game.chooseAndWait('classique', 'copyPack');
    await game.name('Mine');
    expect(game.page().subject).toMatchObject({ receipt: { setback: { cause: 'nameTaken' } } });
    game.choose('ok');
    await game.name('2');
    expect(existsSync(join(game.places.home, 'packs', 'Mine2', 'trainers.txt'))).toBe(true);
  });

  it('exports a pack and says where', async () => {
    const game = await onModsScreen();
    expect(await game.exported()).toEqual([
      'The zip is ready to share:',
      join(game.places.home, 'exports', 'mine.zip'),
    ]);
    game.choose('ok');
    expect(game.page().subject.kind).toBe('mod');
  });

  it.each([
    ['does not load', 'give = Gate key', 'giv = Gate key'],
    ['cannot be finished', 'give = Gate key', 'give = Potion'],
  ])('does not call a pack that %s ready to share', async (_, from, to) => {
    const game = await onModsScreen();
    await game.edit('maps/sentier.txt', from, to);
    expect((await game.exported())[0]).toMatch(
      /^The pack is not ready to share: it has \d+\serrors?\.\nThe zip is written/,
    );
    game.choose('seeProblems');
    expect(game.entries()[0]).toBe('problem');
  });

  it('sends along each base that a friend would lack', async () => {
    const game = await onModsScreen();
    writeFiles(game.places.home, {
      'packs/top/pack.txt': '[pack]\nbase = middle',
      'packs/middle/pack.txt': '[pack]\nbase = mine',
    });
    game.press('Escape');
    await game.chooseAndWait('mods');
    expect((await game.exported('user/top'))[0]).toBe(
      'What it is built on goes with it: "middle", "mine".\nThe zip is ready to share:',
    );
  });

  it('names a base that the author lacks too, and none that comes with the game', async () => {
    const game = await onModsScreen();
    writeFiles(game.places.home, {
      'packs/top/pack.txt': '[pack]\nbase = classique, mine, gone',
    });
    game.press('Escape');
    await game.chooseAndWait('mods');
    expect((await game.exported('user/top'))[0]).toContain(
      'it lacks "gone".\nWhat it is built on goes with it: "mine".',
    );
  });

  it('writes no zip if the author leaves during the check', async () => {
    const game = await onModsScreen();
    await game.chooseAndWait('user/mine');
    game.choose('exportPack', 'back', 'back');
    expect((await game.exported())[1]).toMatch(/mine.zip$/);
    expect(readdirSync(join(game.places.home, 'exports'))).toEqual(['mine.zip']);
  });

  it('says what lay beside the pack in a dropped zip', async () => {
    const game = await onModsScreen();
    await game.workshop.drop([new File([zipOf({ 'jeu/pack.txt': '', 'README.txt': '' })], 'a.zip')]);
    await game.session.settled();
    expect(game.receipt()[0]).toMatch(/^Left in the zip.*"README.txt"\.\nThe pack is installed/);
  });

  it('names the bases that a dropped zip still lacks', async () => {
    const game = await onModsScreen();
    const zip = zipOf({ 'jeu/pack.txt': '[pack]\nbase = alice, mine, bob' });
    await game.workshop.drop([new File([zip], 'a.zip')]);
    await game.session.settled();
    expect(game.receipt()[0]).toMatch(/^To play it, install .*: "alice", "bob"\.\nThe pack is installed/);
  });

  it('opens a chosen zip, says what came along, and is not held up by a chooser that never answers', async () => {
    const game = await authoring('exemple');
    const zip = zipOf({
      'jeu/pack.txt': '[pack]\nbase = alice, mine',
      'alice/pack.txt': '',
      'mine/pack.txt': '',
    });
    const answers = [new Promise(() => undefined), Promise.resolve(new File([zip], 'a.zip'))];
    Object.assign(game.session, { files: { take: () => answers.shift() } });
    await game.chooseAndWait('mods', 'openZip', 'openZip');
    await game.until(() => game.entries().includes('ok'));
    expect(game.page().subject).toMatchObject({
      receipt: {
        type: 'installed',
        notes: [
          { type: 'added', names: ['alice'] },
          { type: 'renamed', names: ['mine 2'] },
        ],
      },
    });
  });

  it('gives no verdict on an empty pack', async () => {
    const game = await onModsScreen();
    writeFiles(game.places.home, { 'packs/empty/devoir.docx': '' });
    expect(await game.session.shelf.check('user/empty', new AbortController().signal)).toMatchObject({
      finishable: 'unknown',
      problems: [{ severity: 'error', code: 'empty-pack' }, { code: 'not-plain-text' }],
    });
  });

  it('checks a pack: its warnings, and whether it can be finished', async () => {
    const game = await onModsScreen();
    writeFiles(game.folder, { 'specis.txt': '' });
    expect(await game.verdict()).toMatchObject({
      verdict: { finishable: 'yes', problems: [{ severity: 'warning' }] },
    });
    game.choose('seeProblems');
    expect(game.entries()).toEqual(['problem', 'back']);
  });

  it('finds a key that is never given', async () => {
    const game = await onModsScreen();
    await game.edit('maps/sentier.txt', 'give = Gate key', 'give = Potion');
    expect(await game.verdict()).toMatchObject({ verdict: { finishable: 'no' } });
  });

  it('lists a dropped zip at once, and does not read one that is too large', async () => {
    const game = await onModsScreen();
    const huge = {
      name: 'film.zip',
      size: PARCEL_LIMITS.zipBytes + 1,
      arrayBuffer: () => expect.unreachable(),
    };
    await game.workshop.drop([new File([zipOf({ 'pack.txt': '' })], 'cadeau.zip'), huge]);
    await game.session.settled();
    expect(game.page().subject).toMatchObject({ receipt: { setback: { cause: 'zipTooLarge' } } });
    game.choose('ok', 'ok');
    expect(game.entries()).toContain('user/cadeau');
  });
});

describe('a pack from a zip', () => {
  const version = (id: string, hero: string) =>
    zipOf({
      'pack.txt': `[pack]\nname = Cadeau\n${id}`,
      'player.txt': `${hero}\nPikachu, 7, 35; Griffe, 1, 2, 3`,
    });
  async function played(id: string) {
    const game = await authoring();
    const drop = async (zip: Buffer, name: string) => {
      await game.workshop.drop([new File([zip], name)]);
      await game.session.settled();
    };
    await drop(version(id, 'Zoé'), 'cadeau.zip');
    await game.session.choosePack('user/cadeau');
    await game.chooseAndWait('newGame', 'play');
    game.press('ArrowDown', 'Escape');
    await game.chooseAndWait('toTitle');
    const packs = () => game.session.shelf.packs.map((pack) => pack.id).filter((one) => /cadeau/.test(one));
    return Object.assign(game, { drop, packs });
  }

  it.each(['id = gift', ''])('is updated by its second version, and keeps its saves (%j)', async (id) => {
    const game = await played(id);
    await game.drop(version(id, 'Léa'), 'cadeau-v2.zip');
    expect(game.page()).toMatchObject({
      cursor: 0,
      subject: { notice: { type: 'updatePack', pack: 'Cadeau' } },
    });
    await game.chooseAndWait('updatePack', 'ok');
    await game.session.choosePack('user/cadeau');
    await game.chooseAndWait('continue');
    expect([game.packs(), game.model.content.start.name, game.progress.heroName]).toEqual([
      ['user/cadeau'],
      'Léa',
      'Zoé',
    ]);
    expect(readFileSync(join(game.places.home, 'removed/cadeau/player.txt'), 'utf8')).toMatch(/^Zoé/);
  });

  it('goes on where it was saved once an update has put its base under another name', async () => {
    const game = await played('id = gift');
    const built = (hero: string) =>
      zipOf({
        'cadeau/pack.txt': '[pack]\nid = gift\nbase = mine',
        'mine/player.txt': `${hero}\nPikachu, 7, 35; Griffe, 1, 2, 3`,
      });
    await game.drop(built('Léa'), 'cadeau.zip');
    await game.chooseAndWait('updatePack', 'ok');
    await game.session.choosePack('user/cadeau');
    await game.chooseAndWait('continue');
    expect([
      game.session.game.pack.folders[1].id,
      game.model.content.start.name,
      game.progress.heroName,
    ]).toEqual(['user/mine 2', 'Léa', 'Zoé']);
  });

  it('is another pack if it has another id, whatever its name', async () => {
    const game = await played('id = gift');
    await game.drop(version('id = other', 'Léa'), 'cadeau.zip');
    await game.session.choosePack('user/cadeau 2');
    expect([game.packs(), game.entries()[0]]).toEqual([['user/cadeau', 'user/cadeau 2'], 'newGame']);
  });

  it('is removed from inside the game, and finds its saves when it is installed again', async () => {
    const game = await played('id = gift');
    await game.chooseAndWait('mods', 'user/cadeau', 'removePack', 'yes', 'ok');
    expect([game.packs(), game.page().subject.kind, game.session.game.pack.id]).toEqual([
      [],
      'mods',
      'aventure',
    ]);
    await game.drop(version('id = gift', 'Léa'), 'cadeau 3.zip');
    await game.session.choosePack('user/cadeau 3');
    expect(game.entries()[0]).toBe('continue');
  });
});
