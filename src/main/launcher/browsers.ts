import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const ON_MAC = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** Any browser of Chromium's family. `CHROME_PATH` names one that lies elsewhere. */
export function findChromium(environment: NodeJS.ProcessEnv): string | undefined {
  const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = environment;
  const programFolders = [PROGRAMFILES, environment['PROGRAMFILES(X86)'], LOCALAPPDATA];
  const within = (folders: readonly (string | undefined)[], names: readonly string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
  return [
    ...(CHROME_PATH ? [CHROME_PATH] : []),
    ...within(PATH.split(delimiter), ON_PATH),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...within(programFolders, ON_WINDOWS),
  ].find((path) => existsSync(path));
}

/** A bare Chromium window if there is one, else the default browser. Either may fail: the URL is printed too. */
export async function openBrowser(url: string, environment: NodeJS.ProcessEnv): Promise<void> {
  const chromium = findChromium(environment);
  // As root, Chromium only starts without its sandbox.
  const flags = [`--app=${url}`, '--no-first-run', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  if (chromium !== undefined && (await opens(chromium, flags, environment))) return;
  if (process.platform === 'win32')
    await opens('rundll32', ['url.dll,FileProtocolHandler', url], environment);
  else await opens(process.platform === 'darwin' ? 'open' : 'xdg-open', [url], environment);
}

/** Shows a folder, given by its absolute path, in the system's file manager. */
export function openInFileManager(folder: string): Promise<boolean> {
  const program =
    process.platform === 'win32' ? 'explorer' : process.platform === 'darwin' ? 'open' : 'xdg-open';
  return opens(program, [folder], process.env);
}

/** Resolves when the program ends, which may be never: a browser outlives the game. */
function opens(program: string, args: readonly string[], env: NodeJS.ProcessEnv): Promise<boolean> {
  return new Promise((resolve) => {
    spawn(program, args, { env, detached: true, stdio: 'ignore' })
      .on('error', () => resolve(false))
      .on('exit', (code) => resolve(code === 0))
      .unref();
  });
}
