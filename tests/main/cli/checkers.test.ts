import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Checker } from '../../../src/main/cli/cores/Checker';
import { checkOnCores } from '../../../src/main/cli/cores/checkOnCores';
import type { PackRow } from '../../../src/main/cli/PackRow';
import { findPlaces } from '../../../src/main/places';
import { scratch } from '../support/scratch';

/** Stands in for the check: it tells a pack's counts, then does what the pack is named after. */
const PROCESS = `
  const { existsSync, writeFileSync } = require('node:fs');
  const sign = __dirname + '/sign';
  const deeds = {
    sound() {},
    endless() { for (;;); },
    greedy() { for (const kept = []; ; ) kept.push(new Array(8e6).fill(0.5)); },
    fatal() { process.exit(7); },
    waits() { while (!existsSync(sign)); },
    frees() { writeFileSync(sign, ''); },
  };
  process.on('message', ({ pack: { path } }) => {
    const row = { verdict: { path, problems: [], census: { maps: 3 } }, details: [], notes: [] };
    process.send({ row, isFinal: false }, () => {
      deeds[path]();
      process.send({ row, isFinal: true });
    });
  });`;

async function check(paths: readonly string[], cores: number, seconds = 600) {
  const entry = join(scratch({ 'process.cjs': PROCESS }), 'process.cjs');
  const packs = paths.map((path) => ({ path, address: { id: path, folder: path, isGiven: true } }));
  const terms = Promise.resolve({
    places: findPlaces({}),
    language: 'en',
    seed: 1,
    shipped: new Map(),
  } as const);
  const rows: PackRow[] = [];
  const progress: number[] = [];
  await checkOnCores(
    packs,
    { cores, seconds, terms, onRow: (row) => rows.push(row), onProgress: (done) => progress.push(done) },
    () => new Checker(entry, 32),
  );
  return { verdicts: rows.map(({ verdict }) => verdict), progress };
}

it('gives the rows in the packs’ order, whichever ends first', async () => {
  const paths = ['waits', 'sound', 'frees'];
  const { verdicts, progress } = await check(paths, 2);
  expect(verdicts.map(({ path }) => path)).toEqual(paths);
  expect(progress).toEqual([0, 1, 2, 3]);
});

it.each([
  ['greedy', 'check-out-of-memory', '32 MB'],
  ['fatal', 'check-failed', 'exit 7'],
])('gives a %s pack its row, with its counts, and goes on', async (path, code, cause) => {
  expect((await check([path, 'sound'], 1)).verdicts).toMatchObject([
    {
      census: { maps: 3 },
      problems: [{ severity: 'error', code, message: { en: expect.stringContaining(cause) } }],
    },
    { path: 'sound', problems: [] },
  ]);
});

it('stops a check that does not end', async () => {
  expect((await check(['endless'], 1, 0.1)).verdicts).toMatchObject([
    { census: { maps: 3 }, problems: [{ code: 'check-too-long' }] },
  ]);
});
