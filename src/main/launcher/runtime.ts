import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';

const SECOND_MS = 1000;
/** Loaded ahead of Electron's installer, which by itself says no more than "fetch failed". */
const TELL_CAUSE = `import { subscribe } from 'node:diagnostics_channel';
subscribe('undici:request:error', ({ request, error }) =>
  console.error(request.origin + ': ' + (error.message || error.code)));`;

export type Download = { readonly runtime: string } | { readonly cause: string };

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

/** The installer heeds a proxy only when told to, and never npm's. */
function throughProxy(environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { npm_config_https_proxy, npm_config_proxy, npm_config_noproxy } = environment;
  return {
    HTTPS_PROXY: npm_config_https_proxy,
    HTTP_PROXY: npm_config_proxy,
    NO_PROXY: npm_config_noproxy,
    ELECTRON_GET_USE_PROXY: 'true',
    ...environment,
  };
}

/** Runs the package's own installer. A slow download takes the time it needs; a silent one fails by itself. */
export async function downloadRuntime(
  electronPackage: string,
  environment: NodeJS.ProcessEnv,
  onProgress: (seconds: number) => void,
): Promise<Download> {
  let seconds = 0;
  const clock = setInterval(() => onProgress(++seconds), SECOND_MS);
  const hook = `data:text/javascript,${encodeURIComponent(TELL_CAUSE)}`;
  const installer = spawn(process.execPath, ['--import', hook, join(electronPackage, 'install.js')], {
    env: throughProxy(environment),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [said] = await Promise.all([text(installer.stderr), once(installer, 'exit')]).finally(() =>
    clearInterval(clock),
  );
  const runtime = findRuntime(electronPackage);
  return runtime === undefined ? { cause: said.replace(/^\s+at .*\n?/gm, '').trim() } : { runtime };
}
