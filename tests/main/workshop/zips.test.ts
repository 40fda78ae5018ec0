import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refused } from '../../../src/main/workshop/Parcel';
import { unzipParcel } from '../../../src/main/workshop/zips';
import { LIMITS, PARCEL_LIMITS } from '../../../src/model/storage/limits';
import { disk } from '../support/disk';
import { withRawName, zipOf } from '../support/zipOf';

const PACK = { 'pack.txt': '[pack]\nname = Été' };

function filesIn(folder: string) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return entries
    .map((entry) =>
      join(entry.parentPath, entry.name)
        .slice(folder.length + 1)
        .replaceAll('\\', '/'),
    )
    .sort();
}

async function install(zip: Uint8Array, fileName = 'Mon pack.zip') {
  const { host, root } = disk();
  return { delivery: await host.authoring.installPack(fileName, zip), root, files: filesIn(root) };
}

describe('installing a zip', () => {
  it('names a zip of contents after the zip', async () => {
    const { delivery, files } = await install(zipOf({ ...PACK, 'maps/a.txt': '' }));
    expect(delivery).toMatchObject({ id: 'user/Mon pack' });
    expect(files).toEqual(['home/packs/Mon pack/maps/a.txt', 'home/packs/Mon pack/pack.txt']);
  });

  it('names a zip of a folder after the folder, however it is wrapped', async () => {
    const { files } = await install(
      zipOf({ 'rendu/jeu/': '', 'rendu/jeu/pack.txt': '', 'rendu/jeu/maps/a.txt': '' }),
    );
    expect(files).toEqual(['home/packs/jeu/maps/a.txt', 'home/packs/jeu/pack.txt']);
  });

  it('does not take a lone sprites folder for the pack', async () => {
    const { files } = await install(zipOf({ 'sprites/people/hero.png': 'x' }));
    expect(files).toEqual(['home/packs/Mon pack/sprites/people/hero.png']);
  });

  it('takes the pack from among loose files, and names those that it leaves', async () => {
    const loose = { 'README.txt': '', 'rendu/why?.docx': '', 'rendu/captures/a.png': '' };
    const { delivery, files } = await install(
      zipOf({ ...loose, 'rendu/jeu/pack.txt': '', 'rendu/jeu/README.txt': '' }),
    );
    expect(delivery).toMatchObject({ id: 'user/jeu', leftOut: Object.keys(loose) });
    expect(files).toEqual(['home/packs/jeu/README.txt', 'home/packs/jeu/pack.txt']);
  });

  const CONTENTS: Record<string, string>[] = [
    { 'pack.txt': '[pack]', 'notes.txt': '' },
    { 'Pack.txt.txt': '[pack]' },
    { 'wild.txt': 'Miaous 5 12 Griffe 3 9 15', 'map.txt': '2 1' },
    { 'maps/house.txt': '[grille]\n.' },
    { 'music/wild.txt': '[tune]' },
    { 'music/title.ogg': '' },
    { 'sprites/people/hero.png': '' },
    { 'player.txt': '', 'old/pack.txt': '' },
  ];

  it.each(['Music', 'maps', 'Sprites', 'sounds', 'creatures'])(
    'puts a pack named %s at its own level',
    async (name) => {
      for (const contents of CONTENTS) {
        const wrapped = Object.entries(contents).map(([path, text]) => [`${name}/${path}`, text]);
        const { files } = await install(zipOf(Object.fromEntries(wrapped)));
        expect(files).toEqual(wrapped.map(([path]) => `home/packs/${path}`).sort());
      }
    },
  );

  it.each(CONTENTS)('takes no folder of %j for the pack', async (contents) => {
    const { files } = await install(zipOf(contents));
    expect(files).toEqual(
      Object.keys(contents)
        .map((path) => `home/packs/Mon pack/${path}`)
        .sort(),
    );
  });

  it('reads the names that macOS writes, and drops its litter', async () => {
    const zip = zipOf({
      'foXXXXt/pack.txt': '',
      '__MACOSX/foXXXXt/._pack.txt': 'x',
      'foXXXXt/.DS_Store': 'x',
    });
    const { files } = await install(withRawName(zip, 'XXXX', Buffer.from('rê'.normalize('NFD'))));
    expect(files).toEqual(['home/packs/forêt/pack.txt']);
  });

  it('reads the names that Windows writes', async () => {
    const zip = zipOf({ 'XXX\\pack.txt': '', 'XXX\\maps\\a.txt': '', 'XXX\\Thumbs.db': '' });
    const { files } = await install(withRawName(zip, 'XXX', Buffer.from([0x90, 0x74, 0x82])));
    expect(files).toEqual(['home/packs/Été/maps/a.txt', 'home/packs/Été/pack.txt']);
  });

  it('reads the capitals that code page 850 has and 437 lacks', async () => {
    const zip = withRawName(
      zipOf({ 'XXXXX/pack.txt': '' }),
      'XXXXX',
      Buffer.from([0xb7, 0xd4, 0xd2, 0xd7, 0xe2]),
    );
    expect((await install(zip)).files).toEqual(['home/packs/ÀÈÊÎÔ/pack.txt']);
  });

  it('asks about a pack of the same name, and can install beside it', async () => {
    const { host, root } = disk({ 'home/packs/JEU/pack.txt': 'mine' });
    expect(await host.authoring.installPack('jeu.zip', zipOf(PACK))).toEqual({
      twin: 'user/JEU',
      isCertain: false,
    });
    expect(await host.authoring.installPack('jeu.zip', zipOf(PACK), 'beside')).toMatchObject({
      id: 'user/jeu 2',
    });
    expect(readFileSync(join(root, 'home/packs/JEU/pack.txt'), 'utf8')).toBe('mine');
  });

  const many = (count: number, contents: string | Uint8Array) =>
    Object.fromEntries(Array.from({ length: count }, (_, rank) => [`maps/${rank}.txt`, contents]));
  const claiming = (size: number, zip: Buffer) => {
    for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1))
      zip.writeUInt32LE(size, at + 24);
    return zip;
  };

  it.each<[string, string, () => Uint8Array]>([
    ['climbs out', 'leadsOutside', () => zipOf({ ...PACK, '../out.txt': '' })],
    ['climbs out with backslashes', 'leadsOutside', () => zipOf({ ...PACK, 'maps\\..\\..\\out.txt': '' })],
    ['climbs out through litter', 'leadsOutside', () => zipOf({ ...PACK, '__MACOSX/../../out.txt': '' })],
    ['starts at the root', 'leadsOutside', () => zipOf({ ...PACK, '/out.txt': '' })],
    ['names a drive', 'leadsOutside', () => zipOf({ ...PACK, 'C:out.txt': '' })],
    [
      'holds a link',
      'holdsLink',
      () => zipOf({ ...PACK, maps: ['..', { os: 3, attrs: (0o120777 << 16) >>> 0 }] }),
    ],
    ['names a Windows device', 'badFileName', () => zipOf({ ...PACK, 'maps/nul.txt': '' })],
    ['holds one name twice', 'sameName', () => zipOf({ ...PACK, 'PACK.txt': '' })],
    [
      'holds a file and a folder of one name',
      'sameName',
      () => zipOf({ ...PACK, Maps: '', 'maps/a.txt': '' }),
    ],
    ['holds too large a file', 'fileTooLarge', () => claiming(LIMITS.fileBytes + 1, zipOf(PACK))],
    ['unpacks to too much', 'tooLarge', () => claiming(LIMITS.fileBytes, zipOf(many(9, '')))],
    ['holds more than it says', 'damagedZip', () => claiming(10, zipOf(many(1, new Uint8Array(1e6))))],
    ['holds too many files', 'tooManyFiles', () => zipOf(many(PARCEL_LIMITS.files + 1, ''))],
    ['goes too deep', 'tooDeep', () => zipOf({ ...PACK, 'a/b/c/d/e/f/g/h.txt': '' })],
    ['is cut short', 'damagedZip', () => zipOf(PACK).subarray(0, 60)],
    [
      'has a changed byte',
      'damagedZip',
      () => withRawName(zipOf({ 'pack.txt': ['abc', { level: 0 }] }), 'abc', Buffer.from('abd')),
    ],
    ['holds no pack', 'notAPack', () => zipOf({ 'holidays/beach.jpg': '' })],
    ['holds two packs', 'severalPacks', () => zipOf({ 'a/pack.txt': '', 'b/maps/a.txt': '' })],
    ['is no zip', 'notAZip', () => Buffer.from('[pack]')],
  ])('refuses whole one that %s, and leaves nothing', async (_, cause, zip) => {
    const { delivery, root } = await install(zip());
    expect(delivery).toMatchObject({ setback: { cause } });
    expect(readdirSync(root)).toEqual([]);
  });

  it('either refuses a zip with any byte changed, or gives the very same contents', async () => {
    const zip = zipOf({ 'jeu/pack.txt': 'one one one one', 'jeu/maps/a.txt': 'two' });
    const contentsOf = async (bytes: Uint8Array) => {
      try {
        return [...(await unzipParcel(bytes)).parcel.values()].map((one) => Buffer.from(one).toString());
      } catch (failure) {
        if (failure instanceof Refused) return [];
        throw failure;
      }
    };
    await fc.assert(
      fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
        const changed = Buffer.from(zip).fill(byte, at, at + 1);
        expect(['one one one one', 'two']).toEqual(expect.arrayContaining(await contentsOf(changed)));
      }),
      { seed: 1, numRuns: 1500 },
    );
  });
});

describe('exporting a pack', () => {
  it('gives a zip that installs as the same files', async () => {
    const files = { 'pack.txt': 'a', 'maps/forêt.txt': 'b', 'sprites/x.png': 'c', 'LISEZMOI.md': 'd' };
    const author = disk(
      Object.fromEntries(
        [...Object.entries(files), ['.git/HEAD', 'e']].map(([path, text]) => [
          `home/packs/Été/${path}`,
          text,
        ]),
      ),
    );
    const path = join(author.places.home, 'exports', 'Été.zip');
    expect(await author.host.authoring.exportPack('user/Été')).toMatchObject({ path });
    const { root, files: installed } = await install(readFileSync(path));
    expect(
      Object.fromEntries(
        installed.map((file) => [
          file.replace('home/packs/Été/', ''),
          readFileSync(join(root, file), 'utf8'),
        ]),
      ),
    ).toEqual(files);
  });

  // Only Linux can hold all of these.
  it.runIf(process.platform === 'linux').each([
    ['maps/why?.txt', 'badFileName'],
    ['maps/aux.txt', 'badFileName'],
    ['a\\b.txt', 'badFileName'],
    ['a\nb.png', 'badFileName'],
    ['notes./a.txt', 'badFileName'],
    ['PACK.txt', 'sameName'],
    ['été.txt'.normalize('NFD'), 'sameName'],
  ])('refuses %j, as installing would', async (file, cause) => {
    const { host, places } = disk({
      'data/jeu/pack.txt': '',
      'data/jeu/été.txt': '',
      [`data/jeu/${file}`]: '',
    });
    expect(await host.authoring.exportPack('jeu')).toMatchObject({ setback: { cause } });
    expect(existsSync(places.home)).toBe(false);
  });

  it('refuses a pack that holds nothing for the game', async () => {
    const { host } = disk({ 'data/jeu/devoir.docx': '' });
    expect(await host.authoring.exportPack('jeu')).toMatchObject({ setback: { cause: 'emptyPack' } });
  });

  describe.skipIf(process.platform === 'win32')('that holds a link', () => {
    function linking(target: string) {
      const { host, root } = disk({ 'data/jeu/pack.txt': 'mine', 'data/jeu 2/diary.txt': 'private' });
      symlinkSync(target, join(root, 'data/jeu/link'));
      return host.authoring.exportPack('jeu');
    }

    it.each(['../jeu 2/diary.txt', '../jeu 2', '..'])('refuses one to %s, and names it', async (target) => {
      expect(await linking(target)).toEqual({ setback: { cause: 'linksOutside', name: 'link' } });
    });

    it('gives the file itself for one that stays inside', async () => {
      const delivery = await linking('pack.txt');
      const { parcel } = await unzipParcel(readFileSync('path' in delivery ? delivery.path : ''));
      expect(Buffer.from(parcel.get('link')!).toString()).toBe('mine');
    });
  });

  it('keeps the earlier zips', async () => {
    const { host, places } = disk({ 'data/jeu/pack.txt': '' });
    await host.authoring.exportPack('jeu');
    await host.authoring.exportPack('jeu');
    expect(filesIn(places.home)).toEqual(['exports/jeu 2.zip', 'exports/jeu.zip']);
  });
});
