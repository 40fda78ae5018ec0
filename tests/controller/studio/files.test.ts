import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { authoring } from '../../support/author';
import { inStudio, withStudio } from '../../support/inStudio';

const VILLAGE = 'maps/village.txt';

async function painting() {
  const game = await inStudio();
  const before = game.read(VILLAGE);
  game.press('ArrowRight', 'Enter');
  const typeInFile = (text: string) => writeFileSync(join(game.folder, VILLAGE), text);
  return Object.assign(game, { before, painted: before.replace('X.', 'X:'), typeInFile });
}

describe('a stroke', () => {
  it('is written once the author pauses, and leaves no other file', async () => {
    const game = await painting();
    expect([game.scene().disk, game.read(VILLAGE)]).toEqual(['unsaved', game.before]);
    game.workshop.tick(300);
    await game.until(() => game.scene().disk === 'saved');
    expect(game.read(VILLAGE)).toBe(game.painted);
    expect(readdirSync(game.folder, { recursive: true }).length).toBe(4);
  });

  it('is made again on a file that a text editor saved meanwhile', async () => {
    const game = await painting();
    game.typeInFile(`# Mine.\n${game.before}`);
    await game.flush();
    expect(game.read(VILLAGE)).toBe(`# Mine.\n${game.painted}`);
    game.shortcut('KeyZ', 'z', true);
    await game.flush();
    expect(game.read(VILLAGE)).toBe(`# Mine.\n${game.before}`);
  });

  it('is not undone over what was typed in its file since', async () => {
    const game = await painting();
    await game.flush();
    game.typeInFile(`${game.painted}# Mine.\n`);
    await game.until(() => game.scene().remark?.type === 'takenIn');
    game.shortcut('KeyZ', 'z', true);
    await game.flush();
    expect(game.scene().remark).toEqual({ type: 'refused', refusal: { cause: 'changedOutside' } });
    expect(game.read(VILLAGE)).toBe(`${game.painted}# Mine.\n`);
  });

  it('waits while a text editor has left an error, which shows on its tile', async () => {
    const game = await painting();
    const broken = game.before.replace('E..t', 'E.?t');
    game.typeInFile(broken);
    expect([await game.flush(), game.read(VILLAGE)]).toEqual([false, broken]);
    expect(game.scene()).toMatchObject({ disk: 'broken', pins: [{ x: 23, y: 6 }] });
    game.typeInFile(game.before.replace('E..t', 'E.wt'));
    await game.until(() => (game.workshop.tick(1000), game.scene().disk === 'saved'));
    expect(game.read(VILLAGE)).toBe(game.painted.replace('E..t', 'E.wt'));
  });

  it('that cannot be written is told, keeps the studio and the window open, and is tried again', async () => {
    const game = await painting();
    const writes = vi.spyOn(game.host.authoring, 'changePack').mockResolvedValue('diskFull');
    await game.pressF5();
    expect([game.scene().disk, game.page().subject]).toEqual([
      'diskFull',
      { kind: 'notice', notice: { type: 'leaveUnwritten' } },
    ]);
    game.choose('no');
    expect(await game.workshop.studio.mayClose()).toBe(false);
    writes.mockRestore();
    await game.until(() => (game.workshop.tick(1000), game.scene().disk === 'saved'));
    expect(game.read(VILLAGE)).toBe(game.painted);
  });

  it('is written before the window closes, even with the key still down', async () => {
    const game = await inStudio();
    game.press('ArrowRight');
    game.controller.keyDown({ code: 'Enter', key: 'Enter' });
    expect(await game.workshop.studio.mayClose()).toBe(true);
    expect(game.read(VILLAGE)).toContain('X:');
  });
});

describe('playing from the cursor', () => {
  it('starts a game there, with what its opening gives', async () => {
    const game = await inStudio();
    game.cursorTo(9, 2);
    await game.pressF5();
    expect([game.place, game.progress.team[0].name, game.session.menu.subject]).toEqual([
      'village 9 2',
      'Mulotin',
      undefined,
    ]);
  });

  it('goes on with the game that was under way, in the edited map', async () => {
    const game = await inStudio();
    await game.pressF5();
    game.press('ArrowUp', 'ArrowUp');
    await game.pressF5();
    expect(game.scene().cursor).toEqual({ x: 6, y: 4 });
    game.press('KeyE');
    game.field(/"sign":"t"/);
    game.press('ArrowRight', 'ArrowRight', 'Enter', 'ArrowLeft');
    await game.pressF5();
    game.press('ArrowRight');
    await game.session.flush();
    expect([game.place, game.progress.steps, game.session.game.slots.filled.length]).toEqual([
      'village 7 4',
      2,
      1,
    ]);
  });

  it('keeps the tool and what can be undone, and lays no panel of warnings over the game', async () => {
    const game = await painting();
    game.press('Escape');
    game.field('maps', 'newMap', 'create');
    game.press('Escape');
    game.field('thisMap', 'wild', 'addCreature', /mulotin/);
    game.shortcut('KeyZ', 'y', true);
    game.shortcut('Digit3');
    await game.pressF5();
    expect([game.place, game.workshop.problems.length, game.workshop.news.bulletin]).toEqual([
      'map-2 12 6',
      1,
      undefined,
    ]);
    await game.pressF5();
    for (let undone = 0; undone < 3; undone++) game.shortcut('KeyZ', 'z', true);
    await game.flush();
    expect([game.scene().tool, game.read(VILLAGE)]).toEqual(['fill', game.before]);
    expect(readFileSync(join(game.places.home, 'removed', 'mine - map-2.txt'), 'utf8')).toContain('[wild]');
  });

  it('is refused in the middle of a wood', async () => {
    const game = await inStudio();
    game.cursorTo(0, 0);
    await game.pressF5();
    expect(game.scene().remark).toEqual({ type: 'refused', refusal: { cause: 'noRoom' } });
  });
});

it('a shipped pack is never written: its mod gets the one map that was changed, and loses it on undo', async () => {
  const game = withStudio(await authoring());
  await game.session.choosePack('exemple');
  await game.pressF5();
  expect(game.page().subject).toMatchObject({ notice: { type: 'makeMod' } });
  await game.chooseAndWait('yes', 'ok');
  game.press('ArrowLeft', 'Enter');
  await game.flush();
  const mod = join(game.places.home, 'packs', 'My mod');
  const shipped = readFileSync(join(game.places.data, 'exemple', 'maps', 'maison.txt'), 'utf8');
  expect(readFileSync(join(mod, 'pack.txt'), 'utf8')).toMatch(
    /^\[pack\]\nbase = exemple\nname = My mod\nid = \w+\n$/,
  );
  expect(readFileSync(join(mod, 'maps', 'maison.txt'), 'utf8')).toBe(shipped.replace('.XB', ':XB'));
  game.shortcut('KeyZ', 'z', true);
  await game.flush();
  expect(existsSync(join(mod, 'maps', 'maison.txt'))).toBe(false);
  expect(
    await game.host.authoring.changePack('exemple', [{ path: 'maps/new.txt', after: new Uint8Array(1) }]),
  ).toBe('readOnly');
});

it('check runs after an edit, and choosing its message leads to the tile', async () => {
  const game = await inStudio();
  game.press('KeyE');
  game.field(/"sign":"~"/);
  game.cursorTo(15, 1);
  game.shortcut('Digit2');
  game.press('Enter');
  game.cursorTo(15, 11);
  game.press('Enter');
  await game.until(() => (game.workshop.tick(100), game.scene().pins.length > 0));
  expect(game.scene().outOfReach!.reduce((sum, one) => sum + one)).toBe(8 * 11);
  game.workshop.keyDown('F4');
  game.press('Enter');
  expect([game.page().subject.kind, game.scene().cursor]).toEqual(['canvas', { x: 21, y: 6 }]);
});

it('the open list of problems follows the files', async () => {
  const game = await inStudio();
  const sound = game.read(VILLAGE);
  const typeInFile = async (text: string, problems: number) => {
    writeFileSync(join(game.folder, VILLAGE), text);
    await game.until(() => game.scene().problems.length === problems);
    game.workshop.tick(0);
  };
  const listed = () => game.page().entries.filter(({ label }) => label.kind === 'problem').length;
  await typeInFile(`${sound}\n[nonsense]\n`, 1);
  game.workshop.keyDown('F4');
  expect(listed()).toBe(1);
  await typeInFile(`${sound}\n[nonsense]\n[rubbish]\n`, 2);
  expect(listed()).toBe(2);
  await typeInFile(sound, 0);
  expect([game.page().subject, listed()]).toMatchObject([{ kind: 'problems', isMended: true }, 0]);
});

it('a removal that is not made leaves no copy behind, however often it is tried', async () => {
  const game = await inStudio();
  const stale = [{ path: VILLAGE, before: Buffer.from('an older version') }];
  expect(await game.host.authoring.changePack('user/mine', stale)).toBe('conflict');
  expect(existsSync(join(game.places.home, 'removed'))).toBe(false);
});
