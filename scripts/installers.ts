// Runs electron-builder with the settings that electron-builder.yml cannot hold.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { name } from '../package.json';
import { findOnPath } from './setup/programs';
import { installedRuntime } from './setup/runtime';

const LOCAL = '--local-runtime';
const args = process.argv.slice(2).filter((arg) => arg !== LOCAL);
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;

// A deb must state a home page. A local build has none, and says so with a name that can never resolve.
const homepage = GITHUB_REPOSITORY ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}` : `https://${name}.invalid`;
const settings = [`-c.extraMetadata.homepage=${homepage}`];

// A deb installs under /opt/PRODUCT, and Chromium's sandbox helper fails on a path with a space.
const isForLinux = process.platform === 'linux' && !args.includes('--win') && !args.includes('--mac');
if (isForLinux) settings.push(`-c.productName=${name}`);

// The builder otherwise downloads the pinned Electron, which is the one to ship.
if (process.argv.includes(LOCAL)) {
  const { folder, version } = installedRuntime();
  settings.push(`-c.electronDist=${folder}`, `-c.electronVersion=${version}`);
}

const env = {
  // With the system's 7-Zip, an archive needs no other download.
  ELECTRON_BUILDER_7ZIP_PATH: findOnPath('7za'),
  // At the builder's own level, a tar.gz takes minutes.
  ELECTRON_BUILDER_COMPRESSION_LEVEL: isForLinux ? '5' : undefined,
  ...process.env,
};

const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js');
const command = [builder, '--publish', 'never', ...settings, ...args];
process.exitCode = spawnSync(process.execPath, command, { env, stdio: 'inherit' }).status ?? 1;
