import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { version } from '../../package.json';
import { cleanCopy, run } from './support/cleanCopy';

it('on a fresh clone, npm start installs what it lacks, once, and again when the lock has moved on', () => {
  const copy = cleanCopy();
  const start = () => run(copy, 'npm', 'start', '--silent', '--', '--version').trim();
  expect(start()).toBe(version);

  // Installing begins by emptying the folder.
  const mark = join(copy, 'node_modules', 'mark');
  writeFileSync(mark, '');
  expect([start(), existsSync(mark)]).toEqual([version, true]);

  const record = join(copy, 'node_modules', '.package-lock.json');
  const installed = JSON.parse(readFileSync(record, 'utf8'));
  installed.packages['node_modules/valibot'].version = '0.0.1';
  writeFileSync(record, JSON.stringify(installed));
  expect([start(), existsSync(mark)]).toEqual([version, false]);
});
