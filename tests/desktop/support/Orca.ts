import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratch } from '../../main/support/scratch';
import { stop, until, type Desktop } from './Desktop';

/** Changes no setting: Orca would otherwise write its log only in large blocks. */
const LOG_AT_ONCE = 'import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n';

/** The real screen reader, as newly installed, on a session bus of its own. It ends with the test. */
export async function startOrca(desktop: Desktop) {
  const home = scratch({ '.local/share/orca/orca-customizations.py': LOG_AT_ONCE });
  const log = join(home, 'orca.log');
  // With no speech server to start, it stays silent, and still logs what it says.
  const env = { ...desktop.env, HOME: home, XDG_RUNTIME_DIR: home, SPEECHD_CMD: '/bin/false' };
  const address = `unix:path=${join(home, 'bus')}`;
  const bus = spawn('dbus-daemon', ['--session', '--nofork', '--print-address', `--address=${address}`], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => stop(bus));
  await once(bus.stdout, 'data');
  const session = { DBUS_SESSION_BUS_ADDRESS: address, ACCESSIBILITY_ENABLED: '1' };
  const orca = spawn('orca', [`--debug-file=${log}`], { env: { ...env, ...session } });
  onTestFinished(() => stop(orca, 'SIGKILL'));
  let complaints = '';
  for (const output of [orca.stdout, orca.stderr]) output.on('data', (text) => (complaints += text));

  const spoken = () => {
    if (orca.exitCode !== null) throw new Error(`Orca stopped. ${complaints}`);
    const lines = existsSync(log) ? readFileSync(log, 'utf8') : '';
    return [...lines.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{|$)/gm)].map(([, words]) =>
      words.replace(/\s+/g, ' ').trim(),
    );
  };
  let heard = 0;
  /** Waits until it says something like this, and gives all that it has said since the last time. */
  async function says(awaited: RegExp) {
    const news = () => spoken().slice(heard);
    await until(`${awaited}`, () => news().some((words) => awaited.test(words))).catch((cause) => {
      throw new Error(`Orca never said ${awaited}. It said:\n${spoken().join('\n')}`, { cause });
    });
    const said = news();
    heard += said.length;
    return said;
  }
  await says(/Screen reader on/);
  return { session, says };
}
