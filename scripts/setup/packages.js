// Installs the npm packages if they are not those of package-lock.json.
// This is plain JavaScript because on a fresh clone nothing is there yet to run TypeScript.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';

const [wanted, installed] = ['package-lock.json', 'node_modules/.package-lock.json'].map((lock) =>
  existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {},
);
// An optional package may be meant for another system.
const isComplete = Object.entries(wanted).every(
  ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
);

if (!isComplete) {
  process.stderr.write('Installing the npm packages, once only.\n');
  // The only script that matters is the build, and each command makes its own.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  process.exitCode =
    spawnSync(command, { shell: true, stdio: ['ignore', process.stderr, 'inherit'] }).status ?? 1;
}
