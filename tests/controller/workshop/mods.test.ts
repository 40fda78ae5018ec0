import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PARCEL_LIMITS } from '../../../src/model/menu/workshop';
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
    return game.page().topic;
  };
  return Object.assign(game, { name, verdict });
}

describe('the Mods screen', () => {
  it('makes a new pack, says where, opens its folder and plays it', async () => {
    const game = await onModsScreen();
    await game.chooseAndWait('newPack');
    await game.name('Île 2');
    const path = join(game.places.home, 'packs', 'Île 2');
    expect(game.page().topic).toEqual({ kind: 'receipt', receipt: { type: 'made', path } });
    await game.chooseAndWait('openFolder', 'ok', 'play');
    expect(game.opened).toEqual([path]);
    expect([game.page().topic.kind, game.desk.game.pack.content.name]).toEqual(['title', 'Île 2']);
  });

  it('keeps a name that is taken on its page, to be mended', async () => {
    const game = await onModsScreen();
    await game.chooseAndWait('classique', 'copyPack');
    await game.name('Mine');
    expect(game.page().topic).toMatchObject({ receipt: { setback: { cause: 'nameTaken' } } });
    game.choose('ok');
    await game.name('2');
    expect(existsSync(join(game.places.home, 'packs', 'Mine2', 'trainers.txt'))).toBe(true);
  });

  it('exports a pack and says where', async () => {
    const game = await onModsScreen();
    await game.chooseAndWait('user/mine', 'exportPack');
    expect(game.page().topic).toMatchObject({
      receipt: { path: join(game.places.home, 'exports', 'mine.zip') },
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
    await game.desk.settled();
    expect(game.page().topic).toMatchObject({ receipt: { setback: { cause: 'zipTooLarge' } } });
    game.choose('ok', 'ok');
    expect(game.entries()).toContain('user/cadeau');
  });
});
