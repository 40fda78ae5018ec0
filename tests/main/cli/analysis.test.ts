import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { classicMap, SACHA } from '../../support/packs';
import { cli } from '../support/cli';
import { scratch } from '../support/scratch';

const lines = (text: string) => text.trim().split('\n');
const ROSTER = 'Fort\tNormal\t45\t49\t49\nCharge,50\n\nFaible\tNormal\t20\t9\t49\nCharge,50';
const mini = (name = 'Ada', drawing = '.7\n@.') =>
  scratch({
    'map.txt': classicMap(drawing),
    'player.txt': SACHA,
    'trainers.txt': `"${name}"\nMiaous, 5, 20; Leche, 1, 1, 40`,
    'pokemons.txt': ROSTER,
  });

describe('duel', () => {
  it('prints one event a line', async () => {
    const { stdout, code } = await cli('duel', mini(), 'fort', 'Faible', '--json');
    const events = lines(stdout).map((line) => JSON.parse(line));
    expect(events.filter(({ type }) => type === 'damaged' || type === 'fainted')).toMatchObject([
      { type: 'damaged', side: 'foe', amount: 21, cause: 'move' },
      { type: 'fainted', side: 'foe' },
    ]);
    expect(code).toBe(0);
  });

  it('repeats itself for a seed', async () => {
    const run = (seed: string) => cli('duel', 'classique', 'Braisel', 'Pikachu', '--seed', seed);
    expect(await run('3')).toEqual(await run('3'));
  });

  it('suggests the nearest name', async () => {
    expect(await cli('duel', mini(), 'Frot', 'Faible')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('"Fort"'),
    });
  });
});

describe('autoplay and replay', () => {
  it('fails with where the bot got stuck', async () => {
    const { stdout, code } = await cli('autoplay', mini('Ada', '@T7'), '--json');
    expect([code, JSON.parse(stdout)]).toMatchObject([
      1,
      {
        outcome: 'stuck',
        duels: 0,
        stuck: expect.stringContaining('0 0'),
        stoppedAt: { x: 0, y: 0 },
        lacks: [],
      },
    ]);
  });

  it('verifies a recording, until its pack changes', async () => {
    const [pack, file] = [mini(), join(scratch(), 'run.json')];
    expect(JSON.parse((await cli('autoplay', pack, '--json', '--record', file)).stdout)).toMatchObject({
      outcome: 'won',
      steps: 3,
      duels: 1,
    });
    expect(await cli('replay', file)).toMatchObject({ code: 0, stderr: '' });
    writeFileSync(join(pack, 'player.txt'), SACHA.replace('35', '36'));
    expect(await cli('replay', file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('has changed'),
    });
    writeFileSync(file, readFileSync(file, 'utf8').replace('"walk"', '"fly"'));
    expect(await cli('replay', file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('actions.0.type'),
    });
  });
});

describe('simulate', () => {
  it('reports each trainer and the roster’s matrix', async () => {
    expect(JSON.parse((await cli('simulate', mini(), '--duels', '10', '--json')).stdout)).toMatchObject({
      duels: 60,
      trainers: [{ name: 'Ada', winRate: 1, meanTurns: 2 }],
      matrix: [
        [1, 1],
        [0, 1],
      ],
    });
  });

  it('takes the mean of the games of several seeds, with one row a trainer', async () => {
    const pack = mini();
    const report = async (...options) =>
      JSON.parse((await cli('simulate', pack, '--duels', '5', '--json', ...options)).stdout);
    const [one, three] = [await report(), await report('--games', '3')];
    expect(three.trainers.map(({ id }) => id)).toEqual(one.trainers.map(({ id }) => id));
    expect(three.duels - one.duels).toBe(2 * 2 * 5 * one.trainers.length);
    expect(three.trainers).toMatchObject([{ name: 'Ada', winRate: 1, meanTurns: 2 }]);
  });

  it('prints bars', async () => {
    expect((await cli('simulate', mini(), '--duels', '2')).stdout).toMatch(/Ada .* █{20} +100%/);
  });

  it('writes a decimal comma in French', async () => {
    expect((await cli('simulate', mini(), '--duels', '2', '--lang', 'fr')).stdout).toMatch(/Ada .* 2,0\n/);
  });

  it('writes no cell that a spreadsheet would run', async () => {
    const { stdout } = await cli('simulate', mini('=A1;@B1'), '--duels', '1', '--csv');
    expect(lines(stdout)[1]).toBe(`trainer,Pikachu,"'=A1;'@B1",100,100,2,clever,clever`);
  });
});

it('has check fail on a game that cannot be won', async () => {
  const { stdout, code } = await cli('check', mini('Ada', '@T7'), '--json');
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    { finishable: 'no', problems: [{ file: 'map.txt', line: 4 }] },
  ]);
});
