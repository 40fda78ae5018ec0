import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const DOWNLOAD_DEADLINE_MS = 5 * 60_000;
const SECOND_MS = 1000;

/** The `electron` package's folder. It is never imported: that would start a download and block on it. */
export function findElectronPackage(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/** Electron's executable, if it has been downloaded. */
export function findRuntime(electronPackage: string): string | undefined {
  const pointer = join(electronPackage, 'path.txt');
  if (!existsSync(pointer)) return undefined;
  const executable = join(electronPackage, 'dist', readFileSync(pointer, 'utf8').trim());
  return existsSync(executable) ? executable : undefined;
}

/** Runs the package's own installer, and gives up on it at the deadline. */
export async function downloadRuntime(
  electronPackage: string,
  onProgress: (seconds: number) => void,
  deadlineMs = DOWNLOAD_DEADLINE_MS,
): Promise<string | undefined> {
  let seconds = 0;
  const clock = setInterval(() => onProgress(++seconds), SECOND_MS);
  const installer = spawn(process.execPath, [join(electronPackage, 'install.js')], {
    stdio: 'ignore',
    timeout: deadlineMs,
  });
  await once(installer, 'exit').catch(() => undefined);
  clearInterval(clock);
  return findRuntime(electronPackage);
}
