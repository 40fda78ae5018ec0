import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { endsTheSame, readReplay } from '../../../src/model/save/replay';
import { writeFiles } from '../../main/support/scratch';
import { authoring } from '../../support/author';

async function inVillage() {
  const game = await authoring('exemple');
  game.session.startNew();
  game.session.act({
    type: 'shortcut',
    shortcut: { type: 'teleport', to: { map: 'village', x: 15, y: 12 } },
  });
  await game.session.settled();
  return game;
}

describe('saving a file', () => {
  it('updates the game, with the player where they stood and all that they had done', async () => {
    const game = await inVillage();
    const [before, told] = [game.session.game.snapshot()!, game.log.length];
    const writes = vi.spyOn(game.host, 'writeSlot');
    expect(await game.edit('maps/village.txt', 'Firmin', 'Gaston')).toMatchObject({
      state: 'applied',
      offersRestart: false,
    });
    expect(game.model.content.maps.get('village')!.things).toContainEqual(
      expect.objectContaining({ name: 'Gaston' }),
    );
    expect(game.session.game.snapshot()).toEqual({
      ...before,
      savedAt: expect.any(Number),
      outline: expect.anything(),
    });
    expect(game.log).toHaveLength(told);
    game.press('ArrowUp');
    expect(game.place).toBe('village 15 11');
    expect(writes).not.toHaveBeenCalled();
  });

  it('applies on the title, name included', async () => {
    const game = await authoring('exemple');
    await game.edit('pack.txt', /^name\.fr.*\nname\.en.*/m, 'name = Renamed');
    expect(game.page().entries).toContainEqual({
      label: { kind: 'pack', pack: expect.objectContaining({ name: 'Renamed' }) },
    });
  });

  it('applies under the pause menu, which stays open', async () => {
    const game = await inVillage();
    game.press('Escape');
    await game.edit('maps/village.txt', /^name\.fr = Sonnaille\n.*/m, 'name = Ici');
    expect(game.page().subject).toMatchObject({ kind: 'pause', place: 'Ici' });
  });

  it('waits for the end of a scene', async () => {
    const game = await inVillage();
    game.playback.playing = 'scene';
    expect((await game.edit('maps/village.txt', 'Firmin', 'Gaston')).state).toBe('waiting');
    game.playback.playing = 'nothing';
    game.workshop.tick(16);
    expect(game.workshop.news.bulletin?.state).toBe('applied');
  });

  it('waits for the end of a duel', async () => {
    const game = await authoring();
    game.session.startNew();
    game.workshop.keyDown('F3');
    game.choose('startDuel');
    game.chooseRank(game.entries().length - 1);
    const { model } = game;
    expect((await game.edit('pack.txt', /^name.*/m, 'name = Mine')).state).toBe('waiting');
    expect(game.model).toBe(model);
    game.choose('flee');
    game.workshop.tick(16);
    expect(game.model).not.toBe(model);
    expect(game.model.isAtRest).toBe(true);
  });

  it('moves a player whose cell is built on, keeps the game as it was, and puts them back on undo', async () => {
    const game = await inVillage();
    const { adjustments } = await game.edit('maps/village.txt', '.:::..G', '.:o:..G');
    expect(adjustments).toEqual([{ type: 'movedToSafety', lostMap: false }]);
    await game.session.game.slots.refresh();
    expect(game.session.game.slots.saveIn('before')?.hero).toMatchObject({ x: 15, y: 12 });
    await game.edit('maps/village.txt', '.:o:..G', '.:::..G');
    expect(game.place).toBe('village 15 12');
  });

  it('reaches the items already in the bag', async () => {
    const game = await inVillage();
    game.progress.bag.push({ item: game.model.content.items.get('gate key')!, count: 2 });
    await game.edit('items.txt', 'picture = key', 'picture = pearl');
    expect(game.progress.bag).toMatchObject([{ item: { picture: 'pearl' }, count: 2 }]);
  });

  it('is noticed once a lost host is back', async () => {
    const game = await inVillage();
    const waits = vi.mocked(game.host.authoring.awaitChange).mockRejectedValueOnce(new Error('lost'));
    await game.edit('pack.txt', 'The Stolen Bell', 'Lost');
    await game.until(() => waits.mock.settledResults.some(({ type }) => type === 'rejected'));
    writeFiles(game.folder, { 'pack.txt': game.read('pack.txt').replace('= Lost', '= Found') });
    game.workshop.tick(5000);
    await game.until(() => game.workshop.news.bulletin);
    expect(game.model.content.name).toMatchObject({ en: 'Found' });
  });
});

describe('a broken edit', () => {
  it('that renames the pack’s folder is told as such', async () => {
    const game = await inVillage();
    renameSync(game.folder, `${game.folder} 2`);
    await game.until(() => game.workshop.news.bulletin);
    expect(game.workshop.problems[0].message.en).toMatch(/folder has been renamed/);
  });

  it('leaves the last good version running, under its problems, until it is mended', async () => {
    const game = await inVillage();
    const { model } = game;
    const bulletin = await game.edit('maps/village.txt', 'to = maison 1', 'to = maisno 1');
    expect(bulletin).toMatchObject({
      state: 'broken',
      problems: [{ file: 'maps/village.txt', severity: 'error' }],
    });
    game.workshop.tick(3_600_000);
    game.press('ArrowUp');
    expect([game.model, game.place, game.workshop.news.bulletin]).toEqual([model, 'village 15 11', bulletin]);

    game.workshop.keyDown('F4');
    expect(game.page().subject).toMatchObject({ kind: 'problems', stillRunning: true });
    expect(await game.edit('maps/village.txt', 'maisno', 'maison')).toMatchObject({
      state: 'applied',
      problems: [],
    });
    game.workshop.tick(3000);
    expect([game.session.menu.subject, game.workshop.news.bulletin]).toEqual([undefined, undefined]);
  });
});

describe('an edit that only affects new games', () => {
  it('is told, and one key restarts with it on the same spot', async () => {
    const game = await authoring();
    game.session.startNew();
    game.press('ArrowDown');
    const { place } = game;
    const [first] = game.progress.team.map(({ name }) => name);
    expect((await game.edit('player.txt', String(first), 'Zébulon')).offersRestart).toBe(true);
    expect(game.progress.team[0].name).toBe(first);
    game.workshop.tick(3_600_000);
    expect(game.workshop.news).toMatchObject({ bulletin: undefined, offersRestart: true });
    game.workshop.keyDown('F4');
    await game.session.settled();
    expect([game.progress.team[0].name, game.place, game.workshop.news.offersRestart]).toEqual([
      'Zébulon',
      place,
      false,
    ]);
    await game.session.flush();
    expect(game.session.game.slots.filled.map(({ save }) => save.team[0].name)).toEqual(['Zébulon', first]);
  });

  it('is told on Continue, when it was made on the title', async () => {
    const game = await authoring();
    game.session.startNew();
    game.press('ArrowDown', 'Escape');
    await game.chooseAndWait('toTitle');
    expect((await game.edit('player.txt', 'Pikachu', 'Zébulon')).offersRestart).toBe(false);
    await game.chooseAndWait('continue');
    expect(game.workshop.news.bulletin?.offersRestart).toBe(true);
  });

  it('leaves a game whose replay holds', async () => {
    const game = await inVillage();
    await game.edit('pack.txt', 'money = 200', 'money = 900');
    game.workshop.keyDown('F4');
    await game.session.settled();
    game.press('ArrowUp');
    const reading = readReplay(JSON.stringify(game.session.game.replay()));
    expect([game.place, game.progress.money]).toEqual(['village 15 11', 900]);
    expect(reading.state === 'read' && endsTheSame(reading.replay, game.model.content)).toBe(true);
  });

  it('is not offered for something of the start that is only renamed', async () => {
    const game = await inVillage();
    const gift = (name: string) => ({
      'items.txt': game
        .read('items.txt')
        .replace(/\n\[\w+ gift\][^]*|$/, `\n[${name} gift]\nuse = treasure\nabout = Odd.`),
      'pack.txt': game
        .read('pack.txt')
        .replace(/money = 200(\ngive = .*)?/, `money = 200\ngive = ${name} gift`),
    });
    expect((await game.save(gift('Old'))).offersRestart).toBe(true);
    game.workshop.keyDown('F4');
    await game.session.settled();
    expect(await game.save(gift('New'))).toMatchObject({ state: 'applied', offersRestart: false });
  });

  it('is not offered for a comment, nor once it is undone, and the key then does nothing', async () => {
    const game = await inVillage();
    expect((await game.edit('pack.txt', /^/, '# More\n')).offersRestart).toBe(false);
    expect((await game.edit('pack.txt', 'money = 200', 'money = 900')).offersRestart).toBe(true);
    expect((await game.edit('pack.txt', 'money = 900', 'money = 200')).offersRestart).toBe(false);
    const { model } = game;
    game.workshop.keyDown('F4');
    await game.session.settled();
    expect(game.model).toBe(model);
  });
});

it('opens a pack that was refused, as soon as it is mended', async () => {
  const game = await authoring();
  const other = join(game.places.home, 'packs/other');
  writeFiles(other, { 'player.txt': 'Zoé\nPikachu, 7; Griffe, 1, 2, 3' });
  await game.session.choosePack('user/other');
  await game.until(() =>
    vi
      .mocked(game.host.authoring.awaitChange)
      .mock.calls.some(([ids, revision]) => ids[0] === 'user/other' && revision),
  );
  writeFiles(other, { 'player.txt': 'Zoé\nPikachu, 7, 9; Griffe, 1, 2, 3' });
  await game.until(() => game.page()?.subject.kind === 'title' && !game.session.isWaiting);
  expect(game.session.game.pack.content.start.name).toBe('Zoé');
});
