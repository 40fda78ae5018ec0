import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { PACKAGE_ROOT } from '../../../src/main/places';
import { cli } from '../support/cli';
import { scratch } from '../support/scratch';

const caseOf = (name: string) => fileURLToPath(new URL(`../../fixtures/verdicts/${name}`, import.meta.url));

async function check(pack: string, ...options: string[]) {
  const { code, stdout } = await cli('check', pack, '--json', ...options);
  const report = JSON.parse(stdout);
  const found = report.problems.map(({ file, line, code }) => `${file}:${line} ${code}`);
  const said = report.problems.map(({ message }) => message).join('\n');
  return { ...report, code, found, said };
}

/** A copy of the sample pack, with pieces of its maps replaced. */
function sampleWith(...edits: [map: string, from: string, to: string][]) {
  const pack = scratch({});
  cpSync(join(PACKAGE_ROOT, 'data', 'exemple'), pack, { recursive: true });
  for (const [map, from, to] of edits) {
    const file = join(pack, 'maps', `${map}.txt`);
    expect(readFileSync(file, 'utf8')).toContain(from);
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
  }
  return pack;
}

it.each([
  [
    'key-on-wrong-door',
    16,
    'pick up Key; examine the gate F and give up Key',
    'examine the gate G and give up Key, which needs Key',
  ],
  ['ledge-before-key', 4, 'jump the ledge at 1 2 on "a"', 'pick up Key'],
  [
    'riddle-asked-once',
    19,
    'talk to the person A, set "asked" and answer "3"',
    'talk to the person A and answer "4", which needs the flag "asked" to be off',
  ],
  ['key-in-a-shop', 18, 'talk to the person A and buy Potion', 'buy Ticket, which needs 100 coins'],
])('%s can be finished, and has a dead end at line %i', async (name, line, story, lost) => {
  expect(await check(caseOf(name))).toMatchObject({
    code: 0,
    finishable: 'yes',
    deadEnds: 'found',
    found: [`maps/a.txt:${line} dead-end`],
    said: `Dead end: ${story}. The game can then no longer be finished, as there is no way left to ${lost}.`,
  });
});

it.each(['wanderer-at-counter', 'ten-errands', 'long-quiz'])('%s can always be finished', async (name) => {
  expect(await check(caseOf(name))).toMatchObject({ finishable: 'yes', deadEnds: 'none', found: [] });
});

it('catch-six can be finished, unless the balls are wasted in the grass or sold back', async () => {
  const { found, ...verdict } = await check(caseOf('catch-six'));
  expect(verdict).toMatchObject({ finishable: 'yes', deadEnds: 'found' });
  expect(found.sort()).toEqual(['maps/a.txt:22 dead-end', 'maps/a.txt:24 dead-end']);
});

it.each(['key-on-wrong-door', 'ledge-before-key', 'riddle-asked-once', 'key-in-a-shop', 'catch-six'])(
  'the bot wins %s, and its game replays',
  async (name) => {
    const file = join(scratch({}), 'game.json');
    expect(JSON.parse((await cli('autoplay', caseOf(name), '--json', '--record', file)).stdout).outcome).toBe(
      'won',
    );
    expect((await cli('replay', file)).code).toBe(0);
  },
);

it('lets autoplay try other seeds for a chance that is rolled once, unless it is given one', async () => {
  const pack = scratch({
    'pack.txt': '[pack]\nbase = base\ngoal = ending\n[start]\nat = a X\nif = chance 1 %\nending\nend',
    'maps/a.txt': '[grid]\nX.\n[spot X]',
  });
  const play = async (...options: string[]) =>
    JSON.parse((await cli('autoplay', pack, '--json', ...options)).stdout);
  const { outcome, seed } = await play();
  expect([outcome, (await play('--seed', String(seed))).outcome]).toEqual(['won', 'won']);
  expect(await play('--seed', '1')).toMatchObject({ outcome: 'stuck', seed: 1 });
});

it('gives the route of a yes, and tells a dead end in French', async () => {
  const { route, said } = await check(caseOf('key-on-wrong-door'), '--lang', 'fr');
  expect(route).toEqual([
    'ramasser Key',
    'examiner la grille G et céder Key',
    'marcher sur le déclencheur E et atteindre la fin',
  ]);
  expect(said).toContain('Impasse : ramasser Key ; examiner la grille F et céder Key.');
});

it('answers both questions in plain text', async () => {
  const { stdout } = await cli('check', caseOf('ledge-before-key'));
  expect(stdout).toContain('Can it be finished? yes\nCan a player get stuck for good? yes\n');
});

describe('no', () => {
  it('names the one key and both its gates', async () => {
    const { said, ...verdict } = await check(caseOf('one-key-two-gates'));
    expect(verdict).toMatchObject({
      code: 1,
      finishable: 'no',
      deadEnds: 'none',
      found: ['maps/hall.txt:42 unreachable-ending', 'maps/hall.txt:30 waits-in-vain'],
    });
    expect(said).toContain(
      'The gate B waits in vain for Golden Key. It is spent first on the gate A (maps/hall.txt, line 23).',
    );
  });

  it('points to a branch that can never run', async () => {
    expect(await check(caseOf('dead-branch'))).toMatchObject({
      finishable: 'no',
      found: ['maps/a.txt:12 dead-branch', 'maps/a.txt:14 unreachable-ending'],
    });
  });

  it('blames the key of the sample pack when it lies behind its gate, and not the flag', async () => {
    const pack = sampleWith(
      ['sentier', '    give = Gate key\n', ''],
      ['grotte', '[arrival]\n', '[arrival]\ngive = Gate key\n'],
    );
    const { finishable, said } = await check(pack);
    expect(finishable).toBe('no');
    expect(said).toContain(
      'This opens with "Gate key", which can only be had beyond it (maps/grotte.txt, line',
    );
    expect(said).not.toContain('gate open');
  });
});

it.each([
  ['has 600 coins', 'spend all the coins on Potion'],
  ['caught 3', 'waste every ball'],
])('finds the dead end of the sample pack once its gate also asks for "%s"', async (clause, story) => {
  const gate = 'when = not gate open\nif = has Gate key';
  const { said, ...verdict } = await check(sampleWith(['sentier', gate, `${gate}, ${clause}`]));
  expect(verdict).toMatchObject({ finishable: 'yes', deadEnds: 'found' });
  expect(said).toContain(story);
});
