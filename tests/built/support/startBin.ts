import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { PACKAGE_ROOT } from '../../../src/main/places';

export const BIN = join(PACKAGE_ROOT, 'dist', 'main', 'bin.js');

/** Starts a command that serves the game, and reads the address on its first line. It ends with the test. */
export async function startServing([program, ...args]: string[], home: string, options: SpawnOptions = {}) {
  // With no display, the launcher neither downloads Electron nor opens a browser.
  const env = { ...process.env, HAUTES_HERBES_HOME: home, LC_ALL: 'C', DISPLAY: '', WAYLAND_DISPLAY: '' };
  const child = spawn(program, args, { ...options, env, stdio: 'pipe' });
  const exited = once(child, 'close');
  const stop = async (signal: NodeJS.Signals) => {
    child.kill(signal);
    return (await exited)[0] as number | null;
  };
  onTestFinished(async () => void (await stop('SIGKILL')));
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));

  const [url] = await Promise.race([once(createInterface(child.stdout), 'line'), exited.then(() => [])]);
  if (url === undefined) throw new Error(`It stopped before serving: ${errors}`);
  const call = async (method: string, ...input: unknown[]) => {
    const response = await fetch(`${url}api/${method}`, { method: 'POST', body: JSON.stringify(input) });
    return (await response.json()).value;
  };
  return { url: url as string, call, stop, errors: () => errors };
}

export function serve(home: string, ...args: string[]) {
  return startServing([process.execPath, BIN, 'serve', ...args], home);
}
