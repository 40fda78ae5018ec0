import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../../main/support/scratch';

export function run(cwd: string, program: string, ...args: string[]) {
  // The npm that runs these tests describes this project in the environment, and Vitest sets NODE_ENV.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|NODE_ENV$|GIT_)/.test(name),
  );
  return execFileSync(program, args, {
    cwd,
    env: Object.fromEntries(inherited),
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

/** The project as a clone would have it, uncommitted work included. */
export function cleanCopy() {
  const copy = scratch();
  const paths = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const path of paths.filter((listed) => existsSync(listed))) cpSync(path, join(copy, path));
  return copy;
}
