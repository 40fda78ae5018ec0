import { describe, expect, it } from 'vitest';
import STORED from '../../fixtures/browser-storage-1.json';
import { atSharedTitle, browserStorage, chosenFile, corridor, ZAP } from '../../support/sharedGame';

const GAME = 'hautes-herbes/saves/1';

describe('the title of a shared page', () => {
  it('is that game’s own, with no other pack and no workshop', async () => {
    const game = await atSharedTitle({
      storage: browserStorage(),
      files: corridor('name = Zap\nauthor = Lou'),
    });
    expect(game.page().subject).toMatchObject({ kind: 'title', game: { name: 'Zap', author: 'Lou' } });
    expect(game.entries()).toEqual(['newGame', 'load', 'versus', 'arena', 'options']);
  });
});

describe('the saves of a shared page', () => {
  const OTHER_LINES = {
    'map.txt': 'size 9 3\nstart 0 2\n8 0 7',
    'player.txt': 'Bea\nChenipan, 5, 30; Charge, 5, 5, 20',
    'trainers.txt': 'Cy\nRattata, 4, 10; Charge, 1, 1, 40',
  };
  const page = (cover: string, folderName = 'game', place = 'game.html', files = {}) => ({
    files: { ...corridor(cover), ...files },
    folderName,
    place,
  });
  const LOU = 'id = a\nname = Zap\nauthor = Lou';

  async function offersToContinue(first: object, second: object) {
    const storage = browserStorage();
    await (await atSharedTitle({ storage, ...first })).walkAndLeave(2);
    const offers = (await atSharedTitle({ storage, ...second })).entries().includes('continue');
    return offers;
  }

  it('go on from the very cell where the page was closed', async () => {
    const storage = browserStorage();
    await (await atSharedTitle({ storage })).walkAndLeave(3);
    const game = await atSharedTitle({ storage });
    game.choose('continue');
    expect(game.progress.hero).toMatchObject({ x: 3, y: 1 });
  });

  it.each([
    ['is downloaded again under another name', page(LOU), page(LOU, 'game', 'game (1).html')],
    ['has a new name and address', page(LOU), page('id = a\nname = Zip\nauthor = Lou', 'game', 'v2.html')],
    [
      'has gained a second author',
      page(LOU),
      page('id = a\nname = Zap\nauthor = Lou and Sam', 'game', 'b.html'),
    ],
    ['has a new folder and address', page(LOU), page(LOU, 'v2', 'v2.html')],
    ['has been rewritten whole', page(LOU), page(LOU, 'game', 'b.html', OTHER_LINES)],
    ['has changed all but its id, at one address', page(LOU), page('id = a\nname = Zip\nauthor = Max', 'v2')],
    ['has no id', page('name = Zap'), page('name = Zap\nabout = New', 'game', 'b.html')],
    ['has no id and a new name, at one address', page('name = Zap'), page('name = Zip')],
    ['has gained an id and an author', page('name = Zap'), page(LOU, 'game', 'b.html')],
  ])('follow a game that %s', async (_, first, second) => {
    expect(await offersToContinue(first, second)).toBe(true);
  });

  it.each([
    ['another id, even at the same address', page(LOU), page('id = b\nname = Zap\nauthor = Lou')],
    [
      'a classmate’s copy of one folder',
      page(LOU),
      page('id = a\nname = Zap\nauthor = Louis', 'game', 'b.html'),
    ],
    [
      'a copy of a folder that has been renamed',
      page(LOU),
      page('id = a\nname = Zip\nauthor = Lou', 'b', 'b.html'),
    ],
    ['a namesake with no id and other lines', page(''), page('', 'game', 'b.html', OTHER_LINES)],
    ['another game put at the same address', page('name = Zap'), page('name = Zip', 'other')],
    ['the same sample in another folder', page('name = Zap', 'alice'), page('name = Zap', 'bob', 'b.html')],
  ])('stay apart from those of %s', async (_, first, second) => {
    expect(await offersToContinue(first, second)).toBe(false);
  });

  it('open from the storage that a real page has written', async () => {
    const storage = browserStorage();
    for (const [key, value] of Object.entries(STORED)) storage.setItem(key, value);
    const game = await atSharedTitle({ storage, files: ZAP });
    game.choose('continue');
    expect(game.place).toBe('home 3 0');
  });

  it('are each found again when two games have saved in turn', async () => {
    const storage = browserStorage();
    const pages = [page(LOU), page('id = b', 'other', 'b.html')].map((one) => ({ storage, ...one }));
    for (const [rank, one] of pages.entries()) await (await atSharedTitle(one)).walkAndLeave(rank + 1);
    for (const [rank, one] of pages.entries()) {
      const game = await atSharedTitle(one);
      game.choose('continue');
      expect(game.progress.hero.x).toBe(rank + 1);
    }
  });

  it('keep the games of two tabs that were both opened before any save', async () => {
    const storage = browserStorage();
    const tabs = [await atSharedTitle({ storage }), await atSharedTitle({ storage })];
    for (const [rank, tab] of tabs.entries()) await tab.walkAndLeave(rank + 1);
    const { slots } = (await atSharedTitle({ storage })).session.game;
    expect(slots.filled.map(({ slot }) => slots.saveIn(slot)?.hero.x)).toEqual([2, 1]);
  });

  it('leave a save of a newer version alone, and keep a damaged one aside', async () => {
    const storage = browserStorage();
    await (await atSharedTitle({ storage })).walkAndLeave(1);
    const newer = '1 {"format":"hautes-herbes-save","version":99}';
    storage.setItem(`${GAME}/1`, newer);
    storage.setItem(`${GAME}/2`, 'cut sh');
    const game = await atSharedTitle({ storage });
    game.choose('newGame', 'play');
    game.press('Escape');
    await game.chooseAndWait('save', '1');
    expect(game.notice()).toEqual({ type: 'saveNewer' });
    await game.chooseAndWait('ok', '2', 'yes');
    expect(game.notice()).toEqual({ type: 'saved' });
    expect([...storage.items.values()]).toEqual(expect.arrayContaining([newer, 'cut sh']));
  });
});

describe('a browser that keeps nothing', () => {
  it.each([
    ['browserRefuses', undefined],
    ['browserFull', browserStorage(100)],
  ])('is told of before playing (%s), and the game travels as a file', async (failure, storage) => {
    const game = await atSharedTitle({ storage });
    expect(game.notice()).toEqual({ type: 'savesUnkept', failure });
    game.choose('ok');
    await game.walkAndLeave(2);
    expect(game.notice()).toBeUndefined();
    game.press('Escape');
    await game.chooseAndWait('toTitle');
    expect(game.notice()).toMatchObject({ type: 'quitUnsaved' });
    expect([game.entries(), game.page().columns]).toEqual([['yes', 'no', 'saveToFile'], 2]);
    game.choose('saveToFile');

    const next = await atSharedTitle({ storage });
    await next.openFile(chosenFile(game.given[0].name, game.given[0].text));
    expect(next.progress.hero.x).toBe(2);
    expect(next.notice()).toBeUndefined();
  });

  it('offers the file when it fills up during a game, and keeps the earlier save', async () => {
    const storage = browserStorage();
    const game = await atSharedTitle({ storage });
    await game.walkAndLeave(1);
    const before = storage.getItem(`${GAME}/auto`);
    storage.room = 0;
    game.press('ArrowRight');
    await game.session.flush();
    expect(game.notice()).toEqual({ type: 'saveFailed', failure: 'browserFull' });
    game.choose('saveToFile');
    expect(JSON.parse(game.given[0].text).hero.x).toBe(2);
    expect(storage.getItem(`${GAME}/auto`)).toBe(before);
  });
});
