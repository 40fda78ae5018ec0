import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll } from '@electron/asar';
import { expect, it } from 'vitest';
import { version } from '../../package.json';
import { describeOnDesktop } from '../desktop/support/onDesktop';
import { asOrdinaryUser, buildPackage, playPackaged } from '../desktop/support/packaged';
import { playThrough } from '../desktop/support/playThrough';
import { scratch } from '../main/support/scratch';

function filesIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
}

const contentsOf = (folder: string) =>
  new Map(filesIn(folder).map((path) => [path, readFileSync(join(folder, path), 'base64')]));

/** The whole game and its licences, and neither tests nor sources. */
function expectTheGameIn(folder: string) {
  const resources = join(folder, 'resources');
  const app = scratch();
  extractAll(join(resources, 'app.asar'), app);
  expect(readdirSync(resources)).toEqual(expect.arrayContaining(['LICENSE.txt', 'THIRD-PARTY-NOTICES.txt']));
  expect(contentsOf(join(resources, 'data'))).toEqual(contentsOf('data'));

  const page = contentsOf('dist/page');
  page.delete('licences.json');
  expect([...page.keys()]).toEqual(expect.arrayContaining(['index.html', expect.stringMatching(/\.png$/)]));
  expect(contentsOf(join(app, 'dist/page'))).toEqual(page);

  const manifest = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
  expect(manifest).toMatchObject({ productName: 'Hautes Herbes', type: 'module', license: 'MIT' });
  const entry = readFileSync(join(app, manifest.main), 'utf8');
  const imports = [...entry.matchAll(/^import .*"(?!node:)(.+)";$/gm)].map(([, name]) => name);
  const beside = filesIn(join(app, 'dist/main')).map((name) => `./${name}`);
  expect(imports.filter((name) => !beside.includes(name))).toEqual(['electron']);

  const expected =
    /^(package\.json|dist\/page\/.*(?<!\.ts|\.map)|dist\/main\/.*\.c?js|dist\/icons\/.*\.png)$/;
  expect(filesIn(app).filter((path) => !expected.test(path))).toEqual([]);
  expect(filesIn(app)).toEqual(expect.arrayContaining(['dist/icons/256x256.png', 'dist/main/preload.cjs']));
}

describeOnDesktop('the archive', () => {
  it('for Linux is unpacked and played by an ordinary user, in a folder with a space in its name', async () => {
    const name = `hautes-herbes-${version}-linux-x64`;
    const archive = join(await buildPackage('--linux', 'tar.gz', '--x64'), `${name}.tar.gz`);
    const games = join(scratch({ 'Mes jeux d’été/.keep': '' }), 'Mes jeux d’été');
    execFileSync('tar', ['-xzf', archive], { cwd: games, ...asOrdinaryUser(join(games, '..')) });
    expectTheGameIn(join(games, name));
    await playThrough((options) => playPackaged(join(games, name, 'hautes-herbes'), options));
  });

  // Only the release workflow has Windows and its runtime. Here an empty file stands for that, and nothing is run.
  it('for Windows holds the game', () => {
    const [output, unpacked] = [scratch(), scratch()];
    const settings = [
      `-c.electronDist=${scratch({ 'electron.exe': '' })}`,
      `-c.directories.output=${output}`,
      '-c.win.signAndEditExecutable=false',
      '-c.disableAsarIntegrity=true',
    ];
    execFileSync('npx', ['tsx', 'scripts/installers.ts', '--win', 'zip', '--x64', ...settings]);
    execFileSync('7za', ['x', join(output, `hautes-herbes-${version}-win-x64.zip`)], { cwd: unpacked });
    expect(readdirSync(unpacked)).toContain('Hautes Herbes.exe');
    expectTheGameIn(unpacked);
  });
});
