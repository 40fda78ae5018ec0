import { execFile } from 'node:child_process';
import { chmodSync, chownSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { scratch } from '../../main/support/scratch';
import { playInElectron } from './onDesktop';
import { IS_ROOT, type GameWindow, type WindowOptions } from './openWindow';

const NOBODY = { uid: 65534, gid: 65534 };

/** Who runs a program as an ordinary user, to whom the folder is then given. Only root needs to become one. */
export function asOrdinaryUser(folder: string) {
  if (!IS_ROOT) return undefined;
  for (const path of ['', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })])
    chownSync(join(folder, path), NOBODY.uid, NOBODY.gid);
  return NOBODY;
}

/** Builds with the installed runtime, into a folder outside the checkout that anyone may read. */
export async function buildPackage(...targets: string[]) {
  const output = scratch();
  chmodSync(output, 0o755);
  const args = ['scripts/installers.ts', '--local-runtime', ...targets, `-c.directories.output=${output}`];
  // Under Vitest the builder would hard-link the packs, which the games of other tests would take for an edit.
  const env = { ...process.env, VITEST: undefined };
  await promisify(execFile)(process.execPath, ['--import', 'tsx', ...args], { env });
  return output;
}

/** As Linux sees it: the page's process is not root's, is under a system call filter, and sees no other process. */
async function expectSandbox({ page }: GameWindow) {
  const session = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderer = processInfo.find(({ type }) => type === 'renderer')!;
  const status = readFileSync(`/proc/${renderer.id}/status`, 'utf8');
  expect(status).toMatch(/^Uid:\t[1-9]/m);
  expect(status).toMatch(/^Seccomp:\t2$/m);
  const namespaces = (text: string) => /^NSpid:\t(.*)/m.exec(text)![1].split('\t').length;
  expect(namespaces(status)).toBeGreaterThan(namespaces(readFileSync('/proc/self/status', 'utf8')));
}

/** Starts a built game with no flag of its own, so that its sandbox is on. */
export async function playPackaged(program: string, options: Pick<WindowOptions, 'home' | 'launch' | 'env'>) {
  const game = await playInElectron({ ...options, command: [program], user: asOrdinaryUser(options.home) });
  if (process.platform === 'linux') await expectSandbox(game);
  return game;
}
