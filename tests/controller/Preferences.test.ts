import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Preferences } from '../../src/controller/Preferences';
import { DiskHost } from '../../src/main/host/DiskHost';
import { findPlaces } from '../../src/main/places';
import { defaultSettings } from '../../src/model/settings/Settings';
import { scratch } from '../main/support/scratch';
import { atTitle, SYSTEM } from '../support/scenario';

const VERSION_1 = readFileSync(new URL('../fixtures/settings/version-1.json', import.meta.url), 'utf8');
const fileOf = (choices: object, version = 1) =>
  JSON.stringify({ format: 'hautes-herbes-settings', version, choices });

function computer(settings?: string) {
  const home = scratch(settings === undefined ? {} : { 'settings.json': settings });
  const host = new DiskHost(findPlaces({ HAUTES_HERBES_HOME: home }));
  const open = async (language?: 'fr' | 'en') => {
    const preferences = new Preferences(host, SYSTEM, language);
    await preferences.load();
    return preferences;
  };
  return { home, host, open, read: (name = 'settings.json') => readFileSync(join(home, name), 'utf8') };
}

it('reads a file of version 1', async () => {
  expect((await computer(VERSION_1).open()).settings).toMatchObject({
    language: 'fr',
    textSpeed: 'instant',
    animationSpeed: 3,
    musicVolume: 0,
    effectsVolume: 10,
    windowScale: 2,
    fullScreen: true,
    easyMode: true,
    reducedMotion: true,
    flashes: true,
    keys: { confirm: { code: 'KeyQ', letter: 'a' }, back: { code: 'Escape' } },
    buttons: { confirm: 1, back: 0 },
    lastPack: 'exemple',
  });
});

it('carries along a field that it does not know', async () => {
  const { open, read } = computer(fileOf({ rumble: true }));
  const preferences = await open();
  preferences.change({ musicVolume: 1 });
  await preferences.settled();
  expect(JSON.parse(read()).choices).toEqual({ rumble: true, musicVolume: 1 });
});

it.each([
  ['cut in half', VERSION_1.slice(0, 200)],
  ['empty', ''],
  ['of the wrong shape', '[1]'],
  ['out of range', fileOf({ musicVolume: 11 })],
  ['bound to a key of the system', fileOf({ keys: { confirm: { code: 'MetaLeft' } } })],
])('falls back to the defaults from a file that is %s, says so once, and keeps it', async (_, text) => {
  const { host, home, read } = computer(text);
  const game = await atTitle(host, 'classique');
  expect(game.page().subject).toEqual({ kind: 'notice', notice: { type: 'settingsDamaged' } });
  expect(game.session.preferences.settings).toEqual(defaultSettings(SYSTEM));
  await game.session.settled();
  expect(
    readdirSync(home)
      .filter((name) => name.includes('damaged'))
      .map(read),
  ).toEqual([text]);
  expect((await atTitle(host, 'classique')).page().subject.kind).toBe('title');
});

it('leaves a newer file untouched, and says that changes will not be kept', async () => {
  const text = fileOf({ musicVolume: 'loud' }, 2);
  const { host, read } = computer(text);
  const game = await atTitle(host, 'classique');
  expect(game.page().subject).toMatchObject({ notice: { type: 'settingsNewer' } });
  await game.chooseAndWait('ok', 'options', 'option');
  expect(game.session.preferences.settings.language).toBe('fr');
  expect(game.page().subject).toEqual({ kind: 'options', isUnsaved: true });
  expect(await host.writeSettings(VERSION_1)).toBe('other');
  expect(read()).toBe(text);
});

it('says so when a change cannot be written, and applies it all the same', async () => {
  const { host } = computer();
  const game = await atTitle(host, 'classique');
  host.writeSettings = async () => 'diskFull';
  await game.chooseAndWait('options', 'option');
  expect(game.session.preferences.settings.language).toBe('fr');
  expect(game.page().subject).toEqual({ kind: 'options', isUnsaved: true });
});

it('takes --lang for one run, without writing it down', async () => {
  const { open } = computer(VERSION_1);
  const forced = await open('en');
  forced.change({ musicVolume: 3 });
  await forced.settled();
  expect(forced.settings.language).toBe('en');
  expect((await open()).settings).toMatchObject({ language: 'fr', musicVolume: 3 });
});

it('follows the system’s wish for less motion, until the player chooses', async () => {
  const preferences = await computer().open();
  preferences.followSystem({ ...SYSTEM, reducedMotion: true });
  expect(preferences.settings).toMatchObject({ reducedMotion: true, flashes: false });
  preferences.change({ reducedMotion: false });
  expect(preferences.settings).toMatchObject({ reducedMotion: false, flashes: false });
  preferences.change({ reducedMotion: undefined });
  expect(preferences.settings.reducedMotion).toBe(true);
});

describe('the last pack played', () => {
  it('is the one that Continue opens', async () => {
    const { host } = computer();
    const first = await atTitle(host, 'exemple');
    await first.chooseAndWait('newGame', 'play', 'ok');
    await first.session.flush();
    const second = await atTitle(host);
    expect([second.session.game.pack.id, second.entries()[0]]).toEqual(['exemple', 'continue']);
  });

  it('gives way quietly when it is gone', async () => {
    const game = await atTitle(computer(fileOf({ lastPack: 'user/gone' })).host);
    expect(game.page().subject.kind).toBe('title');
  });
});

it('saves nothing more once the game is halted by an error', async () => {
  const { host } = computer();
  const game = await atTitle(host, 'classique');
  game.press('Enter');
  await game.session.flush();
  const before = await host.readSlots('classique');
  game.press('ArrowDown');
  game.session.game.halt();
  await game.session.flush();
  expect(await host.readSlots('classique')).toEqual(before);
});
