import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DiskHost } from '../../../src/main/host/DiskHost';
import { packCover } from '../../../src/model/pack/settings/packCover';
import { cli } from '../support/cli';
import { disk } from '../support/disk';
import { scratch } from '../support/scratch';

const SHIPPED = {
  'data/jeu/pack.txt': '# Hello\r\n[pack]\r\nnom.fr = Jeu\r\nname.en = Game\r\nid = first\r\nbase = base\r\n',
};

describe('copying a pack', () => {
  it('gives it the player’s name and an id of its own, and keeps every other line', async () => {
    const { host, places } = disk(SHIPPED);
    expect(await host.authoring.copyPack('jeu', 'Qui ? Moi !')).toEqual({
      id: 'user/Qui Moi !',
      path: join(places.home, 'packs', 'Qui Moi !'),
    });
    const text = readFileSync(join(places.home, 'packs', 'Qui Moi !', 'pack.txt'), 'utf8');
    expect(text).toMatch(
      /^# Hello\r\n\[pack\]\r\nnom = Qui \? Moi !\r\nid = [0-9a-f]{12}\r\nbase = base\r\n$/,
    );
  });

  it('names a pack that had no pack.txt', async () => {
    const { host } = disk({ 'data/jeu/player.txt': 'Sacha' });
    await host.authoring.copyPack('jeu', 'Mine');
    expect(packCover((await host.readPack('user/Mine'))!).name).toBe('Mine');
  });

  it('never writes over a pack, whatever the case or the accents', async () => {
    const { host, places } = disk({ ...SHIPPED, 'home/packs/Été/pack.txt': 'mine' });
    expect(await host.authoring.copyPack('jeu', 'ete')).toEqual({
      setback: { cause: 'nameTaken', name: 'ete' },
    });
    expect(readdirSync(join(places.home, 'packs'))).toEqual(['Été']);
  });

  it.each(['..', '???', 'CON', 'node_modules'])('refuses the name %s', async (name) => {
    expect(await disk(SHIPPED).host.authoring.copyPack('jeu', name)).toMatchObject({
      setback: { cause: 'badName' },
    });
  });

  it('keeps a name with slashes inside the packs folder', async () => {
    expect(await disk(SHIPPED).host.authoring.copyPack('jeu', '../../up')).toMatchObject({ id: 'user/up' });
  });

  it('says so when the packs folder cannot be made', async () => {
    const { host } = disk({ ...SHIPPED, 'home/packs': 'a file' });
    expect(await host.authoring.copyPack('jeu', 'Mine')).toEqual({ setback: { cause: 'other' } });
  });
});

describe('opening a folder', () => {
  it('makes the packs folder, shows it and gives its path, even when nothing can show it', async () => {
    const { places } = disk();
    const opened: string[] = [];
    const host = new DiskHost(places, { opener: async (folder) => Promise.reject(opened.push(folder)) });
    expect(await host.authoring.openFolder({ own: 'packs' })).toBe(join(places.home, 'packs'));
    expect(await host.authoring.openFolder({ pack: 'user/gone' })).toBeUndefined();
    expect(opened).toEqual([join(places.home, 'packs')]);
    expect(readdirSync(places.home)).toEqual(['packs']);
  });
});

describe('new', () => {
  it('writes a pack that has no problem and can be won', async () => {
    const folder = join(scratch(), 'deep', 'Mon jeu');
    expect(await cli('new', folder)).toMatchObject({ code: 0, stdout: expect.stringContaining(folder) });
    expect(JSON.parse((await cli('check', folder, '--json')).stdout)).toMatchObject({
      problems: [],
      finishable: 'yes',
    });
    expect(readFileSync(join(folder, 'pack.txt'), 'utf8')).toMatch(/^# .*name = Mon jeu$/ms);
  });

  it('takes an empty folder', async () => {
    expect((await cli('new', scratch({ '.DS_Store': '' }))).code).toBe(0);
  });

  it('refuses a folder that is not empty, and a file', async () => {
    const folder = scratch({ 'notes.txt': 'mine' });
    expect(await cli('new', folder)).toMatchObject({ code: 1, stderr: expect.stringContaining('not empty') });
    expect((await cli('new', join(folder, 'notes.txt'))).code).toBe(1);
    expect(readdirSync(folder)).toEqual(['notes.txt']);
  });
});
