import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { finished } from 'node:stream/promises';
import type { Call } from '../cli/Subcommand';
import type { HostOptions } from '../host/DiskHost';
import { messageOf } from '../host/systemErrors';
import { PACKAGE_ROOT } from '../places';
import { OPTIONS_VARIABLE } from '../shell/options';
import { downloadRuntime, findRuntime } from './runtime';
import { LAUNCHER_WORDING, type LaunchFailure } from './wording';

/** What decides whether Electron can run. */
export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly isRoot: boolean;
  readonly environment: NodeJS.ProcessEnv;
  readonly electronPackage?: string;
}

export type WindowOutcome =
  | { readonly type: 'played' }
  | { readonly type: 'failed'; readonly detail: string }
  | {
      readonly type: 'impossible';
      readonly obstacle: LaunchFailure;
      readonly detail?: string;
      /** Commands that remove the obstacle. */
      readonly remedy?: readonly string[];
    };

/** A failure this early means that Electron cannot run here, rather than that the game went wrong. */
const START_MS = 15_000;
const LAST_WORDS_MS = 1000;
const DETAIL_LENGTH = 800;

export function hasDisplay({ platform, environment }: Machine): boolean {
  return platform !== 'linux' || Boolean(environment.DISPLAY || environment.WAYLAND_DISPLAY);
}

/** Plays in Electron until its window closes, or says what prevents that. */
export async function playInWindow(
  options: HostOptions,
  machine: Machine,
  { terminal, language }: Pick<Call, 'terminal' | 'language'>,
): Promise<WindowOutcome> {
  const { electronPackage, environment } = machine;
  if (!hasDisplay(machine)) return { type: 'impossible', obstacle: 'noDisplay' };
  if (electronPackage === undefined) return { type: 'impossible', obstacle: 'noRuntime' };
  const runtime = findRuntime(electronPackage);
  if (runtime !== undefined) return runElectron(runtime, options, machine);

  const wording = LAUNCHER_WORDING[language];
  // npm keeps for itself any flag that does not follow `--`.
  const command = environment.npm_lifecycle_event === 'start' ? 'npm start --' : 'hautes-herbes';
  terminal.warn(wording.downloading(`${command} --browser`));
  const download = await downloadRuntime(electronPackage, environment, (seconds) =>
    terminal.progress(wording.waited(seconds)),
  );
  terminal.clearProgress();
  if ('cause' in download) return { type: 'impossible', obstacle: 'noRuntime', detail: download.cause };
  return runElectron(download.runtime, options, machine);
}

/** Ubuntu 24.04 lets Chromium build its sandbox only through a helper that belongs to root. */
function sandboxRemedy(runtime: string): string[] {
  const helper = `'${join(dirname(runtime), 'chrome-sandbox').replaceAll("'", `'\\''`)}'`;
  return [`sudo chown root ${helper}`, `sudo chmod 4755 ${helper}`];
}

async function runElectron(runtime: string, options: HostOptions, machine: Machine): Promise<WindowOutcome> {
  const env: NodeJS.ProcessEnv = { ...machine.environment, [OPTIONS_VARIABLE]: JSON.stringify(options) };
  // Editors built on Electron set this in their terminals, and it turns Electron into plain Node.
  delete env.ELECTRON_RUN_AS_NODE;
  const startedAt = performance.now();
  // As root on Linux, Chromium only starts without its sandbox.
  const flags = machine.isRoot && machine.platform === 'linux' ? ['--no-sandbox'] : [];
  let detail = '';
  let isSandboxRefused = false;
  try {
    const electron = spawn(runtime, [PACKAGE_ROOT, ...flags], { env, stdio: ['ignore', 'ignore', 'pipe'] });
    electron.stderr.setEncoding('utf8').on('data', (text: string) => {
      isSandboxRefused ||= (detail + text).includes('chrome-sandbox');
      detail = (detail + text).slice(-DETAIL_LENGTH);
    });
    const [code] = await once(electron, 'exit');
    // A helper process may keep the pipe open long after Electron has gone.
    await finished(electron.stderr, { signal: AbortSignal.timeout(LAST_WORDS_MS) }).catch(() => undefined);
    electron.stderr.destroy();
    if (code === 0) return { type: 'played' };
  } catch (failure) {
    detail = messageOf(failure);
  }
  detail = detail.trim();
  if (isSandboxRefused) return { type: 'impossible', obstacle: 'noSandbox', remedy: sandboxRemedy(runtime) };
  const stoppedAtOnce = performance.now() - startedAt < START_MS;
  return stoppedAtOnce ? { type: 'impossible', obstacle: 'crashed', detail } : { type: 'failed', detail };
}
