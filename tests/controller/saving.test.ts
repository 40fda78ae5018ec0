import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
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
  return { host, folder, open, file: (slot: string) => join(folder, `${slot}.json`) };
}

async function saveIn(game, ...choices: string[]) {
  while (game.desk.menu.topic) game.press('Escape');
  game.press('Escape');
  await game.chooseAndWait('save', ...choices);
}

const noticeOf = (game) => game.page().topic.notice?.type;

it('puts Continue first once there is a save, and shows its team and time', async () => {
  const { open } = computer();
  expect((await open()).entries()[0]).toBe('newGame');
  const game = await open('newGame');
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
  const game = await open('newGame');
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
    const game = await open('newGame');
    game.press('ArrowUp');
    await game.desk.settled();
    expect((await open('continue')).place).toBe(game.place);
  });

  it('follows a duel, and closing at any step of one reopens just before it', async () => {
    const { open } = computer();
    const game = await open('newGame');
    game.press('ArrowRight', 'ArrowRight', 'ArrowRight');
    while (game.opponent) {
      await game.desk.flush();
      const reopened = await open('continue');
      expect([reopened.place, reopened.progress.team[0].hp]).toEqual(['map 4 4', 35]);
      game.attack();
    }
    await game.desk.settled();
    expect((await open('continue')).progress.beaten.size).toBe(1);
  });

  it('is not given to a new game unasked, nor touched by a side game', async () => {
    const { open, file } = computer();
    await (await open('newGame')).desk.flush();
    const before = readFileSync(file('auto'), 'utf8');
    expect(noticeOf(await open('newGame'))).toBe('startOver');
    await (await open('arena')).desk.flush();
    expect(readFileSync(file('auto'), 'utf8')).toBe(before);
  });
});

it('shows a damaged slot as damaged, keeps its file and offers its backup', async () => {
  const { open, file, folder } = computer();
  const game = await open('newGame');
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
  const game = await open('newGame');
  await saveIn(game, '1');
  const newer = '{"format": "hautes-herbes-save", "version": 99}';
  writeFileSync(file('1'), newer);
  expect(noticeOf(await open('continue'))).toBe('saveNewer');
  await saveIn(game, '1');
  expect([noticeOf(game), readFileSync(file('1'), 'utf8')]).toEqual(['saveNewer', newer]);
});

it('says when the disk is full, once, and the game goes on', async () => {
  const { open, host } = computer();
  const game = await open('newGame');
  vi.spyOn(host, 'writeSlot').mockResolvedValue({ outcome: 'failed', failure: 'diskFull' });
  game.press('ArrowUp');
  await game.desk.settled();
  expect(game.page().topic.notice).toEqual({ type: 'saveFailed', failure: 'diskFull' });
  game.press('Enter', 'ArrowUp', 'ArrowDown', 'ArrowDown');
  await game.desk.settled();
  expect([game.progress.hero.map, game.desk.menu.topic]).toEqual(['map', undefined]);
  game.press('Escape');
  await game.chooseAndWait('toTitle', 'ok');
  expect(noticeOf(game)).toBe('quitUnsaved');
});

it('never lets one copy of the game overwrite another in silence', async () => {
  const { open } = computer();
  const [one, other] = [await open('newGame'), await open('newGame')];
  await one.desk.flush();
  other.press('ArrowUp');
  await other.desk.settled();
  expect(noticeOf(other)).toBe('saveConflict');
  expect((await open('continue')).place).toBe(one.place);
  await other.chooseAndWait('yes');
  expect((await open('continue')).place).toBe(other.place);
});
