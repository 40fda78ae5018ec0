import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import { scratch } from '../main/support/scratch';
import { classicMap, SACHA } from '../support/packs';
import { atTitle } from '../support/scenario';

/** A per-user folder with a small pack in it. `open` starts a copy of the game. */
function computer() {
  const home = scratch({
    'packs/mini/map.txt': classicMap('H.......\n........\n........\n.....7.7\n..@.....'),
    'packs/mini/player.txt': SACHA,
    'packs/mini/trainers.txt': 'Ada\nMiaous, 5, 20; Leche, 1, 1, 40\n\nBob\nMiaous, 5, 20; Leche, 1, 1, 40',
  });
  const host = new DiskHost(findPlaces({ HAUTES_HERBES_HOME: home }));
  const folder = join(home, 'saves/user/mini');
  const open = async (...choices: string[]) => {
    const game = await atTitle(host, 'user/mini');
    await game.chooseAndWait(...choices);
    return game;
  };
  return { host, home, folder, open, file: (slot: string) => join(folder, `${slot}.json`) };
}

async function saveIn(game, ...choices: string[]) {
  while (game.session.menu.subject) game.press('Escape');
  game.press('Escape');
  await game.chooseAndWait('save', ...choices);
}

const noticeOf = (game) => game.page().subject.notice?.type;

it('puts Continue first once there is a save, and shows its team and time', async () => {
  const { open } = computer();
  expect((await open()).entries()[0]).toBe('newGame');
  const game = await open('newGame', 'play');
  game.controller.tick(61_000);
  game.press('ArrowLeft');
  await saveIn(game, '2');
  expect(noticeOf(game)).toBe('saved');
  const later = await open('load');
  expect(later.page().entries[0].label.slot).toMatchObject({
    slot: '2',
    save: { secondsPlayed: 61, team: [{ name: 'Pikachu' }] },
  });
  later.press('Escape');
  expect(later.entries()[0]).toBe('continue');
  later.choose('continue');
  expect(later.place).toBe('map 1 4');
});

it('asks before overwriting', async () => {
  const { open, file } = computer();
  const game = await open('newGame', 'play');
  await saveIn(game, '1');
  const before = readFileSync(file('1'), 'utf8');
  await saveIn(game, '1', 'no');
  expect(readFileSync(file('1'), 'utf8')).toBe(before);
  await game.chooseAndWait('1', 'yes');
  expect(readFileSync(file('1'), 'utf8')).not.toBe(before);
});

describe('the autosave', () => {
  it('follows a change of map', async () => {
    const { open } = computer();
    const game = await open('newGame', 'play');
    game.press('ArrowUp');
    await game.session.settled();
    expect((await open('continue')).place).toBe(game.place);
  });

  it('follows each turn of a duel, so that even a game that is killed comes back to it', async () => {
    const { open } = computer();
    const game = await open('newGame', 'play');
    game.press('ArrowRight', 'ArrowRight', 'ArrowRight');
    game.attack();
    await game.session.settled();
    const reopened = await open('continue');
    // Miaous has 20 HP and has taken 10; Pikachu has 35 and has taken 1.
    expect(reopened.model.scene()).toMatchObject({
      turn: 1,
      foe: { creature: { hp: 10 } },
      player: { creature: { hp: 34 } },
    });
    expect(reopened.page().subject.kind).toBe('duelTabs');
    reopened.attack();
    await reopened.session.settled();
    expect((await open('continue')).progress.beaten.size).toBe(1);
  });

  it.each([
    ['a new game', ['newGame', 'play']],
    ['an old slot', ['load', '1']],
  ])('of a long game outlives %s, with no question', async (_, choices) => {
    const { open, file } = computer();
    const long = await open('newGame', 'play');
    await saveIn(long, '1');
    long.press('Escape', 'Escape', 'Escape', 'ArrowLeft');
    await long.session.flush();
    const before = readFileSync(file('auto'), 'utf8');
    const other = await open(...choices);
    for (const key of ['ArrowRight', 'ArrowRight']) {
      other.press(key);
      await other.session.flush();
    }
    expect(readFileSync(file('auto'), 'utf8')).toBe(before);
    expect((await open('load')).entries()).toEqual(expect.arrayContaining(['auto', 'auto-2']));
    expect((await open('load', 'auto')).place).toBe('map 1 4');
  });

  it('does not lead back into a scene that ended in an error, and keeps that scene too', async () => {
    const { open } = computer();
    const game = await open('newGame', 'play');
    game.press('ArrowRight', 'ArrowRight', 'ArrowRight');
    game.session.game.halt();
    await game.session.game.slots.refresh();
    expect([(await open('continue')).place, (await open('load', 'auto')).opponent]).toEqual([
      'map 4 4',
      'Ada',
    ]);
  });

  it('stays one file, through many sittings and new games that were never played', async () => {
    const { open } = computer();
    for (const choice of ['newGame', 'newGame', 'continue', 'continue', 'continue']) {
      const game = await (choice === 'newGame' ? open(choice, 'play') : open(choice));
      if (choice === 'continue') game.press('ArrowLeft');
      await game.session.flush();
    }
    expect((await open('load')).entries()).toEqual(['auto', 'eraseSave', 'back']);
  });

  it('writes only the last of those that wait for a slow disk', async () => {
    const { open, host } = computer();
    const game = await open('newGame', 'play');
    const writes = vi.spyOn(host, 'writeSlot');
    game.press('ArrowRight', 'ArrowRight', 'ArrowRight');
    game.attack();
    game.attack();
    await game.session.settled();
    expect(writes).toHaveBeenCalledOnce();
    expect((await open('continue')).progress.beaten.size).toBe(1);
  });
});

describe('a side game', () => {
  it('is continued after closing, leaves the adventure alone, and goes only when the player agrees', async () => {
    const { open, file } = computer();
    const adventure = await open('newGame', 'play');
    adventure.press('ArrowLeft');
    await adventure.session.flush();
    const before = readFileSync(file('auto'), 'utf8');
    const nim = await open('nim', 'nimLevel', 'stick', 'play');
    await nim.session.flush();
    const later = await open('continue');
    expect(later.model.scene()).toEqual(nim.model.scene());
    later.press('Escape');
    await later.chooseAndWait('toTitle');
    expect(noticeOf(later)).toBe('dropRun');
    await later.chooseAndWait('yes', 'continue');
    expect([later.place, existsSync(file('auto-2')), readFileSync(file('auto'), 'utf8')]).toEqual([
      'map 1 4',
      false,
      before,
    ]);
  });
});

it('deletes a save with its backup, once the player agrees', async () => {
  const { open, folder } = computer();
  const game = await open('newGame', 'play');
  await saveIn(game, '1');
  await saveIn(game, '1', 'yes');
  const later = await open('load', 'eraseSave', '1', 'no');
  expect(readdirSync(folder)).toEqual(['1.backup.json', '1.json', 'pack.json']);
  await later.chooseAndWait('1', 'yes', 'back');
  expect([readdirSync(folder), later.entries()[0]]).toEqual([['pack.json'], 'newGame']);
});

describe('Continue', () => {
  async function withTwoSaves() {
    const made = computer();
    const game = await made.open('newGame', 'play');
    await saveIn(game, '1');
    game.press('Escape', 'Escape', 'Escape');
    for (const key of ['ArrowLeft', 'ArrowLeft']) {
      game.press(key);
      await game.session.flush();
    }
    return made;
  }

  it('offers the backup of an autosave that is missing', async () => {
    const { open, file } = await withTwoSaves();
    rmSync(file('auto'));
    const game = await open('continue');
    expect(game.page().subject.notice).toEqual({ type: 'useBackup', isMissing: true });
    await game.chooseAndWait('yes');
    expect(game.place).toBe('map 1 4');
  });

  it.each([
    ['damaged', '{"cut'],
    ['newer', '{"format": "hautes-herbes-save", "version": 99}'],
  ])(
    'says that the autosave is %s before it opens an older slot, and saves beside it',
    async (state, text) => {
      const { open, file } = await withTwoSaves();
      writeFileSync(file('auto'), text);
      rmSync(file('auto.backup'));
      const game = await open('continue');
      expect(game.page().subject.notice).toMatchObject({
        type: 'useOlder',
        unreadable: { state },
        older: { slot: '1' },
      });
      await game.chooseAndWait('yes');
      game.press('ArrowRight');
      await game.session.flush();
      expect([readFileSync(file('auto'), 'utf8'), (await open('continue')).place]).toEqual([text, 'map 3 4']);
    },
  );

  it('names what an edit has taken before anything is written, then keeps the file as it was', async () => {
    const { open, file, folder, home } = await withTwoSaves();
    writeFileSync(
      join(home, 'packs/mini/map.txt'),
      classicMap('H.......\n........\n........\n.....7.7\nT.@.....'),
    );
    const saves = () =>
      readdirSync(folder)
        .filter((name) => name !== 'pack.json')
        .map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
    const [before, auto] = [saves(), readFileSync(file('auto'), 'utf8')];
    const game = await open('continue');
    expect(game.page().subject.notice.adjustments).toEqual([{ type: 'movedToSafety', lostMap: false }]);
    await game.session.flush();
    await game.chooseAndWait('no');
    expect(saves()).toEqual(before);
    await game.chooseAndWait('continue', 'yes');
    await game.session.flush();
    await (await open('load', 'before', 'yes')).session.flush();
    expect([game.place, readFileSync(file('before'), 'utf8'), existsSync(file('before-2'))]).toEqual([
      'map 2 4',
      auto,
      false,
    ]);
    expect((await open('continue')).session.menu.subject).toBeUndefined();
  });
});

it('shows a damaged slot as damaged, keeps its file and offers its backup', async () => {
  const { open, file, folder } = computer();
  const game = await open('newGame', 'play');
  await saveIn(game, '2');
  await saveIn(game, '1');
  await saveIn(game, '1', 'yes');
  writeFileSync(file('1'), '{"cut');
  const later = await open('load');
  expect(
    later
      .page()
      .entries.slice(0, 2)
      .map(({ label }) => label.slot.state),
  ).toEqual(['damaged', 'saved']);
  await later.chooseAndWait('1', 'yes');
  expect(later.place).toBe('map 2 4');
  await saveIn(later, '1', 'yes');
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toContain('{"cut');
});

it('refuses a save of a newer version, and leaves it untouched', async () => {
  const { open, file } = computer();
  const game = await open('newGame', 'play');
  await saveIn(game, '1');
  const newer = '{"format": "hautes-herbes-save", "version": 99}';
  writeFileSync(file('1'), newer);
  expect(noticeOf(await open('continue'))).toBe('saveNewer');
  await saveIn(game, '1');
  expect([noticeOf(game), readFileSync(file('1'), 'utf8')]).toEqual(['saveNewer', newer]);
});

it('says when the disk is full, once, shows it in the pause, and the game goes on', async () => {
  const { open, host } = computer();
  const game = await open('newGame', 'play');
  vi.spyOn(host, 'writeSlot').mockResolvedValue({ outcome: 'failed', failure: 'diskFull' });
  game.press('ArrowUp');
  await game.session.settled();
  expect(game.page().subject.notice).toEqual({ type: 'saveFailed', failure: 'diskFull' });
  game.press('Enter', 'ArrowUp', 'ArrowDown', 'ArrowDown');
  await game.session.settled();
  expect([game.progress.hero.map, game.session.menu.subject]).toEqual(['map', undefined]);
  game.press('Escape');
  expect(game.page().subject).toMatchObject({ isUnsaved: true });
  await game.chooseAndWait('toTitle');
  expect(noticeOf(game)).toBe('quitUnsaved');
});

it('tells of each new failure, and holds the window open once for a game that is not saved', async () => {
  const { open, host } = computer();
  const game = await open('newGame', 'play');
  const writes = vi.spyOn(host, 'writeSlot');
  for (const failure of ['diskFull', undefined, 'diskFull', 'readOnly'] as const) {
    if (failure) writes.mockResolvedValueOnce({ outcome: 'failed', failure });
    await game.session.flush();
    expect(game.session.menu.subject?.notice.failure).toBe(failure);
    game.session.menu.replace();
  }
  writes.mockResolvedValue({ outcome: 'failed', failure: 'readOnly' });
  expect([await game.session.close(), noticeOf(game), await game.session.close()]).toEqual([
    false,
    'closeUnsaved',
    true,
  ]);
});

describe('two copies of the game', () => {
  it('each keep an autosave of their own', async () => {
    const { open } = computer();
    await (await open('newGame', 'play')).session.flush();
    const [one, other] = [await open('continue'), await open('continue')];
    for (const [game, key] of [
      [one, 'ArrowLeft'],
      [other, 'ArrowRight'],
      [one, 'ArrowLeft'],
      [other, 'ArrowRight'],
    ] as const) {
      game.press(key);
      await game.session.flush();
      expect(game.session.menu.subject).toBeUndefined();
    }
    const { slots } = (await open()).session.game;
    expect(slots.filled.map(({ slot }) => slots.saveIn(slot)!.hero.x).sort()).toEqual([0, 4]);
  });

  it('never overwrite each other’s slot in silence', async () => {
    const { open } = computer();
    const [one, other] = [await open('newGame', 'play'), await open('newGame', 'play')];
    other.press('ArrowLeft');
    await saveIn(other);
    await saveIn(one, '1');
    await other.chooseAndWait('1');
    expect([noticeOf(other), (await open('load', '1')).place]).toEqual(['saveConflict', one.place]);
    await other.chooseAndWait('yes');
    expect((await open('load', '1')).place).toBe(other.place);
  });
});
