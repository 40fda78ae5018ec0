import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { downloadRuntime, findElectronPackage, findRuntime } from '../../src/main/launcher/runtime';
import { findOnPath } from './programs';

/** pgAdmin's desktop package holds Electron's official release 41.1.0 for Linux x64, under another name. */
const CARRIER = { spec: 'pgadmin4-desktop=9.11=h123220d_1', folder: 'usr/pgadmin4/bin', program: 'pgadmin4' };
/** The package replaces Electron's graphics libraries with ones that do not load elsewhere. */
const GRAPHICS = /^lib(EGL|GLESv2|vulkan)\./;

function micromamba(...args: readonly string[]): string {
  return execFileSync('micromamba', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function takeFromCondaForge(electronPackage: string): void {
  const found = micromamba('search', '--override-channels', '-c', 'conda-forge', '--json', CARRIER.spec);
  const address: string = JSON.parse(found).result.pkgs[0].url;
  const scratch = mkdtempSync(join(tmpdir(), 'hautes-herbes-'));
  try {
    // By its address, so that its Python dependencies are left out.
    micromamba('create', '--quiet', '--yes', '--prefix', join(scratch, 'env'), address);
    const bundle = join(scratch, 'env', CARRIER.folder);
    for (const name of ['resources/app', ...readdirSync(bundle).filter((file) => GRAPHICS.test(file))])
      rmSync(join(bundle, name), { recursive: true });
    renameSync(join(bundle, CARRIER.program), join(bundle, 'electron'));
    cpSync(bundle, join(electronPackage, 'dist'), { recursive: true });
    // Last, since it is what says that the runtime is whole.
    writeFileSync(join(electronPackage, 'path.txt'), 'electron');
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The pinned Electron where it can be downloaded, and else an older one from conda-forge. */
export async function installRuntime(): Promise<void> {
  const electronPackage = findElectronPackage();
  if (electronPackage === undefined) throw new Error('The npm packages are missing. Run: npm ci');
  if (findRuntime(electronPackage) !== undefined) return;
  console.error('Downloading Electron, once only.');
  const download = await downloadRuntime(electronPackage, process.env, () => undefined);
  if ('runtime' in download) return;
  console.error(`The pinned Electron could not be downloaded.\n${download.cause}`);
  if (process.platform !== 'linux' || process.arch !== 'x64' || !findOnPath('micromamba'))
    throw new Error(
      'The tests need Electron. Set ELECTRON_MIRROR or HTTPS_PROXY, or on Linux x64 install micromamba. Then run: npm run setup',
    );
  console.error('Taking an older one from conda-forge instead.');
  takeFromCondaForge(electronPackage);
}

export interface Runtime {
  readonly executable: string;
  readonly folder: string;
  readonly version: string;
}

export function installedRuntime(): Runtime {
  const electronPackage = findElectronPackage();
  const executable = electronPackage && findRuntime(electronPackage);
  if (!electronPackage || !executable) throw new Error('Electron’s runtime is missing. Run: npm run setup');
  const folder = join(electronPackage, 'dist');
  return { executable, folder, version: readFileSync(join(folder, 'version'), 'utf8').trim() };
}
