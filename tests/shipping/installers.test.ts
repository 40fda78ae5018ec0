import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll } from '@electron/asar';
import { describe, expect, it } from 'vitest';
import { scratch } from '../main/support/scratch';

function filesIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
}

const contentsOf = (folder: string) =>
  new Map(filesIn(folder).map((path) => [path, readFileSync(join(folder, path), 'base64')]));

const WITHOUT_WINDOWS_TOOLS = ['-c.win.signAndEditExecutable=false', '-c.disableAsarIntegrity=true'];

// A placeholder stands for Electron's runtime, so this checks what is packed, offline, and runs none of it.
describe.skipIf(process.platform !== 'linux').each([
  { system: 'linux', runtime: 'electron', executable: 'hautes-herbes', flags: [] },
  { system: 'win', runtime: 'electron.exe', executable: 'Hautes Herbes.exe', flags: WITHOUT_WINDOWS_TOOLS },
])('the $system build', ({ system, runtime, executable, flags }) => {
  it('holds the whole game and its licences, and neither tests nor sources', () => {
    const output = scratch();
    const placeholder = scratch({ [runtime]: '' });
    const settings = [`-c.electronDist=${placeholder}`, `-c.directories.output=${output}`, ...flags];
    execFileSync('npx', ['tsx', 'scripts/installers.ts', `--${system}`, 'dir', '--x64', ...settings]);
    const built = join(output, `${system}-unpacked`);
    const resources = join(built, 'resources');
    const app = scratch();
    extractAll(join(resources, 'app.asar'), app);

    expect(readdirSync(built)).toContain(executable);
    expect(readdirSync(resources)).toEqual(
      expect.arrayContaining(['LICENSE.txt', 'THIRD-PARTY-NOTICES.txt']),
    );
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
      /^(package\.json|dist\/page\/.*(?<!\.ts|\.map)|dist\/main\/.*\.js|dist\/icons\/.*\.png)$/;
    expect(filesIn(app).filter((path) => !expected.test(path))).toEqual([]);
    expect(filesIn(app)).toContain('dist/icons/256x256.png');
  });
});
